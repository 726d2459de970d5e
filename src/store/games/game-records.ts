// Parses a game's records, and checks the parts of their shape that play depends on.
import { z } from 'zod';
import type { GameSetup, GameState, HistoryEntry } from '../../model/games.ts';
import { UnreadableGameError } from '../errors.ts';
import { FORMAT_VERSION } from '../format.ts';

const count = z.int().min(0);
const play = z.object({ player: count, boxes: z.array(count), moves: count, pushes: count });

const SETUP = z.object({
  channel: z.string(),
  level: z.object({ id: z.string(), rows: z.array(z.string()), pack: z.string(), number: z.number() }),
  mode: z.enum(['together', 'solo', 'private']),
  starter: z.string(),
});

const STATE = z.object({ revision: count, play, historyMoves: count });

const ENTRY = z.object({
  user: z.string(),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('steps'), lurd: z.string().regex(/^[lurd]+$/i) }),
    z.object({ kind: z.literal('restart'), from: play }),
  ]),
});

function parse<T>(game: string, shape: z.ZodType, json: string | null | undefined): T {
  let record: { version?: number } | null = null;
  try {
    record = JSON.parse(json ?? '');
  } catch {
    // It then fails the check of its shape.
  }
  if ((record?.version ?? 0) > FORMAT_VERSION) throw new UnreadableGameError(game, 'newer');
  if (!shape.safeParse(record).success) throw new UnreadableGameError(game, 'damaged');
  return record as T;
}

export const parseSetup = (game: string, json?: string | null): GameSetup => parse(game, SETUP, json);
export const parseState = (game: string, json: string | null): GameState => parse(game, STATE, json);
export const parseEntry = (game: string, json: string): HistoryEntry => parse(game, ENTRY, json);

/** Returns nothing for a damaged game. A game of a newer format still throws. */
export async function unlessDamaged<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UnreadableGameError && error.reason === 'damaged') return undefined;
    throw error;
  }
}
