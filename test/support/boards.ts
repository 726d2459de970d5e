import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readCollection } from '../../src/engine/collection.ts';
import { parseLurd, toDirections } from '../../src/engine/moves/lurd.ts';
import { replaySolution } from '../../src/engine/play.ts';
import { isWon, step } from '../../src/engine/rules.ts';
import { readLevel } from '../../src/engine/validate.ts';

export const SEEDED = { seed: 20_261_225, numRuns: 300 };

export function unwrap(result) {
  if (!result.ok) throw new Error(result.fault.message);
  return result.value;
}

/** Parses a board whose rows are separated by `|`. */
export const level = (board) => unwrap(readLevel(board.split('|')));
export const steps = (lurd) => unwrap(parseLurd(lurd));
export const xsb = (board) => board.replaceAll('|', '\n');

/** Valid levels, walled or open, with scenery, sealed rooms and spare goals among them. */
export const anyLevel = fc
  .record({
    width: fc.integer({ min: 3, max: 7 }),
    height: fc.integer({ min: 2, max: 6 }),
    walled: fc.boolean(),
  })
  .chain(({ width, height, walled }) =>
    fc
      .record({
        squares: fc.array(fc.constantFrom(...'------##$..*'), {
          minLength: width * height,
          maxLength: width * height,
        }),
        at: fc.nat(width * height - 1),
        player: fc.constantFrom('@', '+'),
      })
      .map(({ squares, at, player }) => {
        const rows = squares
          .with(at, player)
          .join('')
          .match(new RegExp(`.{${width}}`, 'g'));
        const wall = '#'.repeat(width + 2);
        return readLevel(walled ? [wall, ...rows.map((row) => `#${row}#`), wall] : rows);
      }),
  )
  .filter((result) => result.ok)
  .map(unwrap);

export const anySteps = fc.array(fc.constantFrom('l', 'u', 'r', 'd'), { maxLength: 60, size: 'max' });

/** Roomier levels with two to four boxes, many of them solvable and all small enough to search whole. */
export const anyPuzzle = fc
  .record({
    boxes: fc.integer({ min: 2, max: 4 }),
    spare: fc.nat(1),
    walls: fc.integer({ min: 2, max: 7 }),
    seed: fc.nat(),
  })
  .map(({ boxes, spare, walls, seed }) => {
    const [width, height] = boxes === 4 ? [5, 4] : [6, 5];
    const random = seededRandom(seed);
    const squares = Array(width * height).fill('-');
    const isInner = (at) =>
      at > width && at < width * (height - 1) && at % width > 0 && at % width < width - 1;
    const put = (count, changes, fits = () => true) => {
      for (let left = count; left > 0; ) {
        const at = random(squares.length);
        if (!changes[squares[at]] || !fits(at)) continue;
        squares[at] = changes[squares[at]];
        left--;
      }
    };
    put(boxes, { '-': '$' }, isInner);
    put(boxes + spare, { '-': '.', $: '*' });
    put(1, { '-': '@', '.': '+' });
    put(walls, { '-': '#' });
    return readLevel(squares.join('').match(new RegExp(`.{${width}}`, 'g')));
  })
  .filter((result) => result.ok)
  .map(unwrap);

/** Returns a seeded function that draws a whole number below its argument. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Each position along some steps, from `from` itself on. Blocked steps are left out. */
export function positionsAlong(level, directions, from = level.start) {
  const positions = [from];
  for (const direction of directions) {
    const { position } = step(level, positions.at(-1), direction);
    if (position && !isWon(level, positions.at(-1))) positions.push(position);
  }
  return positions;
}

/** Whether LURD wins from a position at its last step, with exactly its pushes in capitals. */
export const wins = (level, solution, from = level.start) =>
  replaySolution({ ...level, start: from }, toDirections(solution)) === solution;

/** A square block of boxes on goals, with one box still to push home beneath it. */
export function blockLevel(side) {
  const wall = '#'.repeat(side + 4);
  const block = Array(side).fill(`# ${'*'.repeat(side)} #`);
  return level([wall, `#${' '.repeat(side + 2)}#`, ...block, `#@$${' '.repeat(side - 1)}.#`, wall].join('|'));
}

/** An open room with a box on every `gap`th square of its upper half, and as many goals below. */
export function hallLevel(side, gap) {
  const row = (symbol, y) =>
    Array.from({ length: side }, (_, x) =>
      y % gap === 1 && x % gap === 1 && x < side - 1 ? symbol : '-',
    ).join('');
  const half = (symbol) => Array.from({ length: side / 2 }, (_, y) => row(symbol, y));
  return level(`@${[...half('$'), ...half('.')].join('|').slice(1)}`);
}

/**
 * Each lower room shuts the player in once its box is home, so there is no solution. The boxes of
 * the upper room make far too many positions for any search to show that.
 */
export const UNDECIDABLE = [
  '###################',
  '#                 #',
  '# $ $ $ $ $ $ $ $ #',
  '#                 #',
  '# . . . . . . . ..#',
  '#@                #',
  '## ############# ##',
  '##  #         #  ##',
  '### #         # ###',
  '###.##       ##.###',
  '#    #       #    #',
  '# $  #       #  $ #',
  '#    #       #    #',
  '######       ######',
].join('|');

export const builtIn = (pack, number) =>
  unwrap(
    unwrap(readCollection(readFileSync(new URL(`../../levels/${pack}.xsb`, import.meta.url))))[number - 1]
      .level,
  );

/** A square of joined rooms, with boxes and goals scattered over them and the player in the first. */
export function roomsLevel(side) {
  const random = seededRandom(side);
  const isWall = (x, y) =>
    x === 0 ||
    y === 0 ||
    x === side - 1 ||
    y === side - 1 ||
    (x % 7 === 0 && y % 7 !== 3) ||
    (y % 7 === 0 && x % 7 !== 3);
  const isClear = (at) => at % 7 > 1 && at % 7 < 6 && at < side - 2;
  const squareAt = (x, y) =>
    isWall(x, y)
      ? '#'
      : isClear(x) && isClear(y)
        ? ('$..*'[random(32)] ?? ' ')
        : x === 1 && y === 1
          ? '@'
          : ' ';
  return level(
    Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) => squareAt(x, y)).join(''),
    ).join('|'),
  );
}

/** The text of a level that takes `length` steps and one push to the right. */
export const corridor = (length) =>
  xsb(`${'#'.repeat(length + 5)}|#@${' '.repeat(length)}$.#|${'#'.repeat(length + 5)}|`);
