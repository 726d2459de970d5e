import type { Names } from '../../game/names.ts';
import { escapeText, mention, withoutEmoji } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** A page has up to twelve names, and Discord draws only 199 emoji and markup elements in all. */
const MAX_EMOJI_PARTS = 10;
/** A client draws a sequence that it does not know as its parts, so each part counts. */
const EMOJI_PART = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\u20e3/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const GRAPHEMES = new Intl.Segmenter();

function limitEmoji(name: string): string {
  const excess = [...name.matchAll(EMOJI_PART)][MAX_EMOJI_PARTS];
  return excess ? `${name.slice(0, GRAPHEMES.segment(name).containing(excess.index)?.index)}…` : name;
}

/** For a message with many emoji of its own: the names lose theirs if they have over `most` in all. */
export function limitNamesEmoji(names: Names, most: number): Names {
  if (([...names.values()].join().match(EMOJI_PART)?.length ?? 0) <= most) return names;
  return new Map([...names].map(([user, name]) => [user, withoutEmoji(name).trim()]));
}

/**
 * A player's name as plain text for a list, or a mention if there is none to show. It must not begin a
 * line, where Discord would read `1.` or `-` as a list.
 */
export function listedName(user: string, names: Names, text: Text): string {
  const name = escapeText(limitEmoji(names.get(user) ?? '')).trim();
  if (!name) return mention(user, text);
  // Without the isolate, an Arabic or Hebrew name would swap places with the numbers after it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
