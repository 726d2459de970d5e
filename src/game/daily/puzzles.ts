// Which level a date has, and opening it.

import { type Difficulty, LEVEL_STYLES } from '../../engine/types.ts';
import type { Day } from '../../model/daily.ts';
import type { DailySource, LevelRecord } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import type { LevelRecipe } from '../levels/random-levels.ts';
import { withIndexedUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import type { Services } from '../services.ts';
import { addDays, computeStreak, dayAt, dayEnd, daysBetween, weekday } from './calendar.ts';
import { parseDailyName, parseDayName } from './day-names.ts';

/** From Monday to Sunday. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
const STYLED_WEEK: readonly Difficulty[] = ['easy', 'medium', 'medium', 'hard', 'hard', 'medium', 'easy'];
/** From this day on, the puzzles take the styles in turn. */
const FIRST_STYLED_DAY = '2027-03-01';
const HOUR_MS = 60 * 60_000;
const FIRST_DAY = '2020-01-01';

export const dailyDifficulty = (day: Day): Difficulty =>
  (day < FIRST_STYLED_DAY ? WEEK : STYLED_WEEK)[weekday(day) - 1] as Difficulty;

export const dailyRecipe = (day: Day): LevelRecipe => ({
  difficulty: dailyDifficulty(day),
  style:
    day < FIRST_STYLED_DAY
      ? undefined
      : LEVEL_STYLES[daysBetween(FIRST_STYLED_DAY, day) % LEVEL_STYLES.length],
});

interface Today {
  readonly today: Day;
  readonly zone: string;
}

/** The date in the server's time zone. */
export async function loadToday({ store, origin, actor }: Context): Promise<Today> {
  const { zone } = await store.servers.loadSettings(origin.scope);
  return { zone, today: dayAt(actor.at, zone) };
}

/** The day that was asked for, which must have begun here. With no text it is today. */
export function resolveDay(text: string | undefined, { today, zone }: Today): Day {
  if (text === undefined) return today;
  const day = parseDayName(parseDailyName(text) ?? text, today);
  if (!day) throw new Refused({ code: 'bad-date', text, today });
  if (day < FIRST_DAY) throw new Refused({ code: 'before-first-daily', first: FIRST_DAY });
  if (day > today)
    throw new Refused({ code: 'future-daily', day, today, opensAt: dayEnd(addDays(day, -1), zone) });
  return day;
}

/** A date's level is stored when it is first asked for, so no later change to the generator can alter it. */
export async function loadOrCreateDaily({ store, randomLevels }: Services, day: Day): Promise<LevelRecord> {
  return (
    (await store.dailies.loadLevel(day)) ??
    store.dailies.saveLevel(day, await randomLevels.generateDaily(day, dailyRecipe(day)))
  );
}

/** A puzzle as the caller will play it. */
export async function loadDaily(
  context: Context,
  text: string | undefined,
  here: Today,
): Promise<LevelRecord & { source: DailySource }> {
  const { store, origin } = context;
  const day = resolveDay(text, here);
  const [level, first, wasBegun, days] = await Promise.all([
    loadOrCreateDaily(context, day),
    store.dailies.loadFirstWin(origin, day),
    daysBetween(day, here.today) === 1 && store.dailies.wasOpened(origin, day),
    store.dailies.loadStreakDays(origin.user),
  ]);
  const earlier = days.filter((each) => each < day);
  const streak = days.includes(day) ? 0 : computeStreak(earlier, day).current;
  return {
    ...level,
    source: { kind: 'daily', day, begunOn: wasBegun ? day : here.today, zone: here.zone, streak, first },
  };
}

/** A puzzle that was opened on its day is still on time the day after. */
export const recordOpened = (context: Context, day: Day): Promise<void> =>
  withIndexedUser(context, () => context.store.dailies.recordOpened(context.origin, day));

/**
 * Makes the puzzles of the days that have begun somewhere, or will within hours, so that nobody waits for one.
 * Zones run from 12 hours behind UTC to 14 ahead.
 */
export async function prepareDailies(services: Services, now: number): Promise<void> {
  const days = new Set([0, -12, 18].map((hours) => dayAt(now + hours * HOUR_MS, 'UTC')));
  try {
    for (const day of days) await loadOrCreateDaily(services, day);
  } catch (error) {
    // A puzzle is then made when it is first asked for.
    if (!(error instanceof Refused)) throw error;
  }
}
