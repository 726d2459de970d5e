import type { DailyWin, Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Measure, RankingPage, Totals } from '../../model/scores.ts';
import type { Context } from '../context.ts';
import { addDays, computeStreak, dayEnd, weekStart } from '../daily/calendar.ts';
import { isDayName, parseDailyName } from '../daily/day-names.ts';
import { loadToday, resolveDay } from '../daily/puzzles.ts';
import { levelName } from '../levels/catalogue.ts';
import { dailySource, levelKind } from '../levels/level-kinds.ts';
import { parseRandomName } from '../levels/random-levels.ts';
import { loadNames, type Names } from '../names.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { loadSeatedGames } from '../play/load.ts';
import { Refused } from '../refusal.ts';
import { sumScores } from './scoring.ts';

export const PAGE_SIZE = 10;

/** A daily with no `day` is today's. `level` is an id. */
export type LeaderboardView =
  | { readonly kind: 'all' | 'week' }
  | { readonly kind: 'daily'; readonly day?: Day }
  | { readonly kind: 'level'; readonly level: string };

type Rankings =
  | { readonly kind: 'all'; readonly page: RankingPage<Totals> }
  | { readonly kind: 'week'; readonly page: RankingPage<{ stars: number }>; readonly endsAt: number }
  | {
      readonly kind: 'daily';
      readonly page: RankingPage<DailyWin>;
      readonly day: Day;
      /** Absent once the day has ended. */
      readonly endsAt: number | undefined;
      readonly streak: number;
      readonly hasSolved: boolean;
      /** Whether the day counts for the server's streak. It still does when its results have been removed. */
      readonly wasSolved: boolean;
    }
  | {
      readonly kind: 'level';
      readonly record: LevelRecord;
      /** The record in moves. */
      readonly fewest: number | undefined;
      readonly pages: Readonly<Record<Measure, RankingPage<{ count: number }>>>;
    };

export type Leaderboard = Rankings & { readonly names: Names };

/** The view of a level that is named, or else of the one that the caller is playing. */
export async function findLevelView(base: Context, text: string | undefined): Promise<LeaderboardView> {
  const context = await withServerPacks(base);
  if (text !== undefined && !context.catalogue.tryFind(text)) {
    if (parseDailyName(text) || isDayName(text))
      return { kind: 'daily', day: resolveDay(text, await loadToday(context)) };
    if (parseRandomName(text)) throw new Refused({ code: 'unranked-level', level: text });
  }
  const record =
    text === undefined
      ? (await loadSeatedGames(context))[0]?.setup.level
      : context.catalogue.find(text, await loadProgress(context));
  if (!record) throw new Refused({ code: 'name-a-level' });
  if (!levelKind(record).isRanked) throw new Refused({ code: 'unranked-level', level: levelName(record) });
  const daily = dailySource(record);
  return daily ? { kind: 'daily', day: daily.day } : { kind: 'level', level: record.id };
}

async function loadRankings(context: Context, view: LeaderboardView, page: number): Promise<Rankings> {
  const { store, catalogue, origin } = context;
  const { rankings, dailies } = store;
  const { scope, user: viewer } = origin;
  const request = { page, size: PAGE_SIZE, viewer };

  switch (view.kind) {
    case 'all':
      return { kind: 'all', page: await rankings.loadAllTime(scope, request) };
    case 'week': {
      const { today, zone } = await loadToday(context);
      const monday = weekStart(today);
      const endsAt = dayEnd(addDays(monday, 6), zone);
      return { kind: 'week', page: await rankings.loadWeek(scope, monday, request), endsAt };
    }
    case 'daily': {
      const here = await loadToday(context);
      const day = resolveDay(view.day, here);
      const [results, days, own] = await Promise.all([
        rankings.loadDaily(scope, day, request),
        dailies.loadDays(scope),
        dailies.loadFirstWin(origin, day),
      ]);
      return {
        kind: 'daily',
        page: results,
        day,
        endsAt: day === here.today ? dayEnd(day, here.zone) : undefined,
        streak: computeStreak(days, here.today).current,
        hasSolved: own !== undefined,
        wasSolved: days.includes(day),
      };
    }
    case 'level': {
      const record = catalogue.levels.find(({ id }) => id === view.level);
      if (!record) throw new Refused({ code: 'name-a-level' });
      const half = { ...request, size: PAGE_SIZE / 2 };
      const [moves, pushes, [standing]] = await Promise.all([
        rankings.loadFewest(scope, record.id, 'moves', half),
        rankings.loadFewest(scope, record.id, 'pushes', half),
        rankings.loadStandings(scope, [record.id], viewer),
      ]);
      return {
        kind: 'level',
        record: catalogue.withCurrentPar(record),
        fewest: standing?.record,
        pages: { moves, pushes },
      };
    }
  }
}

export async function loadLeaderboard(
  context: Context,
  view: LeaderboardView,
  page: number,
): Promise<Leaderboard> {
  const rankings = await loadRankings(context, view, page);
  const pages = rankings.kind === 'level' ? Object.values(rankings.pages) : [rankings.page];
  const users = pages.flatMap(({ rows }) => rows.map(({ user }) => user));
  return { ...rankings, names: await loadNames(context, users) };
}

/** A player's best scores from every server and direct message, added up. */
export async function loadOwnTotals({ store, actor }: Context): Promise<Totals> {
  return sumScores(await store.users.loadProgress(actor.user));
}
