import type { Level } from '../../engine/types.ts';
import type { BoardStyle } from '../../model/settings.ts';
import { sizeWithRulers } from '../../render/emoji.ts';

/** 14×14. Discord's clients draw 199 emoji in one text, and drop the rest. */
const MAX_SQUARES = 196;

/** Wider rows wrap on a phone, which scrambles the board. */
const MAX_COLUMNS = 14;

/** The narrowest phones wrap wider rows, so rulers may not widen a board beyond this. */
const SAFE_COLUMNS = 13;

/** The looks that can show a whole level. Without attachments, a wide emoji grid is better than nothing. */
export function possibleStyles({ width, height }: Level, canDraw: boolean): BoardStyle[] {
  const fits = width * height <= MAX_SQUARES;
  if (!canDraw) return fits ? ['emoji'] : [];
  return fits && width <= MAX_COLUMNS ? ['image', 'emoji'] : ['image'];
}

/** The wanted look, or the other if only that can show the level. */
export function chooseStyle(level: Level, canDraw: boolean, wanted: BoardStyle): BoardStyle {
  const looks = possibleStyles(level, canDraw);
  return looks.includes(wanted) ? wanted : (looks[0] ?? wanted);
}

/** A level with no outer wall needs an extra row or column for rulers, and has none if they do not fit. */
export function hasRulers(level: Level): boolean {
  const { width, height } = sizeWithRulers(level);
  return width * height <= MAX_SQUARES && width <= Math.max(SAFE_COLUMNS, level.width);
}
