// What a win of a daily puzzle counts for. Its stars are those of any level: see ../scores/scoring.ts.

import type { DailyOutcome, DailyWin, Day } from '../../model/daily.ts';
import type { DailySource } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import { computeStreak, daysBetween } from './calendar.ts';

/** Older puzzles earn no points, since there are thousands of them. */
export const RANKED_DAYS = 7;

export interface DailyFacts {
  readonly source: DailySource;
  readonly today: Day;
  readonly isFlawless: boolean;
  readonly earlierWin: DailyWin | undefined;
  readonly ownDays: readonly Day[];
  /** Absent in a direct message. */
  readonly serverDays: readonly Day[] | undefined;
}

/** A puzzle that was opened on its day may be finished until the next day ends. */
export const isOnTime = ({ day, begunOn }: DailySource, today: Day): boolean =>
  today <= day || (begunOn <= day && daysBetween(day, today) === 1);

export async function loadDailyFacts(
  { store, origin, actor }: Context,
  source: DailySource,
  today: Day,
  game: { readonly id: string; readonly isFlawless: boolean },
): Promise<DailyFacts> {
  const [earlierWin, ownDays, serverDays, games] = await Promise.all([
    store.dailies.loadFirstWin(origin, source.day),
    store.dailies.loadStreakDays(origin.user),
    actor.server === undefined ? undefined : store.dailies.loadDays(origin.scope),
    store.dailies.loadGames(origin, source.day),
  ]);
  // Beginning again in another channel is a restart too.
  const isFlawless = game.isFlawless && games.every((id) => id === game.id);
  return { source, today, isFlawless, earlierWin, ownDays, serverDays };
}

/** Only a player's first win is ranked, and only one that is on time counts for the day's results and streaks. */
export function decideDailyWin(facts: DailyFacts, win: Omit<DailyWin, 'isOnTime'>): DailyOutcome {
  const { source, today, isFlawless, earlierWin, ownDays, serverDays } = facts;
  if (earlierWin || daysBetween(source.day, today) > RANKED_DAYS)
    return { first: earlierWin, isFirst: false };

  const first = { ...win, isOnTime: isOnTime(source, today), ...(isFlawless && { isFlawless }) };
  if (!first.isOnTime) return { first, isFirst: true };
  const streak = (days: readonly Day[]): number => computeStreak([...days, source.day], today).current;
  return {
    first,
    isFirst: true,
    streaks: { own: streak(ownDays), server: serverDays && streak(serverDays) },
  };
}
