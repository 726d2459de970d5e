// What any member can do with an event.

import type { EventTotals, StoredEvent } from '../../model/events.ts';
import type { RankingPage } from '../../model/scores.ts';
import type { Context } from '../context.ts';
import { loadNames, type Names } from '../names.ts';
import type { StartedGame } from '../play/seat-game.ts';
import { startAfresh } from '../play/start.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import { PAGE_SIZE } from '../scores/leaderboards.ts';
import { findNextEventLevel, loadEventPack } from './event-levels.ts';
import { loadRunningEvent } from './running-event.ts';

export interface Standings {
  readonly event: StoredEvent;
  readonly packName: string | undefined;
  readonly isRunning: boolean;
  readonly page: RankingPage<EventTotals>;
  readonly names: Names;
}

/** Of the running event, or else of the last. */
export async function loadStandings(context: Context, number: number): Promise<Standings> {
  const { store, origin, actor } = context;
  const [event, page] = await Promise.all([
    store.events.load(origin.scope),
    store.rankings.loadEvent(origin.scope, { page: number, size: PAGE_SIZE, viewer: origin.user }),
  ]);
  if (!event) throw new Refused({ code: 'no-event' });
  const users = page.rows.map(({ user }) => user);
  const [pack, names] = await Promise.all([
    loadEventPack(context, origin.scope, event),
    loadNames(context, users),
  ]);
  return { event, packName: pack.name, isRunning: !event.isClosed && actor.at < event.endsAt, page, names };
}

/** Opens the caller's next level. Moves from before the event would not count, so they go behind a restart. */
export const playEvent = queued(async (context: Context, id: string): Promise<StartedGame> => {
  const { store, origin, actor } = context;
  const running = await loadRunningEvent(store, origin.scope, actor.at);
  if (running?.event.id !== id) throw new Refused({ code: 'event-over' });
  const level = await findNextEventLevel(context, running.event);
  return startAfresh(context, { level }, ({ event }) => event?.hasOldMoves === false);
});
