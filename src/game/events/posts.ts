// What an event does by itself: it is announced, closes at its end, passes on its role, and posts its podium.
// Every step is safe to repeat.

import type { StoredEvent } from '../../model/events.ts';
import { type Scope, scopeOwner } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { CLAIM_MS, type Poster, postOnce, RETRY_REFUSED_MS } from '../posts/post-once.ts';
import type { Roles } from '../posts/roles.ts';
import type { Services } from '../services.ts';
import { type EventPack, loadEventPack } from './event-levels.ts';
import { loadPodium, type Podium } from './podium.ts';

/** An announcement, or with a `podium` the results. */
export interface EventPost {
  readonly event: StoredEvent;
  readonly pack: EventPack;
  readonly podium?: Podium;
}

export interface EventPosters {
  readonly event: Poster<EventPost>;
  readonly roles: Roles;
}

/** Of its announcement, or once it is closed, of its podium. */
export const eventPostName = ({ id, isClosed }: StoredEvent): string =>
  `event ${id} ${isClosed ? 'end' : 'start'}`;

/** The holder is recorded before the role is given, so that no crash leaves one whom the next winner cannot replace. */
async function passRole(
  { events, rankings }: Store,
  roles: Roles,
  scope: Scope,
  role: string,
): Promise<NonNullable<StoredEvent['roleResult']>> {
  const [winner] = (await rankings.loadEvent(scope, { page: 1, size: 1, viewer: '' })).rows;
  if (!winner) return 'no-winner';
  await events.saveRoleHolder(scope, role, winner.user);
  const problem = await roles.give(scopeOwner(scope), role, winner.user);
  if (problem) return problem;
  for (const holder of await events.loadRoleHolders(scope)) {
    if (holder.role !== role || holder.user === winner.user) continue;
    if (!(await roles.take(scopeOwner(scope), role, holder.user)))
      await events.deleteRoleHolder(scope, role, holder.user);
  }
  return 'given';
}

async function forgetEarlierPosts({ posts }: Store, scope: Scope, { id }: StoredEvent): Promise<void> {
  for (const [name, post] of await posts.loadAll(scope))
    if (name.startsWith('event ') && !name.startsWith(`event ${id} `)) await posts.replace(scope, name, post);
}

/** Takes Play off the announcement of an event that has ended. */
async function closeAnnouncement(
  services: Services,
  poster: Poster<EventPost>,
  scope: Scope,
  event: StoredEvent,
): Promise<void> {
  const { posts } = services.store;
  const name = eventPostName({ ...event, isClosed: false });
  const post = await posts.load(scope, name);
  if (!post?.message) return;
  await poster.edit({ event, pack: await loadEventPack(services, scope, event) }, post.channel, post.message);
  await posts.replace(scope, name, post, { ...post, message: undefined });
}

/** Does what is due, and returns when something next is. */
export async function advanceEvent(
  services: Services,
  posters: EventPosters,
  scope: Scope,
  now: number,
): Promise<number | undefined> {
  const { store, onError } = services;
  const stored = await store.events.load(scope);
  if (!stored) return undefined;
  if (!stored.isClosed && now >= stored.endsAt) await store.events.close(scope, stored);
  let event = { ...stored, isClosed: stored.isClosed || now >= stored.endsAt };
  if ((await store.retention.loadInstallState(scope)) === 'removed') return now + RETRY_REFUSED_MS;

  // The podium does not wait for a role that Discord has not answered about.
  const { id, role, isClosed } = event;
  if (isClosed && role && !event.roleResult) {
    const roleResult = await passRole(store, posters.roles, scope, role).catch(
      (error: unknown) => void onError(error),
    );
    if (roleResult) await store.events.saveRoleResult(scope, id, roleResult);
    event = { ...event, roleResult };
  }

  const load = async (): Promise<EventPost> => {
    const pack = await loadEventPack(services, scope, event);
    return { event, pack, podium: isClosed ? await loadPodium(services, scope, event, pack) : undefined };
  };
  const post = { scope, name: eventPostName(event), channel: event.channel.id, load };
  const retryAt = await postOnce(store, posters.event, post, now);
  await forgetEarlierPosts(store, scope, event);
  if (!isClosed) return Math.min(event.endsAt, retryAt ?? Infinity);
  await closeAnnouncement(services, posters.event, scope, event);
  return role && !event.roleResult ? now + CLAIM_MS : retryAt;
}
