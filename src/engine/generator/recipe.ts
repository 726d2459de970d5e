import type { Difficulty } from '../types.ts';
import type { Puzzle } from './analyser.ts';
import { countInnerWalls } from './room.ts';

export type Range = readonly [min: number, max: number];

/** The requirements for a level, and how long to search for a good one. */
export interface Recipe {
  /** The allowed range of the minimum number of box changes. */
  readonly changes: Range;
  /** The box changes to aim for. The search accepts fewer if they are within `changes`. */
  readonly aim: Range;
  readonly minLines: number;
  /** Box counts, of which one is picked at random. */
  readonly boxes: readonly number[];
  /** The squares of floor that the search starts with. */
  readonly floor: Range;
  /** The nodes spent improving a level once it meets the recipe. */
  readonly polish: number;
}

// A seed must always give the same level, so changing these or `scoreAppeal` breaks shared seeds.
export const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { changes: [3, 4], aim: [3, 4], minLines: 5, boxes: [2, 2, 3], floor: [14, 24], polish: 40_000 },
  medium: {
    changes: [5, 7],
    aim: [5, 7],
    minLines: 9,
    boxes: [2, 3, 3, 3, 4],
    floor: [16, 26],
    polish: 120_000,
  },
  hard: { changes: [8, 12], aim: [8, 12], minLines: 14, boxes: [3, 3, 4], floor: [18, 28], polish: 450_000 },
  expert: {
    changes: [15, Infinity],
    aim: [15, 21],
    minLines: 24,
    boxes: [3, 4, 4, 4, 5],
    floor: [20, 28],
    polish: 2_000_000,
  },
};

export const isInBand = ({ changes, lines }: Puzzle, { changes: [min, max], minLines }: Recipe): boolean =>
  changes >= min && changes <= max && lines >= minLines;

/** More changes than boxes means that the player must leave a box and return, as another blocks it. */
export function meetsRecipe(puzzle: Puzzle, recipe: Recipe): boolean {
  const { room, changes, start, unmovedBoxes } = puzzle;
  return (
    isInBand(puzzle, recipe) &&
    changes > start.boxes.length &&
    unmovedBoxes === 0 &&
    countInnerWalls(room) > 0
  );
}

/** Box changes count most, then box lines as far as the recipe needs them. */
export const scoreDifficulty = ({ changes, lines }: Puzzle, { minLines }: Recipe): number =>
  100 * changes + 20 * Math.min(lines, minLines);

/**
 * Among puzzles with equal box changes, prefers the small, short and surprising. It rewards choice, because a
 * puzzle with few positions or only one first push is trivial.
 */
export function scoreAppeal(puzzle: Puzzle): number {
  const { room, start, changes, lines, moves, detours, unmovedBoxes, firstPushes, positions } = puzzle;
  const placed = start.boxes.filter((box) => room.goals.includes(box)).length;
  const walls = countInnerWalls(room);
  // About twice the base-2 logarithm, as an integer.
  const freedom = 32 - Math.clz32(positions * positions);
  return (
    10 * Math.min(lines, 2 * changes + 1) +
    8 * Math.min(detours, changes) +
    11 * freedom +
    (firstPushes > 1 ? 40 + 8 * Math.min(firstPushes, 4) : 0) +
    (walls > 0 ? 50 + 12 * Math.min(walls, 3) : 0) -
    2 * moves -
    5 * room.floor.length -
    12 * placed * placed -
    150 * unmovedBoxes
  );
}
