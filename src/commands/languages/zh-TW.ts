import type { Text } from '../ui/text.ts';
import { commands } from './zh-TW/commands.ts';
import { contests } from './zh-TW/contests.ts';
import { errors } from './zh-TW/errors.ts';
import { levels } from './zh-TW/levels.ts';
import { play } from './zh-TW/play.ts';
import { review } from './zh-TW/review.ts';
import { scores } from './zh-TW/scores.ts';
import { settings } from './zh-TW/settings.ts';

const traditionalChinese: Text = {
  locales: ['zh-TW'],
  ...commands,
  ...play,
  ...review,
  ...levels,
  ...scores,
  ...contests,
  ...settings,
  ...errors,
};

export default traditionalChinese;
