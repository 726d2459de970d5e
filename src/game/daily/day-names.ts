// What players call a day, or its puzzle.

import type { Day } from '../../model/daily.ts';
import { DAILY } from '../levels/catalogue.ts';
import { normalise } from '../text.ts';
import { addDays, parseDay } from './calendar.ts';

const DAYS_BACK = new Map([
  ...['today', '今天', '今日'].map((word) => [word, 0] as const),
  ...['yesterday', '昨天', '昨日'].map((word) => [word, 1] as const),
  ...['tomorrow', '明天', '明日'].map((word) => [word, -1] as const),
]);

export const isDayName = (text: string): boolean =>
  DAYS_BACK.has(normalise(text)) || parseDay(text) !== undefined;

export function parseDayName(text: string, today: Day): Day | undefined {
  const back = DAYS_BACK.get(normalise(text));
  return back === undefined ? parseDay(text) : addDays(today, -back);
}

/** The part of `daily 2026-12-25` or `daily yesterday` that names the day. `daily` alone means today. */
export function parseDailyName(text: string): string | undefined {
  const [first, ...rest] = normalise(text).split(' ');
  const day = rest.join(' ') || 'today';
  return first === DAILY && isDayName(day) ? day : undefined;
}
