// Everything that the bot says. Arguments arrive ready to show: escaping is the caller's job.
// Another language is a file beside this one whose default export is a `Text`.
import type { LocaleString } from 'discord.js';
import { commands } from './en/commands.ts';
import { contests } from './en/contests.ts';
import { errors } from './en/errors.ts';
import { levels } from './en/levels.ts';
import { play } from './en/play.ts';
import { review } from './en/review.ts';
import { scores } from './en/scores.ts';
import { settings } from './en/settings.ts';

const english = {
  /** The Discord locales that get this language. One that no file lists gets English. */
  locales: ['en-US', 'en-GB'] as readonly LocaleString[],
  ...commands,
  ...play,
  ...review,
  ...levels,
  ...scores,
  ...contests,
  ...settings,
  ...errors,
};

export default english;
