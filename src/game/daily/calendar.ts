// Days and weeks in a time zone. Arithmetic is on dates, so a day of 23 or 25 hours is still one day.

import { DateTime } from 'luxon';
import type { Day } from '../../model/daily.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

const toDateTime = (day: Day, zone = 'UTC'): DateTime => DateTime.fromISO(day, { zone });

export const dayAt = (at: number, zone: string): Day => DateTime.fromMillis(at, { zone }).toISODate() as Day;

export const addDays = (day: Day, days: number): Day => toDateTime(day).plus({ days }).toISODate() as Day;

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** 1 for Monday, to 7. */
export const weekday = (day: Day): number => toDateTime(day).weekday;

/** The Monday of a day's week. */
export const weekStart = (day: Day): Day => addDays(day, 1 - weekday(day));

/** The first moment of the next day. Where clocks go back at 1:00, there are two midnights. */
export function dayEnd(day: Day, zone: string): number {
  const midnights = toDateTime(addDays(day, 1), zone).getPossibleOffsets();
  return Math.min(...midnights.map((midnight) => midnight.toMillis()));
}

/** Parses a date with its year first. Any other order would be ambiguous. */
export function parseDay(text: string): Day | undefined {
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

/** A streak lasts until a whole day is missed, so today need not be among `days` yet. */
export function computeStreak(days: Iterable<Day>, today: Day): Streak {
  let [run, best] = [0, 0];
  let last: Day | undefined;
  for (const day of [...new Set(days)].sort()) {
    run = last !== undefined && daysBetween(last, day) === 1 ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  return { current: last !== undefined && daysBetween(last, today) <= 1 ? run : 0, best };
}
