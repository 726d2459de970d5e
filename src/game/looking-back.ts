import { createDeadEndFinder } from '../engine/dead-end.ts';
import { revertAction } from '../engine/play.ts';
import type { Level, PlayState } from '../engine/types.ts';
import type { Hint, HistoryEntry, WayBack } from '../store/records.ts';
import { type Oracle, provesLost, provesSolvable, type Subject } from './oracle.ts';

/** A position that undo leads to, and how many actions of the history remain there. */
interface Earlier {
  readonly play: PlayState;
  readonly depth: number;
}

/** A hint looks no further back than this many pushes, and then at the start. */
const MAX_PUSHES_BACK = 500;
/** The time for finding the way back, and the part of it that one position may take. */
const BACK_SECONDS = 4;
const PROBE_SECONDS = 1;

export function wayBackOf(hint: Hint | undefined): WayBack | undefined {
  return hint && 'back' in hint ? hint.back : undefined;
}

/** The positions just before each push since the last restart, the latest first. */
function* beforePushes(level: Level, from: PlayState, history: readonly HistoryEntry[]): Generator<Earlier> {
  let play = from;
  for (let depth = history.length - 1; depth >= 0; depth--) {
    const { action } = history[depth] as HistoryEntry;
    if (action.kind === 'restart') return;
    const { pushes } = play;
    play = revertAction(level, play, action);
    if (play.pushes < pushes) yield { play, depth };
  }
}

/** The depth of the history just before the push that made it a dead end. */
export function depthBeforeDeadEnd(
  level: Level,
  play: PlayState,
  history: readonly HistoryEntry[],
): number | undefined {
  const deadEndAt = createDeadEndFinder(level);
  if (!deadEndAt(play)) return undefined;
  for (const earlier of beforePushes(level, play, history))
    if (!deadEndAt(earlier.play)) return earlier.depth;
  return undefined;
}

function candidatesOf(level: Level, play: PlayState, history: readonly HistoryEntry[]): Earlier[] {
  const candidates: Earlier[] = [];
  for (const earlier of beforePushes(level, play, history)) {
    candidates[Math.min(candidates.length, MAX_PUSHES_BACK)] = earlier;
  }
  return candidates;
}

/**
 * The latest position of a game that can be shown to be solvable, or `unsolvable` if even the start
 * is lost. From a position that is not known to be lost, it searches nothing more.
 */
export async function lastSolvable(
  oracle: Oracle,
  subject: Subject,
  { play, history, isLost }: { play: PlayState; history: readonly HistoryEntry[]; isLost: boolean },
): Promise<WayBack | 'unsolvable' | undefined> {
  const candidates = candidatesOf(subject.level, play, history);
  const known = await oracle.recall(
    subject,
    candidates.map((earlier) => earlier.play),
  );

  // All before a solvable position is solvable and all after a lost one is lost, so this bisects.
  let solvable = known.findIndex(provesSolvable);
  if (solvable < 0) solvable = candidates.length;
  let lost = isLost ? known.findLastIndex(provesLost) : -2;
  let doubted = lost;
  const deadline = performance.now() + BACK_SECONDS * 1000;
  while (isLost && solvable - doubted > 1 && performance.now() < deadline) {
    const middle = (doubted + solvable) >> 1;
    const verdict = await oracle.judge(subject, (candidates[middle] as Earlier).play, PROBE_SECONDS);
    if (provesSolvable(verdict)) solvable = middle;
    else doubted = middle;
    if (provesLost(verdict)) lost = middle;
  }

  const found = candidates[solvable];
  if (!found) return lost === candidates.length - 1 ? 'unsolvable' : undefined;
  const isLast = lost === solvable - 1 && solvable < MAX_PUSHES_BACK;
  return { depth: found.depth, moves: found.play.moves, isLast };
}
