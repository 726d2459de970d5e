import { toRows } from '../engine/rules.ts';
import type { Level } from '../engine/types.ts';
import { toLetters } from './lettering.ts';
import type { Mark, Scene } from './scene.ts';
import type { Theme } from './themes.ts';

/** A square holds one emoji, so a marked box does not show whether it is on a goal. */
export const MARK_EMOJI: Readonly<Record<Mark, string>> = {
  dead: '❌',
  l: '⏪',
  u: '⏫',
  r: '⏩',
  d: '⏬',
};

/** Past ten, a ruler shows the last digit. */
const numberEmoji = (index: number): string => (index % 10 === 9 ? '🔟' : `${(index % 10) + 1}\ufe0f\u20e3`);

/** Two of these side by side would merge into a flag, which is why the letters go down the side. */
const letterEmoji = (index: number): string => String.fromCodePoint(0x1f1e6 + (index % 26));

/**
 * The first row and column with coordinates. The rulers replace the top row and left column if those are only
 * wall, so that they take no extra space.
 */
function findRulerOrigin({ width, tiles }: Level): { row: number; column: number } {
  const isSolid = (isOnEdge: (square: number) => boolean): number =>
    Number(tiles.every((tile, square) => !isOnEdge(square) || tile === 'wall' || tile === 'outside'));
  return { row: isSolid((square) => square < width), column: isSolid((square) => square % width === 0) };
}

/** Names squares by the rulers: `B3` is in row B, under the 3. */
export function createCoordinateFormatter(level: Level): (square: number) => string {
  const { row, column } = findRulerOrigin(level);
  return (square) =>
    `${toLetters(Math.floor(square / level.width) - row)}${(square % level.width) - column + 1}`;
}

export function sizeWithRulers(level: Level): { width: number; height: number } {
  const { row, column } = findRulerOrigin(level);
  return { width: level.width + 1 - column, height: level.height + 1 - row };
}

/** The outside is drawn as wall, to tell it from the floor and to give the rulers a solid frame. */
export function drawEmoji({ level, position, marks }: Scene, { emoji }: Theme, hasRulers = true): string {
  const rows = toRows(level, position).map((row, y) =>
    row.map((shown, x) => {
      const mark = marks.get(y * level.width + x);
      return mark ? MARK_EMOJI[mark] : emoji[shown === 'outside' ? 'wall' : shown];
    }),
  );
  if (!hasRulers) return rows.map((row) => row.join('')).join('\n');

  const origin = findRulerOrigin(level);
  const inner = rows.slice(origin.row).map((row) => row.slice(origin.column));
  const isWall = (face: string | undefined): boolean => face === emoji.wall;
  const numbers = (inner[0] ?? []).map((_, x) =>
    inner.every((row) => isWall(row[x])) ? emoji.wall : numberEmoji(x),
  );
  const lettered = inner.map((row, y) => [row.every(isWall) ? emoji.wall : letterEmoji(y), ...row]);
  return [[emoji.wall, ...numbers], ...lettered].map((row) => row.join('')).join('\n');
}
