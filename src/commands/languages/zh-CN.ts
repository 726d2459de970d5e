import type { Text } from '../ui/text.ts';
import { commands } from './zh-CN/commands.ts';
import { contests } from './zh-CN/contests.ts';
import { errors } from './zh-CN/errors.ts';
import { levels } from './zh-CN/levels.ts';
import { play } from './zh-CN/play.ts';
import { review } from './zh-CN/review.ts';
import { scores } from './zh-CN/scores.ts';
import { settings } from './zh-CN/settings.ts';

const simplifiedChinese: Text = {
  locales: ['zh-CN'],
  ...commands,
  ...play,
  ...review,
  ...levels,
  ...scores,
  ...contests,
  ...settings,
  ...errors,
};

export default simplifiedChinese;
