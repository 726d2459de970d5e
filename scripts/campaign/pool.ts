import { generateFromRecipe } from '../../src/engine/generate.ts';
import type { Generated } from '../../src/engine/generator/finish.ts';
import { RECIPES, type Recipe } from '../../src/engine/generator/recipe.ts';

/** How many levels are generated for each one that is picked. */
export const POOL_PER_PICK = 15;

/** A difficulty's recipe for exactly this many box changes. Counts below `expert` use `hard`'s. */
function recipeFor(changes: number): Recipe {
  const { easy, medium, hard, expert } = RECIPES;
  const tier = [expert, hard, medium].find((each) => changes >= each.changes[0]) ?? easy;
  return {
    ...tier,
    changes: [changes, changes],
    aim: [changes, changes],
    minLines: Math.max(tier.minLines, Math.ceil(changes * 1.5)),
    polish: Math.min(2 * tier.polish, 1_000_000),
  };
}

export function poolFor(changes: number, picks: number): Generated[] {
  return Array.from({ length: picks * POOL_PER_PICK }, (_, index) =>
    generateFromRecipe(recipeFor(changes), `campaign ${changes} ${index}`),
  );
}
