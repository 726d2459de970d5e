import { expect } from 'vitest';
import { SHAPES } from '../../scripts/gallery/shapes.ts';
import { generate } from '../../src/engine/generate.ts';
import { flood } from '../../src/engine/grid.ts';
import { toDirections } from '../../src/engine/moves/lurd.ts';
import { positionsAlong, wins } from './boards.ts';
import { fewestChanges, fewestLines, isInBand } from './box-counts.ts';
import { fewestMoves } from './exhaustive.ts';

/** Generates a level, and grades it with searches that share no code with the generator. */
function generateAndGrade(difficulty, seed, style) {
  const { level, solution, puzzle } = generate(difficulty, seed, { style });
  const [changes, lines] = [fewestChanges(level), fewestLines(level)];
  expect([changes, lines, isInBand(difficulty, changes, lines)]).toEqual([
    puzzle.changes,
    puzzle.lines,
    true,
  ]);
  expect([wins(level, solution), solution.length]).toEqual([true, fewestMoves(level)]);
  return { level, solution, changes };
}

export function checkGeneratedLevel(difficulty, seed) {
  const { level, solution, changes } = generateAndGrade(difficulty, seed);
  const { width, height, tiles, start } = level;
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

/** The sizes of the blocks of wall that the player can walk round. */
function listIslands(level) {
  const { tiles, width } = level;
  const isFloor = (square) => tiles[square] === 'floor' || tiles[square] === 'goal';
  const left = new Set([...tiles.keys()].filter((square) => !isFloor(square)));
  const isEdge = (square) => square < width || square >= tiles.length - width || (square + 1) % width <= 1;
  const sizes = [];
  for (const from of left) {
    const block = [...flood(level, from, (square) => left.has(square))];
    for (const square of block) left.delete(square);
    if (!block.some(isEdge)) sizes.push(block.length);
  }
  return sizes;
}

const countOnGoals = ({ tiles, start }) => start.boxes.filter((box) => tiles[box] === 'goal').length;

const HAS_STYLE = {
  'goal-room': (level) => SHAPES.goalBlock(level) && countOnGoals(level) === 0,
  symmetric: SHAPES.symmetric,
  'two-rooms': SHAPES.twoRooms,
  pattern: (level) => [5, 6, 7].includes(level.start.boxes.length) && countOnGoals(level) >= 2,
  loop: (level) => listIslands(level).some((size) => size >= 3),
  pillars: (level) => listIslands(level).filter((size) => size === 1).length >= 3,
};

export function checkStyledLevel(style, difficulty, seed) {
  const { level } = generateAndGrade(difficulty, seed, style);
  expect(Math.max(level.width, level.height)).toBeLessThanOrEqual(12);
  expect(HAS_STYLE[style](level)).toBe(true);
}

/** The percentage of Microban I's levels that have each shape. */
export const MICROBAN_SHARES = {
  goalBlock: 49,
  twoRooms: 43.2,
  large: 38.1,
  manyBoxes: 21.9,
  symmetric: 14.2,
};
