// What a player can look up about their daily puzzles, or show to others.

import type { Difficulty, Level } from '../../engine/types.ts';
import type { DailyWin, Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { withIndexedUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { addDays, computeStreak, dayEnd } from './calendar.ts';
import { dailyDifficulty, loadOrCreateDaily, loadToday, resolveDay } from './puzzles.ts';

interface DaySuggestion {
  readonly day: Day;
  readonly daysAgo: number;
  readonly difficulty: Difficulty;
  readonly stars: number;
}

/** The latest days that match what has been typed, or the one day that it names. */
export async function suggestDays(context: Context, typed: string, limit: number): Promise<DaySuggestion[]> {
  const here = await loadToday(context);
  const recent = Array.from({ length: limit }, (_, back) => addDays(here.today, -back));
  let days = recent.filter((day) => day.includes(typed.trim()));
  try {
    if (days.length === 0) days = [resolveDay(typed, here)];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
  return Promise.all(
    days.map(async (day) => ({
      day,
      daysAgo: recent.indexOf(day),
      difficulty: dailyDifficulty(day),
      stars: (await context.store.dailies.loadFirstWin(context.origin, day))?.stars ?? 0,
    })),
  );
}

async function loadOwnWin({ store, origin }: Context, day: Day): Promise<DailyWin> {
  const win = await store.dailies.loadFirstWin(origin, day);
  if (!win) throw new Refused({ code: 'daily-unsolved', day });
  return win;
}

/** A result without its moves, which is safe to show while others still play the puzzle. */
export interface ShareableResult {
  readonly day: Day;
  readonly win: DailyWin;
  readonly par: number | undefined;
  readonly streak: number;
}

/** Passes the caller's result to `post`, once for each day. If that fails, they can share it again. */
export async function shareResult(
  context: Context,
  day: Day,
  post: (result: ShareableResult) => Promise<void>,
): Promise<void> {
  const { store, origin } = context;
  const win = await loadOwnWin(context, day);
  const [{ par }, days] = await Promise.all([
    loadOrCreateDaily(context, day),
    store.dailies.loadStreakDays(origin.user),
  ]);
  const upToDay = days.filter((each) => each <= day);
  const streak = win.isOnTime ? computeStreak(upToDay, day).current : 0;
  if (!(await withIndexedUser(context, () => store.dailies.markShared(origin, day))))
    throw new Refused({ code: 'already-shared' });
  try {
    await post({ day, win, par: par?.moves, streak });
  } catch (error) {
    await store.dailies.unmarkShared(origin, day);
    throw error;
  }
}

export interface DailySolution {
  readonly record: LevelRecord;
  readonly level: Level;
  readonly lurd: string;
  readonly theme: string | undefined;
}

/** The caller's first solution of a day that has ended. Other players' stay hidden, as the puzzle can still be played. */
export async function loadDailySolution(context: Context, day: Day): Promise<DailySolution> {
  const { store, origin } = context;
  const [win, { today, zone }] = await Promise.all([loadOwnWin(context, day), loadToday(context)]);
  if (day >= today) throw new Refused({ code: 'held-back', reason: 'daily', until: dayEnd(day, zone) });
  const [record, solve, { theme }] = await Promise.all([
    loadOrCreateDaily(context, day),
    store.scores.loadSolve(origin.scope, win.solve),
    store.users.loadPreferences(origin.user),
  ]);
  if (!solve) throw new Refused({ code: 'daily-unsolved', day });
  return { record, level: parseStoredLevel(record), lurd: solve.lurd, theme };
}
