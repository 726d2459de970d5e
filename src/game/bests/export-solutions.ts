import { printSolutions } from '../../engine/formats/print.ts';
import type { LevelRecord } from '../../model/levels.ts';
import { MEASURES } from '../../model/scores.ts';
import type { Context } from '../context.ts';
import { levelName } from '../levels/catalogue.ts';
import { withServerPacks } from '../packs/server-levels.ts';
import { loadHolds } from '../play/holds.ts';
import { Refused } from '../refusal.ts';
import { loadAllBests } from './personal-bests.ts';

export interface SolutionsExport {
  readonly pack: string;
  readonly levels: number;
  readonly solved: number;
  /** The number of solved levels that are left out, since their solutions are held back. */
  readonly held: number;
  /** The text of a SOK file. */
  readonly contents: string;
}

/** The levels of a pack or a chapter that the caller has solved, with their best solutions. */
export async function exportSolutions(context: Context, name: string): Promise<SolutionsExport> {
  const [{ catalogue }, bests, findHold] = await Promise.all([
    withServerPacks(context),
    loadAllBests(context),
    loadHolds(context.store, context.origin.scope, context.actor.at),
  ]);
  const levels = catalogue.findLevels(name);
  const whole = catalogue.packOf(levels[0] as LevelRecord);
  const [pack, reference] = [whole.name, catalogue.packReference(whole)];
  const held = levels.flatMap((level) => (bests.has(level.id) && findHold(level)) || []);
  const solved = levels.flatMap((level) => {
    if (findHold(level)) return [];
    const solutions = MEASURES.flatMap((measure) => bests.get(level.id)?.[measure]?.lurd ?? []);
    const title = level.title ? `${levelName(level)} - ${level.title}` : levelName(level);
    return solutions.length > 0
      ? { rows: level.rows, title, author: level.author, solutions: [...new Set(solutions)] }
      : [];
  });
  if (solved.length === 0)
    throw new Refused(
      held[0] ? { code: 'held-back', ...held[0] } : { code: 'no-solutions', pack, reference },
    );
  return {
    pack,
    levels: levels.length,
    solved: solved.length,
    held: held.length,
    contents: printSolutions(pack, solved),
  };
}
