// Erasing a player or a server. Every step is safe to repeat, so one that is cut short is simply run again.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseSetup, unlessDamaged } from '../store/game-records.ts';
import { type Scope, serverScope, userScope } from '../store/keys.ts';
import type { GameSetup, Solve } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Trace } from '../store/traces.ts';
import { isFormer, newAlias } from './former-players.ts';
import { earnersOf } from './scoring.ts';

const MAX_PASSES = 20;
/** Time for a friend's press, which read a game before a pass changed it, to write what it had read. */
const SETTLE_MS = 250;

/** `pass` returns whether it found anything. Two passes are usual. */
async function untilNothingIsLeft(pass: () => Promise<boolean>): Promise<void> {
  for (let left = MAX_PASSES; left > 0; left--) {
    if (!(await pass())) return;
    await sleep(SETTLE_MS);
  }
  throw new Error(`An erasure still found data after ${MAX_PASSES} passes`);
}

/** A solve stays, under an alias, if anyone else's score rests on it. */
function without(solve: Solve, user: string, alias: string): Solve | undefined {
  if (earnersOf(solve).every((credit) => credit.user === user)) return undefined;
  const players = Object.entries(solve.players).map(([id, pushes]) => [id === user ? alias : id, pushes]);
  return { ...solve, players: Object.fromEntries(players) };
}

/** Returns whether there was anything to remove. */
async function scorePass(store: Store, scope: Scope, user: string, alias: string): Promise<boolean> {
  const solves = await store.scores.solves(scope, ({ players }) => Object.hasOwn(players, user));
  const replaced = solves.map((stored) => ({ ...stored, replacement: without(stored.solve, user, alias) }));
  return !(await store.scoreRemoval.removePlayer(scope, user, replaced)) || solves.length > 0;
}

/** Takes a player off a server's boards. Their progress, which is their own, stays. */
export function removeScores(store: Store, scope: Scope, user: string): Promise<void> {
  const alias = newAlias();
  return untilNothingIsLeft(() => scorePass(store, scope, user, alias));
}

/** A game goes with its starter, unless it is everyone's and someone else has moved in it. */
async function ownGameIn({ kind, id, fields }: Trace, user: string): Promise<GameSetup | undefined> {
  const setup = kind === 'game' && (await unlessDamaged(() => parseSetup(id, fields.setup ?? null)));
  if (!setup) return undefined;
  const hasOthers = Object.keys(fields).some((name) => name.startsWith('actor:') && name !== `actor:${user}`);
  const isTheirs =
    setup.mode === 'together'
      ? !hasOthers && (setup.starter === user || isFormer(setup.starter))
      : setup.starter === user;
  return isTheirs ? setup : undefined;
}

async function tracePass(store: Store, scope: Scope, user: string, alias: string): Promise<boolean> {
  // What they drew bears their name. What they imported is others' work, and stays with the server.
  for (const { id, owner, file } of (await store.packs.index(scope)).packs)
    if (owner === user && !file) await store.packs.remove(scope, id);

  const { shared, ownKeys } = await store.traces.find(scope, user);
  for (const trace of shared) {
    const setup = await ownGameIn(trace, user);
    if (setup) await store.games.drop(scope, { id: trace.id, setup }, Number(trace.fields.revision));
    else await store.traces.anonymise(scope, trace, user, alias);
  }
  await store.traces.delete(ownKeys);
  return shared.length + ownKeys.length > 0;
}

export async function eraseFromServers(store: Store, scopes: readonly Scope[], user: string): Promise<void> {
  // An alias for each server, so that nothing links them.
  const aliases = scopes.map((scope) => [scope, newAlias()] as const);
  await untilNothingIsLeft(async () => {
    const found: boolean[] = [];
    // The games go first, since a win could bring the player back from their history.
    for (const [scope, alias] of aliases)
      found.push(await tracePass(store, scope, user, alias), await scorePass(store, scope, user, alias));
    return found.includes(true);
  });
  for (const scope of scopes) {
    await store.outbox.deliverAll(scope);
    await store.retention.part(scope, user);
  }
}

async function eraseScope(store: Store, scope: Scope): Promise<void> {
  await store.traces.deleteScope(scope);
  await store.retention.close(scope);
}

export async function eraseUser(store: Store, user: string): Promise<void> {
  await store.retention.beginErasure(user);
  await eraseFromServers(store, (await store.retention.serversOf(user)).map(serverScope), user);
  await store.outbox.drain(userScope(user));
  await eraseScope(store, userScope(user));
}

export async function eraseServer(store: Store, scope: Scope): Promise<void> {
  await store.outbox.drain(scope);
  for (const user of await store.retention.playersOf(scope)) {
    // An idle player's own data may have been kept for this server's sake.
    await store.retention.watch(userScope(user), 0);
    await store.retention.part(scope, user);
  }
  await eraseScope(store, scope);
}
