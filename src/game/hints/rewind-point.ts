import type { PlayState } from '../../engine/types.ts';
import type { HistoryEntry, RewindPoint } from '../../model/games.ts';
import { positionsBeforePushes } from '../play/history.ts';
import { type HintSolver, type HintSubject, provesLost, provesSolvable } from './hint-solver.ts';

/** A hint looks no further back than this many pushes, and then at the start. */
const MAX_PUSHES_BACK = 500;
/** The time for the whole search, and for one position in it. */
const TOTAL_SECONDS = 4;
const PROBE_SECONDS = 1;

/**
 * The latest position of a game that can be shown to be solvable, or `unsolvable` if even the start
 * is lost. Unless the current position is known to be lost, it uses only what is known already.
 */
export async function findRewindPoint(
  solver: HintSolver,
  subject: HintSubject,
  { play, history, isLost }: { play: PlayState; history: readonly HistoryEntry[]; isLost: boolean },
): Promise<RewindPoint | 'unsolvable' | undefined> {
  const candidates: PlayState[] = [];
  for (const earlier of positionsBeforePushes(subject.level, play, history))
    candidates[Math.min(candidates.length, MAX_PUSHES_BACK)] = earlier;
  const known = await solver.lookUp(subject, candidates);

  // Every position before a solvable one is solvable, and every one after a lost one is lost: a binary search.
  let solvable = known.findIndex(provesSolvable);
  if (solvable < 0) solvable = candidates.length;
  let lost = isLost ? known.findLastIndex(provesLost) : -2;
  let unproven = lost;
  const deadline = performance.now() + TOTAL_SECONDS * 1000;
  while (isLost && solvable - unproven > 1 && performance.now() < deadline) {
    const middle = (unproven + solvable) >> 1;
    const verdict = await solver.solve(subject, candidates[middle] as PlayState, PROBE_SECONDS);
    if (provesSolvable(verdict)) solvable = middle;
    else unproven = middle;
    if (provesLost(verdict)) lost = middle;
  }

  const found = candidates[solvable];
  if (!found) return lost === candidates.length - 1 ? 'unsolvable' : undefined;
  return {
    moves: found.moves,
    isLast: lost === solvable - 1 && solvable < MAX_PUSHES_BACK,
  };
}
