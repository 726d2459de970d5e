// Erasing a player or a server. Every step is safe to repeat, so an erasure that is cut short is run again.
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlias } from '../../model/alias.ts';
import type { GameSetup } from '../../model/games.ts';
import type { Solve } from '../../model/scores.ts';
import type { UserReference } from '../../store/accounts/user-data-store.ts';
import { parseSetup, unlessDamaged } from '../../store/games/game-records.ts';
import { type Scope, scopeOwner, userScope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { scheduleSolvers } from '../daily/posts.ts';
import { newAlias } from '../ids.ts';
import { isMadeBy } from '../packs/manage.ts';
import { listEarners } from '../scores/scoring.ts';
import type { Services } from '../services.ts';

const MAX_PASSES = 20;
/** Time for a friend's press, which read a game before a pass changed it, to write back what it read. */
const SETTLE_MS = 250;

/** `pass` returns whether it found anything. Two passes are usual. */
async function repeatUntilClean(pass: () => Promise<boolean>): Promise<void> {
  for (let left = MAX_PASSES; left > 0; left--) {
    if (!(await pass())) return;
    await sleep(SETTLE_MS);
  }
  throw new Error(`An erasure still found data after ${MAX_PASSES} passes`);
}

/** A solve stays, under an alias, if anyone else's score depends on it. */
function anonymiseSolve(solve: Solve | undefined, user: string, alias: string): Solve | undefined {
  if (!solve || listEarners(solve).every((credit) => credit.user === user)) return undefined;
  const players = Object.entries(solve.players).map(([id, pushes]) => [id === user ? alias : id, pushes]);
  return { ...solve, players: Object.fromEntries(players) };
}

async function eraseScoresOnce(store: Store, scope: Scope, user: string, alias: string): Promise<boolean> {
  const solves = await store.scores.loadUserSolves(scope, user);
  const replaced = solves.map((stored) => ({
    ...stored,
    replacement: anonymiseSolve(stored.solve, user, alias),
  }));
  const wasEntrant = await store.events.removeEntrant(scope, user);
  return !(await store.scoreRemoval.removePlayer(scope, user, replaced)) || solves.length > 0 || wasEntrant;
}

/** Takes a player off a server's leaderboards. Their own progress stays. */
export function eraseScores(store: Store, scope: Scope, user: string): Promise<void> {
  const alias = newAlias();
  return repeatUntilClean(() => eraseScoresOnce(store, scope, user, alias));
}

/** A game is deleted with its starter, unless someone else has moved in it. Before format 4, a solo game could have. */
function isDeletedWith(user: string, { starter }: GameSetup, { fields }: UserReference): boolean {
  const hasOthers = Object.keys(fields).some((name) => name.startsWith('actor:') && name !== `actor:${user}`);
  return !hasOthers && (starter === user || isAlias(starter));
}

/** What they drew carries their name. What they imported is other people's work, and stays with the server. */
async function eraseMadePacks(store: Store, scope: Scope, user: string): Promise<void> {
  for (const header of (await store.packs.loadIndex(scope)).packs)
    if (isMadeBy(user, header)) await store.packs.delete(scope, header.id);
}

async function eraseReferencesOnce(
  store: Store,
  scope: Scope,
  user: string,
  alias: string,
): Promise<boolean> {
  await store.userData.markIndex(scope, user);
  await eraseMadePacks(store, scope, user);
  const references = await store.userData.find(scope, user);
  for (const reference of references) {
    const { ids, fields } = reference;
    const id = ids.game;
    const setup = id && (await unlessDamaged(() => parseSetup(id, fields.setup)));
    if (setup && isDeletedWith(user, setup, reference))
      await store.seats.deleteGame(scope, { id, setup }, Number(fields.revision));
    else await store.userData.anonymise(reference, user, alias);
  }
  return (await store.userData.deleteOwnKeys(scope, user)) + references.length > 0;
}

export async function eraseFromServers(store: Store, scopes: readonly Scope[], user: string): Promise<void> {
  // A different alias for each server, so that nothing links them.
  const aliases = scopes.map((scope) => [scope, newAlias()] as const);
  await repeatUntilClean(async () => {
    const found: boolean[] = [];
    // The games come first, since a win could bring the player back from a game's history.
    for (const [scope, alias] of aliases)
      found.push(
        await eraseReferencesOnce(store, scope, user, alias),
        await eraseScoresOnce(store, scope, user, alias),
      );
    return found.includes(true);
  });
  for (const scope of scopes) {
    await store.userData.clearIndex(scope, user);
    await store.retention.unindexUser(scope, user);
    // Today's post may name them.
    if ((await store.servers.loadSettings(scope)).dailyChannel) scheduleSolvers(store, scope, 0);
  }
}

export async function eraseUser(
  { store, onError, onErased }: Services,
  user: string,
  reason = 'at their request',
): Promise<void> {
  await store.retention.beginErasure(user);
  await eraseFromServers(store, await store.retention.loadServers(user), user);
  await store.outbox.drain(userScope(user), onError);
  await store.userData.deleteUserScope(user);
  await store.retention.endErasure(userScope(user));
  onErased(`Erased a player's data, ${reason}.`);
}

export async function eraseServer(
  { store, onError, onErased }: Services,
  scope: Scope,
  reason: string,
): Promise<void> {
  await store.outbox.drain(scope, onError);
  for (const user of await store.retention.loadPlayers(scope)) {
    // An idle player's own data may have been kept only because of this server.
    await store.retention.trackIdleness(userScope(user), 0);
    await store.retention.unindexUser(scope, user);
  }
  await store.userData.deleteServerScope(scope);
  await store.schedule.deleteAll(scope);
  await store.retention.endErasure(scope);
  onErased(`Erased the data of server ${scopeOwner(scope)}, ${reason}.`);
}
