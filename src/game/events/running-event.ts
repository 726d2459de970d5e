// Whether a level belongs to the event that is running. It goes by the board, so a copy in another pack does too.

import type { ServerEvent } from '../../model/events.ts';
import type { Scope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';

export interface RunningEvent {
  readonly event: ServerEvent;
  readonly levelIds: ReadonlySet<string>;
}

/** For an event that has been read already, and was not closed then. */
export async function withLevelIds(
  store: Store,
  scope: Scope,
  event: ServerEvent | undefined,
  now: number,
): Promise<RunningEvent | undefined> {
  if (!event || now >= event.endsAt) return undefined;
  return { event, levelIds: await store.events.loadLevelIds(scope, event.id) };
}

export async function loadRunningEvent(
  store: Store,
  scope: Scope,
  now: number,
): Promise<RunningEvent | undefined> {
  const event = await store.events.load(scope);
  return withLevelIds(store, scope, event?.isClosed ? undefined : event, now);
}

export const findEventOf = (
  running: RunningEvent | undefined,
  level: { id: string },
): ServerEvent | undefined => (running?.levelIds.has(level.id) ? running.event : undefined);
