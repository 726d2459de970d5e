// What a server's managers can remove. Every function checks their permission again, on a confirmation too.

import type { Game } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { PackHeader } from '../../model/packs.ts';
import type { Totals } from '../../model/scores.ts';
import type { Context } from '../context.ts';
import { scheduleSolvers } from '../daily/posts.ts';
import { loadPackUsage, loadRemovablePack } from '../packs/manage.ts';
import { eraseScores } from '../privacy/erase.ts';
import { Refused } from '../refusal.ts';
import { checkWritten, retryOnConflict } from '../request-queue.ts';
import { closeChallenges } from '../scores/challenges.ts';
import { sumScores } from '../scores/scoring.ts';
import { normalise } from '../text.ts';
import { checkManager } from './server-settings.ts';

export async function loadPublicGame(context: Context, channel: string): Promise<Game> {
  checkManager(context);
  const { store, origin } = context;
  const id = await store.seats.loadPublicId(origin.scope, channel);
  const game = id && (await store.games.load({ ...origin, channel }, id));
  if (!game) throw new Refused({ code: 'no-public-game', channel });
  return game;
}

/** Ends the game that was asked about, and never one that has taken its seat since. */
export async function endPublicGame(context: Context, channel: string, id: string): Promise<LevelRecord> {
  checkManager(context);
  const { store, origin } = context;
  const game = await store.games.load({ ...origin, channel }, id);
  if (!game || game.setup.mode === 'private') throw new Refused({ code: 'game-gone' });
  await store.seats.deleteGame(origin.scope, game);
  return game.setup.level;
}

export async function findServerPack(context: Context, text: string): Promise<PackHeader> {
  checkManager(context);
  const headers = (await loadPackUsage(context)).packs.map(({ header }) => header);
  const header = headers.find(({ name }) => normalise(name) === normalise(text));
  if (!header)
    throw new Refused({ code: 'unknown-server-pack', text, packs: headers.map(({ name }) => name) });
  return loadRemovablePack(context, header.id);
}

export async function loadMemberTotals(context: Context, user: string): Promise<Totals> {
  checkManager(context);
  const {
    store,
    origin: { scope },
  } = context;
  const [scores, standings, racesWon] = await Promise.all([
    store.scores.loadScores(scope, user),
    store.rankings.loadEvent(scope, { page: 1, size: 1, viewer: user }),
    store.races.countWins(scope, user),
  ]);
  if (scores.size === 0 && !standings.viewer && racesWon === 0)
    throw new Refused({ code: 'no-scores', user });
  return sumScores(scores);
}

export async function removeMemberScores(context: Context, user: string): Promise<void> {
  const { store, origin, actor } = context;
  // This refuses a user who has been erased since the question was asked, whose id must not come back.
  await loadMemberTotals(context, user);
  await store.scoreRemoval.recordCleared(origin.scope, user, actor.at);
  await closeChallenges(context, user);
  await eraseScores(store, origin.scope, user);
  scheduleSolvers(store, origin.scope, actor.at);
}

export async function countRankedPlayers(context: Context): Promise<number> {
  checkManager(context);
  const { store, origin } = context;
  return (await store.rankings.loadAllTime(origin.scope, { page: 1, size: 1, viewer: origin.user })).players;
}

export async function resetScores(context: Context): Promise<void> {
  checkManager(context);
  const { store, origin, actor } = context;
  await retryOnConflict(async () => checkWritten(await store.scoreRemoval.reset(origin, actor.at)));
  scheduleSolvers(store, origin.scope, actor.at);
}
