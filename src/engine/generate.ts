import { RoomAnalyser } from './generator/analyser.ts';
import { finishLevel, type Generated } from './generator/finish.ts';
import { type Climb, hillClimb } from './generator/hill-climb.ts';
import { meetsRecipe, RECIPES, type Recipe, scoreAppeal, scoreDifficulty } from './generator/recipe.ts';
import { Rng } from './generator/rng.ts';
import { mutateRoom, type Room, randomRoom } from './generator/room.ts';
import { generateInStyle } from './generator/styles/generate-in-style.ts';
import { findStyleRecipe } from './generator/styles/styles.ts';
import type { Difficulty, LevelStyle } from './types.ts';

/** A room with more positions is skipped: it is too open for its boxes to block each other. */
const MAX_POSITIONS = 8000;

function planClimb(recipe: Recipe, rng: Rng, analyser: RoomAnalyser): Climb<Room> {
  const aim = rng.between(recipe.aim);
  const boxes = Math.min(rng.pick(recipe.boxes), (aim >> 1) + 1);
  return {
    maxStalledSteps: 400,
    polish: recipe.polish,
    createRoom: () => randomRoom(rng, rng.between(recipe.floor), boxes),
    mutateRoom: (room) => mutateRoom(rng, room),
    findPuzzles: (room) => analyser.findHardest(room, { maxChanges: aim, count: 3 }),
    score: (puzzle) => scoreDifficulty(puzzle, recipe) + scoreAppeal(puzzle),
    isGoodEnough: (puzzle) => meetsRecipe(puzzle, recipe),
  };
}

/** Tries new rooms until one gives a level. It counts nodes and not time, so it is deterministic. */
export function generateFromRecipe(recipe: Recipe, seed: string, onStep?: () => void): Generated {
  const rng = new Rng(seed);
  const analyser = new RoomAnalyser(MAX_POSITIONS);
  for (;;) {
    for (const { puzzle } of hillClimb(planClimb(recipe, rng, analyser), rng, analyser, onStep)) {
      const generated = finishLevel(puzzle, recipe, rng, analyser);
      if (generated) return generated;
    }
  }
}

interface GenerateOptions {
  readonly style?: LevelStyle;
  /** Is called often, and can throw to end the search. */
  readonly onStep?: () => void;
}

/**
 * Generates the level for a difficulty and a seed. Players' seeds are always numbers, so they cannot reach
 * the level of a string seed.
 */
export function generate(
  difficulty: Difficulty,
  seed: number | string,
  { style, onStep }: GenerateOptions = {},
): Generated {
  return style
    ? generateInStyle(style, findStyleRecipe(style, difficulty), `${style} ${difficulty} ${seed}`, onStep)
    : generateFromRecipe(RECIPES[difficulty], `${difficulty} ${seed}`, onStep);
}
