import { expect } from 'vitest';
import { generate } from '../../src/engine/generate.ts';
import { toDirections } from '../../src/engine/moves/lurd.ts';
import { positionsAlong, wins } from './boards.ts';
import { fewestChanges, fewestLines, isInBand } from './box-counts.ts';
import { fewestMoves } from './exhaustive.ts';

/** Generates a level, and checks it with searches that share no code with the generator. */
export function checkGeneratedLevel(difficulty, seed) {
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
}
