// The daily puzzle: which level a date has, and what a win of it counts for.
import type { Difficulty } from '../engine/types.ts';
import type { DailyOutcome, DailySource, DailyWin, Day, Result } from '../store/records.ts';
import { addDays, dayAt, daysFrom, endOf, streakOf, weekdayOf } from './calendar.ts';
import { type Context, notePresence, type Services } from './context.ts';
import { dailyIn, dayMeant } from './day-names.ts';
import { Refused } from './refusal.ts';
import type { LevelRecord } from './types.ts';

/** From Monday to Sunday. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
const FIRST_DAY = '2020-01-01';
/** Older puzzles earn no points, since there are thousands of them. */
export const RANKED_DAYS = 7;

export const difficultyOn = (day: Day): Difficulty => WEEK[weekdayOf(day) - 1] as Difficulty;

export const dailyOf = ({ source }: Pick<LevelRecord, 'source'>): DailySource | undefined =>
  source?.kind === 'daily' ? source : undefined;

interface Today {
  readonly today: Day;
  readonly zone: string;
}

export async function todayIn({ store, origin, actor }: Context): Promise<Today> {
  const { zone } = await store.servers.settings(origin.scope);
  return { zone, today: dayAt(actor.at, zone) };
}

/** The day that was asked for, which must have begun here. With no text it is today. */
export function dayNamed(text: string | undefined, { today, zone }: Today): Day {
  if (text === undefined) return today;
  const day = dayMeant(dailyIn(text) ?? text, today);
  if (!day) throw new Refused({ code: 'bad-date', text, today });
  if (day < FIRST_DAY) throw new Refused({ code: 'before-first-daily', first: FIRST_DAY });
  if (day > today)
    throw new Refused({ code: 'future-daily', day, today, opensAt: endOf(addDays(day, -1), zone) });
  return day;
}

/** A date's level. It is stored when first asked for, so no later change to the generator can alter it. */
export async function levelOn({ store, dealer }: Services, day: Day): Promise<LevelRecord> {
  return (
    (await store.dailies.level(day)) ??
    store.dailies.deal(day, await dealer.makeDaily(day, difficultyOn(day)))
  );
}

/** The caller's first win here of a day's puzzle. */
export const firstWinOf = ({ store, origin }: Context, day: Day): Promise<DailyWin | undefined> =>
  store.dailies.firstWin(origin.scope, day, origin.user);

/** The level as the caller is about to play it. */
export async function openDaily(context: Context, text: string | undefined): Promise<LevelRecord> {
  const { store, origin } = context;
  const here = await todayIn(context);
  const day = dayNamed(text, here);
  const [level, first] = await Promise.all([levelOn(context, day), firstWinOf(context, day)]);
  if (day === here.today) {
    await notePresence(context);
    await store.dailies.noteOpened(origin.scope, day, origin.user);
  }
  const isBegun =
    daysFrom(day, here.today) === 1 && (await store.dailies.wasOpened(origin.scope, day, origin.user));
  return { ...level, source: { kind: 'daily', day, begunOn: isBegun ? day : here.today, first } };
}

/** When the day of a level ends here, if it is a daily puzzle and that is still to come. */
export async function heldUntil(
  context: Context,
  level: Pick<LevelRecord, 'source'>,
): Promise<number | undefined> {
  const daily = dailyOf(level);
  if (!daily) return undefined;
  const { today, zone } = await todayIn(context);
  return daily.day < today ? undefined : endOf(daily.day, zone);
}

/** A puzzle that was opened on its day may be finished until the next day ends. */
export const isOnTime = ({ day, begunOn }: DailySource, today: Day): boolean =>
  today <= day || (begunOn <= day && daysFrom(day, today) === 1);

/** What the caller's win of a daily puzzle counts for. `solve` is the id that it would be stored under. */
export async function judgeDailyWin(
  context: Context,
  daily: DailySource,
  win: Result & Pick<DailyWin, 'solve'>,
  today: Day,
): Promise<DailyOutcome> {
  const { store, origin, actor } = context;
  const { day } = daily;
  const earlier = await firstWinOf(context, day);
  if (earlier || daysFrom(day, today) > RANKED_DAYS) return { first: earlier, isFirst: false };

  const first = { ...win, isOnTime: isOnTime(daily, today) };
  if (!first.isOnTime) return { first, isFirst: true };
  const [own, server] = (
    await Promise.all([store.dailies.daysOf(origin.user), store.dailies.daysIn(origin.scope)])
  ).map((days) => streakOf([...days, day], today).current) as [number, number];
  return { first, isFirst: true, streaks: { own, server: actor.server === undefined ? undefined : server } };
}
