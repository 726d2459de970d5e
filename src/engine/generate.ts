import { climb } from './generator/climb.ts';
import { finish, type Generated } from './generator/finish.ts';
import { RECIPES, type Recipe } from './generator/recipe.ts';
import { Rng } from './generator/rng.ts';
import { Survey } from './generator/survey.ts';
import type { Difficulty } from './types.ts';

export { parseSeed, SEED_COUNT } from './generator/rng.ts';
export type { Generated };

export const DIFFICULTIES = Object.keys(RECIPES) as Difficulty[];

/** A room with more positions than this is passed over: it is too roomy for its boxes to hinder each other. */
const MAX_POSITIONS = 8000;

/** Climbs from new rooms until one gives a level. Only nodes are counted, so the clock has no say in which. */
export function generateBy(recipe: Recipe, seed: string, onStep?: () => void): Generated {
  const dice = new Rng(seed);
  const survey = new Survey(MAX_POSITIONS);
  for (;;) {
    for (const puzzle of climb(recipe, dice, survey, onStep)) {
      const made = finish(puzzle, recipe, dice, survey);
      if (made) return made;
    }
  }
}

/**
 * The level of a difficulty and a seed. What players type becomes a number, so they cannot reach the
 * level of a seed that is a word. `onStep` is called often, and what it throws ends the search.
 */
export function generate(difficulty: Difficulty, seed: number | string, onStep?: () => void): Generated {
  return generateBy(RECIPES[difficulty], `${difficulty} ${seed}`, onStep);
}
