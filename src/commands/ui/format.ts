import emojiRegex from 'emoji-regex';

const EMOJI = emojiRegex();

/**
 * Makes text from a user or a level file show as itself inside a line: no markup, mention, link or
 * change of writing direction. discord.js's escapeMarkdown leaves mentions and links alive.
 */
export function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ').replace(/[\\*_~`|[\]<>@:/#]/g, '\\$&');
}

export const countEmoji = (text: string): number => text.match(EMOJI)?.length ?? 0;

const SPACED_EMOJI = new RegExp(`(?:${EMOJI.source}) ?`, EMOJI.flags);

export const withoutEmoji = (text: string): string => text.replace(SPACED_EMOJI, '');
