import { TimestampStyles, time, userMention } from 'discord.js';
import { isFormer } from '../game/former-players.ts';
import type { Text } from './ui/text.ts';

/** Anyone who may be named in stored data, and so may have been erased since. */
export const mention = (user: string, text: Text): string =>
  isFormer(user) ? text.formerPlayer : userMention(user);

/** Each reader's client words it, as in "in 3 hours". */
export const timeFromNow = (at: number): string => time(new Date(at), TimestampStyles.RelativeTime);
