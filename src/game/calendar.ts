// Days and weeks as a time zone sees them. Arithmetic is on dates, so a day of 23 or 25 hours is still one day.
import { DateTime } from 'luxon';
import type { Day } from '../store/records.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

const dateOf = (day: Day, zone = 'UTC'): DateTime => DateTime.fromISO(day, { zone });
const dayOf = (date: DateTime): Day => date.toISODate() as Day;

export const dayAt = (at: number, zone: string): Day => dayOf(DateTime.fromMillis(at, { zone }));

export const addDays = (day: Day, days: number): Day => dayOf(dateOf(day).plus({ days }));

export const daysFrom = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** 1 for Monday, to 7. */
export const weekdayOf = (day: Day): number => dateOf(day).weekday;

export const mondayOf = (day: Day): Day => addDays(day, 1 - weekdayOf(day));

/** The first moment of the day after. Where clocks go back at 1:00, there are two midnights. */
export const endOf = (day: Day, zone: string): number =>
  Math.min(
    ...dateOf(addDays(day, 1), zone)
      .getPossibleOffsets()
      .map((midnight) => midnight.toMillis()),
  );

/** Reads a date with its year first. Any other order could be read two ways. */
export function readDay(text: string): Day | undefined {
  const typed = text.normalize('NFKC').trim();
  const match =
    /^(\d{4})(\d\d)(\d\d)$/.exec(typed) ??
    /^(\d{4}) ?[-/. 年] ?(\d\d?) ?[-/. 月] ?(\d\d?) ?[日.]?$/.exec(typed);
  const [year, month, day] = match?.slice(1).map(Number) ?? [];
  return (match && DateTime.fromObject({ year, month, day }, { zone: 'UTC' }).toISODate()) ?? undefined;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** A streak lives until a whole day is missed, so today need not be among `days` yet. */
export function streakOf(days: Iterable<Day>, today: Day): Streak {
  let [run, best] = [0, 0];
  let last: Day | undefined;
  for (const day of [...new Set(days)].sort()) {
    run = last !== undefined && daysFrom(last, day) === 1 ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  return { current: last !== undefined && daysFrom(last, today) <= 1 ? run : 0, best };
}
