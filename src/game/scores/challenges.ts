// Beat this: a public win that others can try on a board of their own.

import type { Challenge, ChallengeTarget, WinResult } from '../../model/scores.ts';
import { CHALLENGE_DAYS } from '../../store/scores/challenge-store.ts';
import type { Context } from '../context.ts';
import { serverPackId } from '../levels/level-kinds.ts';
import type { GameView } from '../play/view.ts';
import { Refused } from '../refusal.ts';

export async function loadChallenge({ store, serverPacks, origin }: Context, id: string): Promise<Challenge> {
  const challenge = await store.challenges.load(origin.scope, id);
  if (!challenge) throw new Refused({ code: 'challenge-gone', days: CHALLENGE_DAYS });
  const { level } = challenge;
  const packId = serverPackId(level);
  if (!packId) return challenge;
  const [pack] = await serverPacks.load(origin.scope, { only: (header) => header.id === packId });
  const named = pack?.whole.levels.find(({ number }) => number === level.number);
  if (!named) throw new Refused({ code: 'pack-gone' });
  return { ...challenge, level: named };
}

export interface Comparison {
  readonly own: WinResult;
  readonly rival: ChallengeTarget;
  /** Fewer moves win, and then fewer pushes. */
  readonly verdict: 'beat' | 'tied' | 'lost';
}

export function compareWithRival({ rival, win, play: { moves, pushes } }: GameView): Comparison | undefined {
  if (!rival || !win) return undefined;
  const lead = rival.moves - moves || rival.pushes - pushes;
  const own = { moves, pushes, stars: win.credits[0]?.stars ?? 0, hinted: win.hinted ?? false };
  return { own, rival, verdict: lead === 0 ? 'tied' : lead > 0 ? 'beat' : 'lost' };
}

/** Returns whether to tell the channel: only of a first or a better attempt, so that undo and redo cannot flood it. */
export function recordAttempt({ store, origin }: Context, { own, rival }: Comparison): Promise<boolean> {
  return store.challenges.recordAttempt(origin, rival.id, own);
}
