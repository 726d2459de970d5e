// Which level a date has, and opening it.
import type { Difficulty } from '../../engine/types.ts';
import type { Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import { dailySource } from '../levels/level-kinds.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import type { Services } from '../services.ts';
import { addDays, dayAt, dayEnd, daysBetween, weekday } from './calendar.ts';
import { parseDailyName, parseDayName } from './day-names.ts';

/** From Monday to Sunday. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];
const FIRST_DAY = '2020-01-01';

export const dailyDifficulty = (day: Day): Difficulty => WEEK[weekday(day) - 1] as Difficulty;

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
    store.dailies.saveLevel(day, await randomLevels.generateDaily(day, dailyDifficulty(day)))
  );
}

/** Records that the caller has opened a puzzle, and returns it as they will play it. */
export async function openDaily(context: Context, text: string | undefined): Promise<LevelRecord> {
  const { store, origin } = context;
  const here = await loadToday(context);
  const day = resolveDay(text, here);
  const [level, first] = await Promise.all([
    loadOrCreateDaily(context, day),
    store.dailies.loadFirstWin(origin, day),
  ]);
  if (day === here.today) {
    await indexUser(context);
    await store.dailies.recordOpened(origin, day);
  }
  const wasBegun = daysBetween(day, here.today) === 1 && (await store.dailies.wasOpened(origin, day));
  return { ...level, source: { kind: 'daily', day, begunOn: wasBegun ? day : here.today, first } };
}

/** Solutions of a daily puzzle are held back until its day ends here. Returns that time, if it is still to come. */
export async function findHeldUntil(context: Context, level: LevelRecord): Promise<number | undefined> {
  const daily = dailySource(level);
  if (!daily) return undefined;
  const { today, zone } = await loadToday(context);
  return daily.day < today ? undefined : dayEnd(daily.day, zone);
}
