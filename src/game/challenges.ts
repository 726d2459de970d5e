// Beat this: a public win that others can try on a board of their own.
import { CHALLENGE_DAYS, type Challenge } from '../store/challenge-store.ts';
import type { Game } from '../store/game-store.ts';
import type { Solve } from '../store/records.ts';
import type { Context } from './context.ts';
import { shortHash } from './pack.ts';
import { Refused } from './refusal.ts';
import { creditedWith, resultOf } from './scoring.ts';
import type { GameView, Result, Rival } from './types.ts';

/** Stores a win for others to try, and gives its id. If the win is then not stored, nothing points here. */
export async function offerChallenge({ store, origin }: Context, game: Game, solve: Solve): Promise<string> {
  const rival: Rival = {
    ...resultOf(solve),
    id: shortHash(JSON.stringify([game.id, solve.lurd, solve.players])),
    users: creditedWith(solve).users,
  };
  await store.challenges.keep(origin.scope, { level: game.setup.level, rival });
  return rival.id;
}

export async function findChallenge({ store, origin }: Context, id: string): Promise<Challenge> {
  const challenge = await store.challenges.load(origin.scope, id);
  if (!challenge) throw new Refused({ code: 'challenge-gone', days: CHALLENGE_DAYS });
  const { source } = challenge.level;
  if (
    source?.kind === 'server' &&
    !(await store.packs.index(origin.scope)).packs.some((pack) => pack.id === source.pack)
  )
    throw new Refused({ code: 'pack-gone' });
  return challenge;
}

export interface Comparison {
  readonly own: Result;
  readonly rival: Rival;
  /** Fewer moves win, and then fewer pushes. */
  readonly verdict: 'beat' | 'tied' | 'lost';
}

export function comparisonOf({ rival, win, play: { moves, pushes } }: GameView): Comparison | undefined {
  if (!rival || !win) return undefined;
  const lead = rival.moves - moves || rival.pushes - pushes;
  const own = { moves, pushes, stars: win.credits[0]?.stars ?? 0, hinted: win.hinted ?? false };
  return { own, rival, verdict: lead === 0 ? 'tied' : lead > 0 ? 'beat' : 'lost' };
}

/** The channel hears of a player's first try and of each better one, so undo and redo cannot flood it. */
export function isNews({ store, origin }: Context, { own, rival }: Comparison): Promise<boolean> {
  return store.challenges.noteTry(origin.scope, rival.id, origin.user, own);
}
