import { PoolClosed, QueueFull } from '../workers/pool.ts';
import { runReplay } from '../workers/replay.ts';
import type { Context } from './context.ts';
import { standingLine } from './scoring.ts';
import type { GameView } from './types.ts';

/** A GIF of a win. There is none if the game has moved on, or if the threads have no room for it. */
export async function replayOf(
  { store, pool, origin }: Context,
  { id, revision, level, theme }: GameView,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const history = await store.games.historyAt(origin.scope, id, revision);
  if (!history) return undefined;
  const replay = { level, lurd: standingLine(history).lurd, theme, maxBytes, opensOnEnd: true };
  try {
    return await runReplay(pool, replay, { owner: origin.scope, urgency: 'now' });
  } catch (error) {
    if (error instanceof QueueFull || error instanceof PoolClosed) return undefined;
    throw error;
  }
}
