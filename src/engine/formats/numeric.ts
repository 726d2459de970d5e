// Boards written as numbers, as in programming tutorials.
import { DIRECTIONS, neighbour } from '../grid.ts';
import { MAX_BOARD_SIDE } from '../limits.ts';
import { fail } from '../result.ts';
import type { FaultLocation, Level, Result } from '../types.ts';
import { readLevel } from '../validate.ts';
import { tooLarge } from '../xsb.ts';

/** A space is the outside. */
const GRID_SYMBOLS = ' #-$.@*+';
const GRID_LEGEND = '0 outside, 1 wall, 2 floor, 3 box, 4 goal, 5 player, 6 box on goal, 7 player on goal';
const MAP_SYMBOLS = '- #.';
const MAP_LEGEND = '0 floor, 1 outside, 2 wall, 3 goal';

/** Whether a comment gives a different legend from ours, as in `3 goal, 4 box`. */
export const statesOtherLegend = (comment: string): boolean =>
  /\b(?:0\W{0,4}(?:floor|空地)|2\W{0,4}(?:box|crate|箱)|3\W{0,4}(?:goal|target|dest|目)|4\W{0,4}(?:box|crate|箱|player|人))/i.test(
    comment,
  );

export const failGrid = (reason: string, { line, column }: FaultLocation): Result<never> =>
  fail('unknown-legend', `${reason}; the numbers are read as ${GRID_LEGEND}`, { line, column });

/** The squares of the outside that touch floor. */
function findLeaks(symbols: readonly string[], width: number): number[] {
  const size = { width, height: symbols.length / width };
  const isFloor = (square: number | undefined): boolean =>
    square !== undefined && !' #'.includes(symbols[square] as string);
  return [...symbols.keys()].filter(
    (square) =>
      symbols[square] === ' ' && DIRECTIONS.some((direction) => isFloor(neighbour(size, square, direction))),
  );
}

/** XSB has no symbol for the outside, so outside squares that touch the floor become wall. */
function readSymbols(symbols: readonly string[], width: number, lines: readonly number[]): Result<Level> {
  const walled = [...symbols];
  for (const square of findLeaks(symbols, width)) walled[square] = '#';
  const rows = lines.map((_, y) => walled.slice(y * width, (y + 1) * width).join(''));
  return readLevel(rows, lines);
}

/** Each of `rows` is a comma-separated list of numbers. */
export function readGrid(rows: readonly string[], lines: readonly number[]): Result<Level> {
  const cells = rows
    .slice(0, MAX_BOARD_SIDE + 1)
    .map((row) => row.split(',', MAX_BOARD_SIDE + 2).filter((cell) => cell.trim()));
  const width = Math.max(...cells.map(({ length }) => length));
  if (width > MAX_BOARD_SIDE) return tooLarge(lines[0], `over ${MAX_BOARD_SIDE} columns wide`);
  if (rows.length > MAX_BOARD_SIDE) return tooLarge(lines[0], `${width}×${rows.length}`);

  const symbols: string[] = [];
  for (const [y, row] of cells.entries()) {
    for (let x = 0; x < width; x++) {
      const cell = row[x]?.trim() ?? '0';
      const symbol = GRID_SYMBOLS[Number(cell)];
      if (!symbol)
        return failGrid(`${cell.slice(0, 20)} at line ${lines[y]} stands for no square`, { line: lines[y] });
      symbols.push(symbol);
    }
  }
  const level = readSymbols(symbols, width, lines);
  if (!level.ok) return failGrid(level.fault.message, level.fault);
  // Many tutorials use 0 for floor. Turning that into wall would give the wrong level.
  const [leak] = findLeaks(symbols, width);
  if (leak === undefined) return level;
  const line = lines[Math.floor(leak / width)];
  return failGrid(`a 0 at line ${line} lies inside the walls`, { line });
}

/** Reads `{ map, box, person }`. `map` is a flat square grid, or a list of rows. */
export function readMap({ map, box, person }: Record<string, unknown>, line: number): Result<Level> {
  const failMap = (reason: string): Result<never> =>
    fail('bad-map', `the level at line ${line} ${reason}`, { line });
  if (!Array.isArray(map) || map.length === 0) return failMap('has no list of numbers as its map');
  const cells: unknown[] = map.flat();
  const width = Array.isArray(map[0]) ? map[0].length : Math.sqrt(cells.length);
  const height = cells.length / width;
  if (Math.max(width, height) > MAX_BOARD_SIDE)
    return tooLarge(line, `${Math.ceil(width)}×${Math.ceil(height)}`);
  const isRagged = map.some((row) => Array.isArray(row) && row.length !== width);
  if (isRagged || !Number.isInteger(width) || !Number.isInteger(height))
    return failMap(`has a map of ${cells.length} numbers, which is not a square`);

  const symbols = cells.map((cell) => (typeof cell === 'number' ? MAP_SYMBOLS[cell] : undefined) ?? '?');
  if (symbols.includes('?')) {
    const message = `the map at line ${line} has a value that stands for no square; the numbers are read as ${MAP_LEGEND}`;
    return fail('unknown-legend', message, { line });
  }

  const pieces = [
    ...(Array.isArray(box) ? box : []).map((at) => ['box', at, '$*']),
    ['person', person, '@+'],
  ];
  for (const [name, at, choices] of pieces as [string, Record<string, unknown> | null, string][]) {
    const { x, y } = at ?? {};
    if (typeof x !== 'number' || typeof y !== 'number') return failMap(`has a ${name} with no x and y`);
    const square = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width ? y * width + x : -1;
    const symbol = choices['-.'.indexOf(symbols[square] ?? '?')];
    if (!symbol)
      return failMap(
        `has a ${name} at x ${x}, y ${y}, which is no free floor (the map is read as ${MAP_LEGEND})`,
      );
    symbols[square] = symbol;
  }
  return readSymbols(symbols, width, new Array<number>(height).fill(line));
}
