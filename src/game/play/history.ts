// Pure functions on a game's undo history.

import { createDeadEndFinder } from '../../engine/dead-end.ts';
import { countPushes } from '../../engine/moves/lurd.ts';
import { revertAction } from '../../engine/play.ts';
import type { Level, PlayState } from '../../engine/types.ts';
import type { Hint, HistoryEntry, RewindPoint } from '../../model/games.ts';
import type { Solve } from '../../model/scores.ts';

/** A position that undo leads to, and how many actions of the history remain there. */
export interface EarlierPosition {
  readonly play: PlayState;
  readonly depth: number;
}

export function sinceRestart(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.slice(history.findLastIndex((entry) => entry.action.kind === 'restart') + 1);
}

/** The steps since the last restart, and how many of their pushes each player made. */
export function currentLine(history: readonly HistoryEntry[]): Pick<Solve, 'lurd' | 'players'> {
  const players: Record<string, number> = {};
  let lurd = '';
  for (const { user, action } of sinceRestart(history)) {
    if (action.kind !== 'steps') continue;
    lurd += action.lurd;
    players[user] = (players[user] ?? 0) + countPushes(action.lurd);
  }
  return { lurd, players };
}

/** The positions just before each push since the last restart, the latest first. */
export function* positionsBeforePushes(
  level: Level,
  from: PlayState,
  history: readonly HistoryEntry[],
): Generator<EarlierPosition> {
  let play = from;
  for (let depth = history.length - 1; depth >= 0; depth--) {
    const { action } = history[depth] as HistoryEntry;
    if (action.kind === 'restart') return;
    const { pushes } = play;
    play = revertAction(level, play, action);
    if (play.pushes < pushes) yield { play, depth };
  }
}

/** The depth of the history just before the push that made the position a dead end. */
export function findDepthBeforeDeadEnd(
  level: Level,
  play: PlayState,
  history: readonly HistoryEntry[],
): number | undefined {
  const findDeadEnd = createDeadEndFinder(level);
  if (!findDeadEnd(play)) return undefined;
  for (const earlier of positionsBeforePushes(level, play, history))
    if (!findDeadEnd(earlier.play)) return earlier.depth;
  return undefined;
}

export const rewindPoint = (hint: Hint | undefined): RewindPoint | undefined =>
  hint && 'back' in hint ? hint.back : undefined;
