// How long data is kept. A server that has the bot keeps its data, and its players' own, for good.

import { isServerScope, type Scope, scopeOwner, serverScope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { DAY_MS } from '../daily/calendar.ts';
import type { Services } from '../services.ts';
import { eraseFromServers, eraseServer, eraseUser } from './erase.ts';

const REMOVED_MS = 30 * DAY_MS;
const IDLE_MS = 365 * DAY_MS;
const IDLE_REASON = 'after a year without play';

/** The servers that the bot is in, as far as this process's shards know. */
export interface GuildList {
  readonly servers: ReadonlySet<string>;
  /** Whether the server belongs to this process's shards. Given users' ids, it shares them out among the processes. */
  covers(server: string): boolean;
}

function hasLeft({ servers, covers }: GuildList, scope: Scope): boolean {
  const server = scopeOwner(scope);
  return covers(server) && !servers.has(server);
}

export function recordMembership(
  store: Store,
  server: string,
  isMember: boolean,
  now: number,
): Promise<void> {
  return store.retention.saveInstallState(isMember ? 'installed' : 'removed', [serverScope(server)], now);
}

/** Catches up with what happened while the bot or Redis was down. A removal counts from when it is noticed. */
export async function syncMembership({ retention }: Store, guilds: GuildList, now: number): Promise<void> {
  const known = new Set(await retention.loadInstalled());
  const removed = [...known].filter((scope) => hasLeft(guilds, scope));
  const added = [...guilds.servers].map(serverScope).filter((scope) => !known.has(scope));
  await Promise.all([
    retention.saveInstallState('removed', removed, now),
    retention.saveInstallState('installed', added, now),
  ]);
}

async function expireUser(services: Services, scope: Scope): Promise<void> {
  const { store } = services;
  const user = scopeOwner(scope);
  const servers = await store.retention.loadServers(user);
  const states = await Promise.all(servers.map((server) => store.retention.loadInstallState(server)));
  const withoutBot = servers.filter((_, at) => states[at] === 'never');
  if (withoutBot.length === servers.length) return eraseUser(services, user, IDLE_REASON);
  await eraseFromServers(store, withoutBot, user);
  if (withoutBot.length > 0)
    services.onErased(`Erased a player's data in servers without the bot, ${IDLE_REASON}.`);
  await store.retention.stopTrackingIdleness(scope);
}

async function expireIdle(services: Services, scope: Scope, since: number): Promise<void> {
  const { retention } = services.store;
  // Someone may have played since the list of idle scopes was read.
  if (((await retention.loadLastPlayed(scope)) ?? Infinity) > since) return;
  if (!isServerScope(scope)) await expireUser(services, scope);
  else if ((await retention.loadInstallState(scope)) === 'never')
    await eraseServer(services, scope, IDLE_REASON);
  else await retention.stopTrackingIdleness(scope);
}

async function expireRemoved(services: Services, scope: Scope): Promise<void> {
  const { retention } = services.store;
  const state = await retention.loadInstallState(scope);
  if (state === 'removed') await eraseServer(services, scope, '30 days after it removed the bot');
  else if (state === 'never') await retention.forgetRemoval(scope);
}

/** Erases what is due, and finishes erasures that a crash cut short. One failure holds up no other. */
export async function eraseExpired(
  services: Services,
  guilds: GuildList,
  now: number,
  signal: AbortSignal,
): Promise<void> {
  const { retention } = services.store;
  const forEach = async <T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> => {
    for (const item of items) if (!signal.aborted) await work(item).catch(services.onError);
  };
  await forEach((await retention.loadErasures()).filter(guilds.covers), (user) =>
    eraseUser(services, user, 'finishing an erasure that was cut short'),
  );
  await forEach(await retention.findRemovedBefore(now - REMOVED_MS), async (scope) => {
    if (hasLeft(guilds, scope)) await expireRemoved(services, scope);
  });
  await forEach(await retention.findIdleSince(now - IDLE_MS), async (scope) => {
    if (guilds.covers(scopeOwner(scope))) await expireIdle(services, scope, now - IDLE_MS);
  });
}
