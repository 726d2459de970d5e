import { addDays, endOf, mondayOf, streakOf } from './calendar.ts';
import { nameOf } from './catalogue.ts';
import { type Context, seatedGames } from './context.ts';
import { dailyOf, dayNamed, firstWinOf, todayIn } from './daily.ts';
import { dailyIn, namesDay } from './day-names.ts';
import { orderIn } from './dealer.ts';
import { progressOf, withServerPacks } from './library.ts';
import { Refused } from './refusal.ts';
import { rateNewPars } from './standings.ts';
import type { DailyWin, Day, LevelRecord, Measure, Page, Totals } from './types.ts';

const PAGE_SIZE = 10;

/** A daily with no `day` is today's. `level` is an id. */
export type View =
  | { readonly kind: 'all' | 'week' }
  | { readonly kind: 'daily'; readonly day?: Day | undefined }
  | { readonly kind: 'level'; readonly level: string };

export type Leaderboard =
  | { readonly kind: 'all'; readonly page: Page<Totals> }
  | { readonly kind: 'week'; readonly page: Page<{ stars: number }>; readonly endsAt: number }
  | {
      readonly kind: 'daily';
      readonly page: Page<DailyWin>;
      readonly day: Day;
      /** Absent once the day has ended. */
      readonly endsAt: number | undefined;
      readonly streak: number;
      readonly hasSolved: boolean;
    }
  | {
      readonly kind: 'level';
      readonly record: LevelRecord;
      readonly pages: Readonly<Record<Measure, Page<{ count: number }>>>;
    };

/** The view of a level that is named, or else of the one that the caller is playing. */
export async function viewOfLevel(bare: Context, text: string | undefined): Promise<View> {
  const context = await withServerPacks(bare);
  if (text !== undefined && !context.catalogue.tryFind(text, new Map())) {
    if (dailyIn(text) || namesDay(text))
      return { kind: 'daily', day: dayNamed(text, await todayIn(context)) };
    if (orderIn(text)) throw new Refused({ code: 'unranked-level', level: text });
  }
  const record =
    text === undefined
      ? (await seatedGames(context))[0]?.setup.level
      : context.catalogue.find(text, await progressOf(context));
  if (!record) throw new Refused({ code: 'name-a-level' });
  const daily = dailyOf(record);
  if (daily) return { kind: 'daily', day: daily.day };
  if (record.source) throw new Refused({ code: 'unranked-level', level: nameOf(record) });
  return { kind: 'level', level: record.id };
}

export async function leaderboard(context: Context, view: View, page: number): Promise<Leaderboard> {
  const { store, catalogue, origin } = context;
  const { rankings, dailies } = store;
  const { scope, user: viewer } = origin;
  const wish = { page, size: PAGE_SIZE, viewer };
  await rateNewPars(context);

  switch (view.kind) {
    case 'all':
      return { kind: 'all', page: await rankings.allTime(scope, wish) };
    case 'week': {
      const { today, zone } = await todayIn(context);
      const monday = mondayOf(today);
      return {
        kind: 'week',
        page: await rankings.week(scope, monday, wish),
        endsAt: endOf(addDays(monday, 6), zone),
      };
    }
    case 'daily': {
      const here = await todayIn(context);
      const day = dayNamed(view.day, here);
      const [results, days, own] = await Promise.all([
        rankings.daily(scope, day, wish),
        dailies.daysIn(scope),
        firstWinOf(context, day),
      ]);
      return {
        kind: 'daily',
        page: results,
        day,
        endsAt: day === here.today ? endOf(day, here.zone) : undefined,
        streak: streakOf(days, here.today).current,
        hasSolved: own !== undefined,
      };
    }
    case 'level': {
      const record = catalogue.levels.find(({ id }) => id === view.level);
      if (!record) throw new Refused({ code: 'name-a-level' });
      const half = { ...wish, size: PAGE_SIZE / 2 };
      const [moves, pushes] = await Promise.all([
        rankings.fewest(scope, record.id, 'moves', half),
        rankings.fewest(scope, record.id, 'pushes', half),
      ]);
      return { kind: 'level', record: { ...record, par: catalogue.parOf(record) }, pages: { moves, pushes } };
    }
  }
}
