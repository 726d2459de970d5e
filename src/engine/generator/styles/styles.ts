import type { Difficulty, LevelStyle } from '../../types.ts';
import { type Range, RECIPES, type Recipe } from '../recipe.ts';
import { drawGoalRoom } from './goal-room.ts';
import { drawLoop } from './loop.ts';
import { drawPattern } from './pattern.ts';
import { drawPillars } from './pillars.ts';
import type { DrawRoom } from './styled-room.ts';
import { drawSymmetric } from './symmetric.ts';
import { drawTwoRooms } from './two-rooms.ts';

interface Style {
  readonly draw: DrawRoom;
  /** Box counts, of which one is picked at random. */
  readonly boxes: Readonly<Record<Difficulty, readonly number[]>>;
  /** How many boxes may stay where they start, as obstacles. */
  readonly maxUnmoved?: number;
}

// A seed must always give the same level, so any change in this folder breaks shared seeds.
export const STYLES: Readonly<Record<LevelStyle, Style>> = {
  'goal-room': {
    draw: drawGoalRoom,
    boxes: { easy: [3], medium: [3, 3, 4], hard: [3, 4, 4, 5], expert: [4, 5] },
  },
  symmetric: {
    draw: drawSymmetric,
    boxes: { easy: [2, 3], medium: [3, 4], hard: [4, 4, 5, 6], expert: [6] },
  },
  'two-rooms': {
    draw: drawTwoRooms,
    boxes: { easy: [2, 2, 3], medium: [2, 3, 3], hard: [3, 3, 4], expert: [4] },
  },
  pattern: {
    draw: drawPattern,
    boxes: { easy: [5], medium: [5, 5, 6], hard: [5, 6, 6, 7], expert: [6, 7] },
    maxUnmoved: 2,
  },
  loop: { draw: drawLoop, boxes: { easy: [2], medium: [2, 3, 3], hard: [3, 3, 4], expert: [4] } },
  pillars: { draw: drawPillars, boxes: { easy: [2, 3], medium: [3, 3, 4], hard: [3, 4], expert: [4, 5, 5] } },
};

/** `floor` is here the size to aim for. */
export interface StyleRecipe extends Recipe {
  readonly maxMoves: number;
}

const SIZES: Readonly<Record<Difficulty, { floor: Range; maxMoves: number; polish: number }>> = {
  easy: { floor: [20, 32], maxMoves: 70, polish: 150_000 },
  medium: { floor: [24, 38], maxMoves: 110, polish: 400_000 },
  hard: { floor: [26, 40], maxMoves: 180, polish: 900_000 },
  expert: { floor: [28, 40], maxMoves: 320, polish: 2_000_000 },
};

export const findStyleRecipe = (style: LevelStyle, difficulty: Difficulty): StyleRecipe => ({
  ...RECIPES[difficulty],
  ...SIZES[difficulty],
  boxes: STYLES[style].boxes[difficulty],
});
