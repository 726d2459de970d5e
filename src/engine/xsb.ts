import { DIRECTIONS, neighbour, type Size } from './grid.ts';
import { MAX_BOARD_SIDE } from './limits.ts';
import { fail, ok } from './result.ts';
import { toRows } from './rules.ts';
import type { Level, Position, Result, Square } from './types.ts';

/** A board as written, not yet validated. */
export interface ParsedBoard extends Size {
  readonly squares: readonly Square[];
  /** The line of each row in its text, and the column of the first square, counted from 1. */
  readonly origin: { readonly lines: readonly number[]; readonly column: number };
}

const SYMBOLS: Readonly<Record<Square, string>> = {
  outside: ' ',
  floor: ' ',
  wall: '#',
  goal: '.',
  box: '$',
  boxOnGoal: '*',
  player: '@',
  playerOnGoal: '+',
};

const SQUARES = new Map<string, Square>([
  ...Object.entries(SYMBOLS).map(([square, symbol]) => [symbol, square as Square] as const),
  [' ', 'floor'],
  ['-', 'floor'],
  ['_', 'floor'],
]);

/** `size` describes the board's size, as far as the reader knows it. */
export function tooLarge(line: number | undefined, size: string): Result<never> {
  const limit = `${MAX_BOARD_SIDE}×${MAX_BOARD_SIDE}`;
  return fail('board-too-large', `the board at line ${line} is ${size}, and the limit is ${limit}`, { line });
}

/** The indentation that all rows share, and the size of the board without it. */
export function measureRows(rows: readonly string[]): Size & { indent: number } {
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S|$/)), Infinity);
  const width = rows.reduce((most, row) => Math.max(most, row.trimEnd().length - indent), 0);
  return { indent, width, height: rows.length };
}

/** Reads one board. Shared indentation is dropped, and short rows are padded. `lines` numbers the rows. */
export function parseBoard(
  written: readonly string[],
  lines: readonly number[] = written.map((_, y) => y + 1),
): Result<ParsedBoard> {
  const { indent, width, height } = measureRows(written);
  if (width > MAX_BOARD_SIDE || height > MAX_BOARD_SIDE) return tooLarge(lines[0], `${width}×${height}`);
  const rows = written.map((row) => row.slice(indent).trimEnd());

  const squares: Square[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row.padEnd(width)].entries()) {
      const square = SQUARES.get(symbol);
      if (!square) {
        const [line, column] = [lines[y], indent + x + 1];
        const message = `${JSON.stringify(symbol)} at line ${line}, column ${column} is not a board character (# @ + $ * . - _ or a space)`;
        return fail('unknown-character', message, { line, column, character: symbol });
      }
      squares.push(square);
    }
  }
  return ok({ width, height, squares, origin: { lines, column: indent + 1 } });
}

/** Whether the floor reaches the edge of the grid, with no wall in between. */
export function isOpen(level: Level): boolean {
  return level.tiles.some(
    (tile, square) =>
      tile === 'floor' && DIRECTIONS.some((direction) => neighbour(level, square, direction) === undefined),
  );
}

/** Prints XSB rows. The rows of the start position identify the level. */
export function printBoard(level: Level, position: Position = level.start): string[] {
  // Spaces at the edge would be read back as a margin, so an open board uses `-` for floor.
  const symbols = isOpen(level) ? { ...SYMBOLS, floor: '-' } : SYMBOLS;
  const rows = toRows(level, position).map((row) => row.map((square) => symbols[square]).join(''));
  return rows.map((row) => row.trimEnd() || '-');
}
