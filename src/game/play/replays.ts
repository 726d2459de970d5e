import type { Level } from '../../engine/types.ts';
import { isPoolUnavailable } from '../../workers/pool.ts';
import { runReplay } from '../../workers/replay.ts';
import type { Context } from '../context.ts';
import { findHeldUntil } from '../daily/puzzles.ts';
import { currentLine } from './history.ts';
import type { GameView } from './view.ts';

interface ReplayRequest {
  readonly level: Level;
  readonly lurd: string;
  readonly theme: string | undefined;
}

/** Returns nothing if the thread pool has no room. It is drawn outside the queue, so it holds up no press. */
export async function drawReplayGif(
  { pool, origin }: Context,
  { level, lurd, theme }: ReplayRequest,
  maxBytes: number,
): Promise<Buffer | undefined> {
  try {
    const replay = { level, lurd, theme, maxBytes, opensOnEnd: true, isWide: true };
    return await runReplay(pool, replay, { owner: origin.scope, urgency: 'now' });
  } catch (error) {
    if (isPoolUnavailable(error)) return undefined;
    throw error;
  }
}

/** Returns nothing if the game has changed since, or if the replay would give away today's puzzle. */
export async function drawWinReplay(
  context: Context,
  view: GameView,
  maxBytes: number,
): Promise<Buffer | undefined> {
  if (await findHeldUntil(context, view.record)) return undefined;
  const history = await context.store.games.loadHistoryAt(context.origin.scope, view.id, view.revision);
  return history && drawReplayGif(context, { ...view, lurd: currentLine(history).lurd }, maxBytes);
}
