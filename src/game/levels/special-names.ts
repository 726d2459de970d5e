import { parseDailyName } from '../daily/day-names.ts';
import { normalise } from '../text.ts';
import { parseRandomName } from './random-levels.ts';

const SPECIAL_NAME = /^(?:(?:draft|level)(?: \d+)?|saved [\w-]{12})$/;

/** Whether a name has a meaning of its own in `/sokoban start`, and so cannot be a new pack's. */
export const isSpecialName = (name: string): boolean =>
  SPECIAL_NAME.test(normalise(name)) ||
  parseDailyName(name) !== undefined ||
  parseRandomName(name) !== undefined;
