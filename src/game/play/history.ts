// Pure functions on a game's undo history.

import { createDeadEndFinder } from '../../engine/dead-end.ts';
import { countPushes } from '../../engine/moves/lurd.ts';
import { revertAction } from '../../engine/play.ts';
import type { Level, PlayState } from '../../engine/types.ts';
import type { Hint, HistoryEntry, RewindPoint } from '../../model/games.ts';
import type { Solve } from '../../model/scores.ts';

export function sinceRestart(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.slice(history.findLastIndex((entry) => entry.action.kind === 'restart') + 1);
}

export const hasCopiedMoves = (history: readonly HistoryEntry[]): boolean =>
  sinceRestart(history).some(({ isCopied }) => isCopied);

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

/**
 * The position before each push since the last restart, the latest first. Where one action walks to a
 * push and makes it, this is the position before that walk.
 */
export function* positionsBeforePushes(
  level: Level,
  from: PlayState,
  history: readonly HistoryEntry[],
): Generator<PlayState> {
  let play = from;
  for (const { action } of sinceRestart(history).reverse()) {
    if (action.kind !== 'steps') continue;
    for (const lurd of action.lurd.split(/(?<=[LURD])/).reverse()) {
      const { pushes } = play;
      play = revertAction(level, play, { kind: 'steps', lurd });
      if (play.pushes < pushes) yield play;
    }
  }
}

/** The move count before the push that made the position a dead end. */
export function findMovesBeforeDeadEnd(
  level: Level,
  play: PlayState,
  history: readonly HistoryEntry[],
): number | undefined {
  const findDeadEnd = createDeadEndFinder(level);
  if (!findDeadEnd(play)) return undefined;
  for (const earlier of positionsBeforePushes(level, play, history))
    if (!findDeadEnd(earlier)) return earlier.moves;
  return undefined;
}

/** The entries that hold the last `moves` moves. If the earliest holds more, `split` has its two parts. */
export function findLastMoves(
  history: readonly HistoryEntry[],
  moves: number,
): { count: number; split?: [kept: HistoryEntry, undone: HistoryEntry] } {
  let [count, left] = [0, moves];
  for (const entry of sinceRestart(history).reverse()) {
    if (left === 0 || entry.action.kind !== 'steps') break;
    const { lurd } = entry.action;
    const part = (steps: string): HistoryEntry => ({ ...entry, action: { kind: 'steps', lurd: steps } });
    count++;
    if (lurd.length > left) return { count, split: [part(lurd.slice(0, -left)), part(lurd.slice(-left))] };
    left -= lurd.length;
  }
  return { count };
}

export const rewindPoint = (hint: Hint | undefined): RewindPoint | undefined =>
  hint && 'back' in hint ? hint.back : undefined;
