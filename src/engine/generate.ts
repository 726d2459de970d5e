import { RoomAnalyser } from './generator/analyser.ts';
import { finishLevel, type Generated } from './generator/finish.ts';
import { hillClimb } from './generator/hill-climb.ts';
import { RECIPES, type Recipe } from './generator/recipe.ts';
import { Rng } from './generator/rng.ts';
import type { Difficulty } from './types.ts';

/** A room with more positions is skipped: it is too open for its boxes to block each other. */
const MAX_POSITIONS = 8000;

/** Tries new rooms until one gives a level. It counts nodes and not time, so it is deterministic. */
export function generateFromRecipe(recipe: Recipe, seed: string, onStep?: () => void): Generated {
  const rng = new Rng(seed);
  const analyser = new RoomAnalyser(MAX_POSITIONS);
  for (;;) {
    for (const puzzle of hillClimb(recipe, rng, analyser, onStep)) {
      const generated = finishLevel(puzzle, recipe, rng, analyser);
      if (generated) return generated;
    }
  }
}

/**
 * Generates the level for a difficulty and a seed. Players' seeds are always numbers, so they cannot reach
 * the level of a string seed. `onStep` is called often, and can throw to end the search.
 */
export function generate(difficulty: Difficulty, seed: number | string, onStep?: () => void): Generated {
  return generateFromRecipe(RECIPES[difficulty], `${difficulty} ${seed}`, onStep);
}
