// Every ranked solve is stored, so that scores can be replayed. This keeps one player from filling Redis with them.

import { MEASURES, type Solve } from '../../model/scores.ts';
import type { StoredSolve } from '../../store/scores/score-store.ts';
import type { Context } from '../context.ts';
import { countMeasures, findSolvers } from './scoring.ts';

/** For one player and level: about a hundred solves of 300 moves. */
export const MAX_SOLVE_BYTES = 50_000;

/** Solves are comparable if they have the same solvers and the same help. */
const groupOf = (solve: Solve): string =>
  JSON.stringify([findSolvers(solve).users.sort(), solve.hinted, solve.spoiler]);

/** In each group, the first solve with the fewest moves, and the first with the fewest pushes. Records are among them. */
function findBests(solves: readonly StoredSolve[]): Set<string> {
  const bests = new Map<string, { id: string; count: number }>();
  for (const { id, solve } of solves) {
    if (!solve) continue;
    const [group, counts] = [groupOf(solve), countMeasures(solve.lurd)];
    for (const measure of MEASURES) {
      const key = `${group} ${measure}`;
      if (counts[measure] < (bests.get(key)?.count ?? Infinity))
        bests.set(key, { id, count: counts[measure] });
    }
  }
  return new Set([...bests.values()].map(({ id }) => id));
}

/** Keeps the caller's best solves of a level, and of the rest the latest that fit the limit. */
export async function pruneSolves({ store, origin }: Context, level: string): Promise<void> {
  const log = await store.scores.loadSolveLog(origin, level);
  if (log.reduce((sum, { bytes }) => sum + bytes, 0) <= MAX_SOLVE_BYTES) return;

  const solves = await store.scores.loadSolves(
    origin.scope,
    log.map(({ id }) => id),
  );
  const bests = findBests(solves);
  let room = MAX_SOLVE_BYTES;
  const dropped = solves.toReversed().filter(({ id, solve, json }) => {
    if (bests.has(id)) return false;
    room -= json.length;
    return room < 0 || !solve;
  });
  if (dropped.length > 0) await store.scores.dropSolves(origin, level, dropped);
}
