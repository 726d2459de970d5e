// Beat this: a public win, or a level's record, that others can try on a board of their own.

import type { Challenge, ChallengeTarget, WinResult } from '../../model/scores.ts';
import type { Context } from '../context.ts';
import { shortHash } from '../ids.ts';
import { serverPackId } from '../levels/level-kinds.ts';
import type { GameView } from '../play/view.ts';
import { Refused } from '../refusal.ts';
import { computeLead, findRecordContender, toWinResult } from './scoring.ts';

export async function loadChallenge({ store, serverPacks, origin }: Context, id: string): Promise<Challenge> {
  const challenge = await store.challenges.load(origin.scope, id);
  if (!challenge) throw new Refused({ code: 'challenge-gone' });
  const { level } = challenge;
  const packId = serverPackId(level);
  if (!packId) return challenge;
  const [pack] = await serverPacks.load(origin.scope, { only: (header) => header.id === packId });
  const named = pack?.whole.levels.find(({ number }) => number === level.number);
  if (!named) throw new Refused({ code: 'pack-gone' });
  return { ...challenge, level: named };
}

/** Makes a challenge of a level's record in moves, as it stands now. */
export async function createRecordChallenge(context: Context, levelId: string): Promise<Challenge> {
  const { store, catalogue, origin } = context;
  const level = catalogue.levels.find(({ id }) => id === levelId);
  if (!level) throw new Refused({ code: 'name-a-level' });
  const top = await store.rankings.loadFewest(origin.scope, levelId, 'moves', {
    page: 1,
    size: 1,
    viewer: '',
  });
  const [holder] = top.rows;
  const [best] = (holder ? await store.scores.loadUserSolves(origin.scope, holder.user) : [])
    .flatMap(({ solve }) =>
      solve?.level === levelId && findRecordContender(solve) === holder?.user ? solve : [],
    )
    .map(toWinResult)
    .sort((one, other) => computeLead(other, one));
  if (!holder || !best) throw new Refused({ code: 'challenge-gone' });
  const id = shortHash(JSON.stringify([levelId, holder.user, best.moves, best.pushes]));
  const challenge = { level, rival: { ...best, id, users: [holder.user] } };
  await store.challenges.save(origin.scope, challenge);
  return challenge;
}

/** Closes the challenges of a player's wins. */
export async function closeChallenges({ store, origin: { scope } }: Context, user: string): Promise<void> {
  for (const { ids } of await store.userData.find(scope, user)) {
    const challenge = ids.challenge ? await store.challenges.load(scope, ids.challenge) : undefined;
    if (challenge?.rival.users.includes(user)) await store.challenges.delete(scope, challenge.rival.id);
  }
}

export interface Comparison {
  readonly own: WinResult;
  readonly rival: ChallengeTarget;
  readonly verdict: 'beat' | 'tied' | 'lost';
}

export function compareWithRival({ rival, win, play: { moves, pushes } }: GameView): Comparison | undefined {
  if (!rival || !win) return undefined;
  const lead = computeLead({ moves, pushes }, rival);
  const own = { moves, pushes, stars: win.credits[0]?.stars ?? 0, hinted: win.hinted ?? false };
  return { own, rival, verdict: lead === 0 ? 'tied' : lead > 0 ? 'beat' : 'lost' };
}

/** Returns whether to tell the channel: only of a first or a better attempt, so that undo and redo cannot flood it. */
export function recordAttempt({ store, origin }: Context, { own, rival }: Comparison): Promise<boolean> {
  return store.challenges.recordAttempt(origin, rival.id, own);
}
