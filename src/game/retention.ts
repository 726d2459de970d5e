// How long data is kept. A server that has the bot keeps its data, and its players' own, for good.
import { isServerScope, ownerOfScope, type Scope, serverScope } from '../store/keys.ts';
import type { Store } from '../store/store.ts';
import { DAY_MS } from './calendar.ts';
import { eraseFromServers, eraseServer, eraseUser } from './erasing.ts';

const REMOVED_MS = 30 * DAY_MS;
const IDLE_MS = 365 * DAY_MS;

/** The servers that the bot is in, as this process's connection to Discord knows them. */
export interface Roster {
  readonly servers: ReadonlySet<string>;
  /** Whether this process would be told of the server. Given users' ids, it shares them out among the processes. */
  covers(server: string): boolean;
}

function isGone({ servers, covers }: Roster, scope: Scope): boolean {
  const server = ownerOfScope(scope);
  return covers(server) && !servers.has(server);
}

export function noteMembership(store: Store, server: string, isMember: boolean, now: number): Promise<void> {
  return store.retention.mark(isMember ? 'installed' : 'removed', [serverScope(server)], now);
}

/** Catches up with what happened while the bot or Redis was away. A removal counts from when it is learned of. */
export async function reconcile({ retention }: Store, roster: Roster, now: number): Promise<void> {
  const known = new Set(await retention.installed());
  const gone = [...known].filter((scope) => isGone(roster, scope));
  await Promise.all([
    retention.mark('removed', gone, now),
    retention.mark(
      'installed',
      [...roster.servers].map(serverScope).filter((scope) => !known.has(scope)),
      now,
    ),
  ]);
}

async function expireUser(store: Store, scope: Scope): Promise<void> {
  const user = ownerOfScope(scope);
  const servers = (await store.retention.serversOf(user)).map(serverScope);
  const tenures = await Promise.all(servers.map((server) => store.retention.tenureOf(server)));
  const lapsed = servers.filter((_, at) => tenures[at] === 'unannounced');
  if (lapsed.length === servers.length) return eraseUser(store, user);
  await eraseFromServers(store, lapsed, user);
  await store.retention.unwatch(scope);
}

async function expireIdle(store: Store, scope: Scope, since: number): Promise<void> {
  // A long sweep may be overtaken by play.
  if (((await store.retention.lastPlayed(scope)) ?? Infinity) > since) return;
  if (!isServerScope(scope)) await expireUser(store, scope);
  else if ((await store.retention.tenureOf(scope)) === 'unannounced') await eraseServer(store, scope);
  else await store.retention.unwatch(scope);
}

/** Erases what is due, and finishes erasures that a crash cut short. One failure holds up no other. */
export async function eraseExpired(
  store: Store,
  roster: Roster,
  now: number,
  { signal, reportFault }: { signal: AbortSignal; reportFault: (error: unknown) => void },
): Promise<void> {
  const each = async <T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> => {
    for (const item of items) if (!signal.aborted) await work(item).catch(reportFault);
  };
  await each((await store.retention.erasures()).filter(roster.covers), (user) => eraseUser(store, user));
  await each(await store.retention.removedBy(now - REMOVED_MS), async (scope) => {
    if (isGone(roster, scope)) await eraseServer(store, scope);
  });
  await each(await store.retention.idleSince(now - IDLE_MS), async (scope) => {
    if (roster.covers(ownerOfScope(scope))) await expireIdle(store, scope, now - IDLE_MS);
  });
}
