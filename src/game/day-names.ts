// What players call a day, or its puzzle.
import { addDays, readDay } from './calendar.ts';
import { DAILY, packKey } from './catalogue.ts';
import type { Day } from './types.ts';

const DAYS_BACK = new Map([
  ...['today', '今天', '今日'].map((word) => [word, 0] as const),
  ...['yesterday', '昨天', '昨日'].map((word) => [word, 1] as const),
  ...['tomorrow', '明天', '明日'].map((word) => [word, -1] as const),
]);

export const namesDay = (text: string): boolean =>
  DAYS_BACK.has(packKey(text)) || readDay(text) !== undefined;

export function dayMeant(text: string, today: Day): Day | undefined {
  const back = DAYS_BACK.get(packKey(text));
  return back === undefined ? readDay(text) : addDays(today, -back);
}

/** The part of `daily 2026-12-25` or `daily yesterday` that names the day. `daily` alone is today's. */
export function dailyIn(text: string): string | undefined {
  const [first, ...rest] = packKey(text).split(' ');
  const day = rest.join(' ') || 'today';
  return first === DAILY && namesDay(day) ? day : undefined;
}
