// What a player can look up of their daily puzzles, or show to others.
import type { Difficulty } from '../engine/types.ts';
import type { DailyWin, Day } from '../store/records.ts';
import { addDays, endOf, streakOf } from './calendar.ts';
import type { Context } from './context.ts';
import { dayNamed, difficultyOn, firstWinOf, levelOn, todayIn } from './daily.ts';
import { Refused } from './refusal.ts';
import type { LevelRecord } from './types.ts';

export interface DayChoice {
  readonly day: Day;
  readonly daysAgo: number;
  readonly difficulty: Difficulty;
  readonly stars: number;
}

/** The latest days that match what has been typed, or the one day that it names. */
export async function suggestDays(context: Context, typed: string, limit: number): Promise<DayChoice[]> {
  const here = await todayIn(context);
  const recent = Array.from({ length: limit }, (_, back) => addDays(here.today, -back));
  let days = recent.filter((day) => day.includes(typed.trim()));
  try {
    if (days.length === 0) days = [dayNamed(typed, here)];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
  return Promise.all(
    days.map(async (day) => ({
      day,
      daysAgo: recent.indexOf(day),
      difficulty: difficultyOn(day),
      stars: (await firstWinOf(context, day))?.stars ?? 0,
    })),
  );
}

async function ownWin(context: Context, day: Day): Promise<DailyWin> {
  const win = await firstWinOf(context, day);
  if (!win) throw new Refused({ code: 'daily-unsolved', day });
  return win;
}

/** All that a result may tell while others are still to play. */
export interface Boast {
  readonly day: Day;
  readonly win: DailyWin;
  readonly par: number | undefined;
  readonly streak: number;
}

export async function boastOf(context: Context, day: Day): Promise<Boast> {
  const win = await ownWin(context, day);
  const [{ par }, days] = await Promise.all([
    levelOn(context, day),
    context.store.dailies.daysOf(context.actor.user),
  ]);
  const streak = win.isOnTime
    ? streakOf(
        days.filter((each) => each <= day),
        day,
      ).current
    : 0;
  return { day, win, par: par?.moves, streak };
}

/** The caller's first solution of a day that has ended. Other players' stay their own, as the puzzle can still be played. */
export async function ownSolution(
  context: Context,
  day: Day,
): Promise<{ record: LevelRecord; lurd: string; theme: string | undefined }> {
  const { store, origin } = context;
  const [win, { today, zone }] = await Promise.all([ownWin(context, day), todayIn(context)]);
  if (day >= today) throw new Refused({ code: 'held-back', until: endOf(day, zone) });
  const [record, solve, { theme }] = await Promise.all([
    levelOn(context, day),
    store.scores.solve(origin.scope, win.solve),
    store.users.taste(origin.user),
  ]);
  if (!solve) throw new Refused({ code: 'daily-unsolved', day });
  return { record, lurd: solve.lurd, theme };
}
