import type { Generated } from '../../src/engine/generator/finish.ts';
import { RECIPES } from '../../src/engine/generator/recipe.ts';
import { generateInStyle } from '../../src/engine/generator/styles/generate-in-style.ts';
import { findStyleRecipe, type StyleRecipe } from '../../src/engine/generator/styles/styles.ts';
import { DIFFICULTIES, type LevelStyle } from '../../src/engine/types.ts';

/** How many levels are generated for each one that is picked. */
export const POOL_PER_PICK = 12;

export interface Candidate extends Generated {
  readonly style: LevelStyle;
  readonly seed: string;
}

/** A style's recipe for exactly this many box changes, with a wider choice of sizes. */
function recipeFor(style: LevelStyle, changes: number): StyleRecipe {
  const difficulty = DIFFICULTIES.findLast((each) => changes >= RECIPES[each].changes[0]) ?? 'easy';
  const recipe = findStyleRecipe(style, difficulty);
  return {
    ...recipe,
    changes: [changes, changes],
    aim: [changes, changes],
    minLines: Math.max(recipe.minLines, Math.ceil(changes * 1.5)),
    floor: [recipe.floor[0], recipe.floor[1] + 8],
  };
}

export function poolFor(style: LevelStyle, changes: number, size: number): Candidate[] {
  return Array.from({ length: size }, (_, index) => {
    const seed = `${style} ${changes} ${index}`;
    return { ...generateInStyle(style, recipeFor(style, changes), `gallery ${seed}`), style, seed };
  });
}
