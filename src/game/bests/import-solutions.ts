// A file's solutions of levels that are here already become the uploader's bests and progress, and earn no points.

import type { LevelSummary } from '../../engine/summary.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { SolutionsReport } from '../../model/packs.ts';
import { toPersonalBest } from '../../store/bests/best-store.ts';
import type { Context } from '../context.ts';
import { findStarLimit, loadHelp } from '../hints/marks.ts';
import { computeLevelId } from '../ids.ts';
import { levelName } from '../levels/catalogue.ts';
import { isUndecided, serverPackId } from '../levels/level-kinds.ts';
import { withServerPacks } from '../packs/server-levels.ts';
import { computeStars } from '../scores/scoring.ts';

const LEVELS_AT_ONCE = 100;

type KnownLevel = Exclude<LevelSummary, { fault: unknown }> & { readonly record: LevelRecord };

export interface FileSolutions {
  /** The file's levels that are here already, and that it has moves for. */
  readonly known: readonly KnownLevel[];
  /** Whether it has a playable level that is not here yet. */
  readonly hasNewLevels: boolean;
}

export async function findKnownLevels(
  context: Context,
  summaries: readonly LevelSummary[],
): Promise<FileSolutions> {
  const { catalogue } = await withServerPacks(context);
  // Reversed, so that a board in several packs counts as the first one's.
  const records = new Map(catalogue.levels.reverse().map((record) => [record.id, record]));
  const playable = summaries.flatMap((summary) =>
    'fault' in summary ? [] : { ...summary, record: records.get(computeLevelId(summary.rows)) },
  );
  return {
    known: playable.flatMap(({ record, ...level }) =>
      record && (level.solution || level.hasBadSolution) ? { ...level, record } : [],
    ),
    hasNewLevels: playable.some(({ record }) => !record),
  };
}

/** Returns whether a best improved. Stars go by the level's par, and by any help that was taken on it lately. */
async function saveSolutions(context: Context, level: KnownLevel, starLimit: number): Promise<boolean> {
  const { store, catalogue, origin } = context;
  const { record, solution, fewestPushes } = level;
  if (solution === undefined) return false;
  const { scope, user } = origin;
  const pack = serverPackId(record);
  const stars = Math.min(starLimit, computeStars(solution.length, catalogue.solutions.par(record) ?? null));
  const score = { stars, moves: solution.length };
  const solves = [solution, ...(fewestPushes ? [fewestPushes] : [])].map((lurd) =>
    toPersonalBest(lurd, true),
  );
  const [isImproved] = await Promise.all([
    store.bests.raise(pack ? origin : { user }, record.id, solves),
    pack
      ? store.scores.raisePackProgress(origin, record.id, score)
      : store.users.raiseProgress({ user, level: record.id, ...score }),
    pack && isUndecided(record) && store.packs.saveProof(scope, pack, record.id, solution),
  ]);
  return isImproved;
}

/** `checkRunning` throws once the import has been cancelled, or its uploader erased. */
export async function importSolutions(
  context: Context,
  known: readonly KnownLevel[],
  checkRunning: () => Promise<void>,
): Promise<SolutionsReport> {
  const help = await loadHelp(context);
  let improved = 0;
  for (let first = 0; first < known.length; first += LEVELS_AT_ONCE) {
    await checkRunning();
    const saves = known
      .slice(first, first + LEVELS_AT_ONCE)
      .map((level) =>
        saveSolutions(context, level, findStarLimit(context, level.record, help.get(level.record.id)) ?? 3),
      );
    improved += (await Promise.all(saves)).filter(Boolean).length;
  }
  return {
    solved: known.filter(({ solution }) => solution).length,
    improved,
    failed: known.flatMap(({ number, record, hasBadSolution }) =>
      hasBadSolution ? { number, level: levelName(record) } : [],
    ),
  };
}
