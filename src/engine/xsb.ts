import { DIRECTIONS, neighbour, type Size } from './grid.ts';
import { MAX_BOARD_SIDE } from './limits.ts';
import { fail, ok } from './result.ts';
import { rowsOf } from './rules.ts';
import type { Level, Position, Result, Square } from './types.ts';

/** A board as it was written, not yet known to be playable. */
export interface Setup extends Size {
  readonly squares: readonly Square[];
  /** Where the top left square stands in its text, counted from 1. */
  readonly origin: { readonly line: number; readonly column: number };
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

/** Reads one board. Indentation that all rows share is dropped, and short rows are padded. */
export function parseBoard(lines: readonly string[], firstLine = 1): Result<Setup> {
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S|$/)), Infinity);
  const rows = lines.map((line) => line.slice(indent).trimEnd());
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (width > MAX_BOARD_SIDE || rows.length > MAX_BOARD_SIDE) {
    return fail(
      'board-too-large',
      `the board at line ${firstLine} is ${width}×${rows.length}, and the limit is ${MAX_BOARD_SIDE}×${MAX_BOARD_SIDE}`,
    );
  }

  const squares: Square[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of [...row.padEnd(width)].entries()) {
      const square = SQUARES.get(symbol);
      if (!square) {
        return fail(
          'unknown-character',
          `${JSON.stringify(symbol)} at line ${firstLine + y}, column ${indent + x + 1} is not a board character (# @ + $ * . - _ or a space)`,
        );
      }
      squares.push(square);
    }
  }
  return ok({ width, height: rows.length, squares, origin: { line: firstLine, column: indent + 1 } });
}

/** Whether the floor reaches the edge of the grid, with no wall in between. */
export function isOpen(level: Level): boolean {
  return level.tiles.some(
    (tile, square) =>
      tile === 'floor' && DIRECTIONS.some((direction) => neighbour(level, square, direction) === undefined),
  );
}

/** XSB rows. Those of the start position are the level's identity. */
export function printBoard(level: Level, position: Position = level.start): string[] {
  // Spaces at the edge would be read back as a margin, so an open board spells its floor out.
  const symbols = isOpen(level) ? { ...SYMBOLS, floor: '-' } : SYMBOLS;
  return rowsOf(level, position).map(
    (row) =>
      row
        .map((square) => symbols[square])
        .join('')
        .trimEnd() || '-',
  );
}
