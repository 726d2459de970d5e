import { TimestampStyles, time, userMention } from 'discord.js';
import emojiRegex from 'emoji-regex';
import type { Names } from '../../game/names.ts';
import { isAlias } from '../../model/alias.ts';
import type { Text } from './text.ts';

const EMOJI = emojiRegex();

/**
 * Escapes text from a user or a level file for use inside a line: no markup, mention, link or change
 * of writing direction. discord.js's escapeMarkdown would leave mentions and links working.
 */
export function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ').replace(/[\\*_~`|[\]<>@:/#]/g, '\\$&');
}

export const countEmoji = (text: string): number => text.match(EMOJI)?.length ?? 0;

const SPACED_EMOJI = new RegExp(`(?:${EMOJI.source}) ?`, EMOJI.flags);

export const withoutEmoji = (text: string): string => text.replace(SPACED_EMOJI, '');

/** Mentions a user from stored data, who may have been erased since. */
export const mention = (user: string, text: Text): string =>
  isAlias(user) ? text.formerPlayer : userMention(user);

/** A player's name as plain text. Until they have played with a release that stores names, it is a mention. */
export function playerName(user: string, names: Names, text: Text): string {
  const name = names.get(user);
  return name === undefined ? mention(user, text) : escapeText(name);
}

/** Discord shows it in each reader's language, such as "in 3 hours". */
export const timeFromNow = (at: number): string => time(new Date(at), TimestampStyles.RelativeTime);

export type OptionalText = string | false | 0 | undefined;

/** Joins the parts that are present into one line. */
export const joinParts = (...parts: OptionalText[]): string => parts.filter(Boolean).join(' · ');

/** A line in small, grey print. */
export const smallPrint = (line: OptionalText): OptionalText => line && `-# ${line}`;

/** Joins the lines that are present. */
export const joinLines = (...lines: OptionalText[]): string => lines.filter(Boolean).join('\n');
