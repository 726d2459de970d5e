import { type Generated, generateBy } from '../../src/engine/generate.ts';
import { RECIPES, type Recipe } from '../../src/engine/generator/recipe.ts';

/** How many levels are generated for each one that is picked. */
export const POOL_PER_PICK = 15;

/** A tier's recipe, held to one number of box changes. Those between `hard` and `expert` belong to neither. */
function recipeFor(changes: number): Recipe {
  const { easy, medium, hard, expert } = RECIPES;
  const tier = [expert, hard, medium].find((each) => changes >= each.changes[0]) ?? easy;
  return {
    ...tier,
    changes: [changes, changes],
    aim: [changes, changes],
    leastLines: Math.max(tier.leastLines, Math.ceil(changes * 1.5)),
    polish: Math.min(2 * tier.polish, 1_000_000),
  };
}

export function poolFor(changes: number, picks: number): Generated[] {
  return Array.from({ length: picks * POOL_PER_PICK }, (_, index) =>
    generateBy(recipeFor(changes), `campaign ${changes} ${index}`),
  );
}
