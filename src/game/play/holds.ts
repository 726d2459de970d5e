// While others still compete on a level, its solutions are held back: replays, reviews, exports and Show solution.

import type { LevelRecord } from '../../model/levels.ts';
import type { Scope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { dayAt, dayEnd } from '../daily/calendar.ts';
import { findEventOf, loadRunningEvent } from '../events/running-event.ts';
import { dailySource, raceSource } from '../levels/level-kinds.ts';
import { Refused } from '../refusal.ts';

export interface Hold {
  readonly reason: 'daily' | 'event' | 'race';
  readonly until: number;
}

/** A daily or an event's level is known by its board, so that a member's copy gives nothing away. */
export type HoldFinder = (level: Pick<LevelRecord, 'id' | 'source'>) => Hold | undefined;

/** For many levels at once. It holds a race's level for the full time, even if the race has ended early. */
export async function loadHolds(store: Store, scope: Scope, now: number): Promise<HoldFinder> {
  const { db } = store;
  const [{ zone }, running] = await Promise.all([
    store.servers.loadSettings(scope),
    loadRunningEvent(store, scope, now),
  ]);
  const today = dayAt(now, zone);
  const puzzle = await db.ifAvailable(db.keys.dailies(), () => store.dailies.loadLevel(today));
  return (level) => {
    const [event, race] = [findEventOf(running, level), raceSource(level)];
    const day = level.id === puzzle?.id ? today : dailySource(level)?.day;
    if (event) return { reason: 'event', until: event.endsAt };
    if (race && now < race.endsAt) return { reason: 'race', until: race.endsAt };
    return day && day >= today ? { reason: 'daily', until: dayEnd(day, zone) } : undefined;
  };
}

export async function findHold(
  { store, origin, actor }: Context,
  level: LevelRecord,
): Promise<Hold | undefined> {
  const race = raceSource(level);
  if (race && (await store.races.load(origin.scope, race.race))?.isClosed) return undefined;
  return (await loadHolds(store, origin.scope, actor.at))(level);
}

export async function checkNotHeld(context: Context, level: LevelRecord): Promise<void> {
  const hold = await findHold(context, level);
  if (hold) throw new Refused({ code: 'held-back', ...hold });
}
