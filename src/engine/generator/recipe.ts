import type { Difficulty } from '../types.ts';
import { innerWalls } from './room.ts';
import type { Puzzle } from './survey.ts';

type Range = readonly [least: number, most: number];

/** What a level must be, and how hard to look for a good one. */
export interface Recipe {
  /** The band of exact fewest box changes. */
  readonly changes: Range;
  /** The changes to aim for. The search settles for less if that is still in the band. */
  readonly aim: Range;
  readonly leastLines: number;
  /** To pick from. */
  readonly boxes: readonly number[];
  /** The squares of floor that the search starts with. */
  readonly floor: Range;
  /** The nodes spent on improving a level once it is in the band. */
  readonly polish: number;
}

// A seed names a level for good, so a change to these or to `appealOf` breaks shared seeds.
export const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { changes: [3, 4], aim: [3, 4], leastLines: 5, boxes: [2, 2, 3], floor: [14, 24], polish: 40_000 },
  medium: {
    changes: [5, 7],
    aim: [5, 7],
    leastLines: 9,
    boxes: [2, 3, 3, 3, 4],
    floor: [16, 26],
    polish: 120_000,
  },
  hard: {
    changes: [8, 12],
    aim: [8, 12],
    leastLines: 14,
    boxes: [3, 3, 4],
    floor: [18, 28],
    polish: 450_000,
  },
  expert: {
    changes: [15, Infinity],
    aim: [15, 21],
    leastLines: 24,
    boxes: [3, 4, 4, 4, 5],
    floor: [20, 28],
    polish: 2_000_000,
  },
};

/** More changes than boxes means that some box must be left and come back to, because another is in its way. */
export function meets({ room, changes, lines, start, idle }: Puzzle, recipe: Recipe): boolean {
  const [least, most] = recipe.changes;
  return (
    changes >= least &&
    changes <= most &&
    lines >= recipe.leastLines &&
    changes > start.boxes.length &&
    idle === 0 &&
    innerWalls(room.floor) > 0
  );
}

/**
 * Among puzzles with the same box changes, higher is smaller, shorter and more surprising. It
 * rewards choice, since a puzzle with few positions, or one possible first push, solves itself.
 */
export function appealOf(puzzle: Puzzle): number {
  const { room, start, changes, lines, moves, detours, idle, openings, positions } = puzzle;
  const placed = start.boxes.filter((box) => room.goals.includes(box)).length;
  const walls = innerWalls(room.floor);
  // Twice the logarithm, in whole numbers.
  const freedom = 32 - Math.clz32(positions * positions);
  return (
    10 * Math.min(lines, 2 * changes + 1) +
    8 * Math.min(detours, changes) +
    11 * freedom +
    (openings > 1 ? 40 + 8 * Math.min(openings, 4) : 0) +
    (walls > 0 ? 50 + 12 * Math.min(walls, 3) : 0) -
    2 * moves -
    5 * room.floor.length -
    12 * placed * placed -
    150 * idle
  );
}
