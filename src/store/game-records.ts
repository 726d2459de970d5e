// Reads a game's records, and checks as much of their shape as play rests on.
import { z } from 'zod';
import { UnreadableGame } from './errors.ts';
import { FORMAT_VERSION, type GameSetup, type GameState, type HistoryEntry } from './records.ts';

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

function parse<T>(game: string, shape: z.ZodType, json: string | null): T {
  let record: { version?: number } | null = null;
  try {
    record = JSON.parse(json ?? '');
  } catch {
    // It fails the check of its shape.
  }
  if ((record?.version ?? 0) > FORMAT_VERSION) throw new UnreadableGame(game, 'newer');
  if (!shape.safeParse(record).success) throw new UnreadableGame(game, 'damaged');
  return record as T;
}

export const parseSetup = (game: string, json: string | null): GameSetup => parse(game, SETUP, json);
export const parseState = (game: string, json: string | null): GameState => parse(game, STATE, json);
export const parseEntry = (game: string, json: string): HistoryEntry => parse(game, ENTRY, json);

/** For what must go on past a damaged game. One of a newer format still stops it. */
export async function unlessDamaged<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UnreadableGame && error.reason === 'damaged') return undefined;
    throw error;
  }
}
