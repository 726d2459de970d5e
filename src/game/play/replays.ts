import type { Level } from '../../engine/types.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Scope } from '../../store/keys.ts';
import { isPoolUnavailable } from '../../workers/pool.ts';
import { runReplay } from '../../workers/replay.ts';
import type { Context } from '../context.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import type { Services } from '../services.ts';
import { currentLine } from './history.ts';
import { findHold } from './holds.ts';
import { type GameView, isOpenChallenge } from './view.ts';

/** Three of them stay under the 10 MiB that any server allows. */
const MAX_PUBLIC_BYTES = 3 * 2 ** 20;

interface ReplayRequest {
  readonly level: Level;
  readonly lurd: string;
  readonly theme: string | undefined;
  /** Whether it stands beside another picture. */
  readonly isTiled?: boolean;
}

/** Returns nothing if the thread pool has no room. It is drawn outside the queue, so it holds up no press. */
export async function drawReplayGif(
  { pool, origin }: Pick<Context, 'pool'> & { readonly origin: { readonly scope: Scope } },
  { level, lurd, theme, isTiled }: ReplayRequest,
  maxBytes: number,
): Promise<Buffer | undefined> {
  try {
    const replay = {
      level,
      lurd,
      theme,
      maxBytes,
      opensOnEnd: true,
      shape: isTiled ? 'square' : 'wide',
    } as const;
    return await runReplay(pool, replay, { owner: origin.scope, urgency: 'now' });
  } catch (error) {
    if (isPoolUnavailable(error)) return undefined;
    throw error;
  }
}

/** For a result that the bot posts by itself, and which goes out even if this fails. */
export function drawPublicReplay(
  { pool, onError }: Services,
  scope: Scope,
  record: LevelRecord,
  lurd: string,
): Promise<Buffer | undefined> {
  const replay = { level: parseStoredLevel(record), lurd, theme: undefined };
  return drawReplayGif({ pool, origin: { scope } }, replay, MAX_PUBLIC_BYTES).catch(
    (error: unknown) => void onError(error),
  );
}

/** Returns nothing if the game has changed since, or if the level's solutions are held back. */
export async function drawWinReplay(
  context: Context,
  view: GameView,
  maxBytes: number,
): Promise<Buffer | undefined> {
  if (await findHold(context, view.record)) return undefined;
  const history = await context.store.games.loadHistoryAt(context.origin.scope, view.id, view.revision);
  return (
    history &&
    drawReplayGif(
      context,
      { ...view, lurd: currentLine(history).lurd, isTiled: isOpenChallenge(view) },
      maxBytes,
    )
  );
}
