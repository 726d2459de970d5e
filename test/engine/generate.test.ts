import { expect, test } from 'vitest';
import { generate, parseSeed } from '../../src/engine/generate.ts';
import { toDirections } from '../../src/engine/moves/lurd.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { positionsAlong, wins } from '../support/boards.ts';
import { fewestChanges, fewestLines, isInBand } from '../support/box-counts.ts';
import { fewestMoves } from '../support/exhaustive.ts';

const seeds = (difficulty, count) => Array.from({ length: count }, (_, at) => [difficulty, 1000 + at]);

test.each([...seeds('easy', 15), ...seeds('medium', 10), ...seeds('hard', 4), ...seeds('expert', 1)])(
  '%s %i is in its band, compact and trimmed, with a shortest solution',
  (difficulty, seed) => {
    const { level, solution, puzzle } = generate(difficulty, seed);
    const { width, height, tiles, start } = level;
    const [changes, lines] = [fewestChanges(level), fewestLines(level)];
    expect([changes, lines, isInBand(difficulty, changes, lines)]).toEqual([
      puzzle.changes,
      puzzle.lines,
      true,
    ]);
    expect([wins(level, solution), solution.length]).toEqual([true, fewestMoves(level)]);
    expect(Math.max(width, height)).toBeLessThanOrEqual(10);
    expect([2, 3, 4, 5]).toContain(start.boxes.length);
    expect(changes).toBeGreaterThan(start.boxes.length);

    const along = positionsAlong(level, toDirections(solution));
    const used = new Set(along.flatMap(({ player, boxes }) => [player, ...boxes]));
    const isFloor = (square) => tiles[square] === 'floor' || tiles[square] === 'goal';
    expect([...tiles.keys()].filter((square) => isFloor(square) && !used.has(square))).toEqual([]);
    expect(start.boxes.filter((box, index) => along.every(({ boxes }) => boxes[index] === box))).toEqual([]);
    const parts = (square, stride) =>
      tiles[square] === 'wall' && isFloor(square - stride) && isFloor(square + stride);
    expect([...tiles.keys()].some((square) => parts(square, 1) || parts(square, width))).toBe(true);
  },
);

// People share seeds, so these must outlast every change to the generator and the solver.
test.each([
  ['easy', '########|#. @$  #|# $    #|#####  #|   #.  #|   #####'],
  ['medium', ' #####| #   #|## $$#|# $ .###|#   ##.#|## @   #| #     #| #####.#|     ###'],
  ['hard', ' ####|##  ###|#  $$.#|#@. $ #|#  #  #|### $ #|  #  .#|  #.###|  ###'],
  ['expert', '   ######| ###  . #|##.# $  #|#. @* ###|# $.$  ##|#### $  #|   ##   #|    #####'],
])('%s 1 is the same level everywhere', (difficulty, board) => {
  expect(printBoard(generate(difficulty, 1).level).join('|')).toBe(board);
});

test('a seed is its digits, or stands for a word however it is typed', () => {
  expect(['42', ' 042 ', '４２'].map(parseSeed)).toEqual([42, 42, 42]);
  expect(parseSeed(' Friday  night')).toBe(parseSeed('friday night'));
  expect(new Set(['a', 'b', '-1', '1.5', '1000000000'].map(parseSeed)).size).toBe(5);
});
