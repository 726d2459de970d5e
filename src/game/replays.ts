import type { Level } from '../engine/types.ts';
import { isPoolUnavailable } from '../workers/pool.ts';
import { runReplay } from '../workers/replay.ts';
import type { Context } from './context.ts';
import { heldUntil } from './daily.ts';
import { standingLine } from './scoring.ts';
import type { GameView } from './types.ts';

/** There is none if the threads have no room for it. */
export async function gifOf(
  { pool, origin }: Context,
  replay: { level: Level; lurd: string; theme: string | undefined; maxBytes: number },
): Promise<Buffer | undefined> {
  try {
    return await runReplay(pool, { ...replay, opensOnEnd: true }, { owner: origin.scope, urgency: 'now' });
  } catch (error) {
    if (isPoolUnavailable(error)) return undefined;
    throw error;
  }
}

/** A GIF of a win. There is none if the game has moved on, or if it would give away today's puzzle. */
export async function replayOf(
  context: Context,
  { id, revision, record, level, theme }: GameView,
  maxBytes: number,
): Promise<Buffer | undefined> {
  if (await heldUntil(context, record)) return undefined;
  const history = await context.store.games.historyAt(context.origin.scope, id, revision);
  return history && gifOf(context, { level, lurd: standingLine(history).lurd, theme, maxBytes });
}
