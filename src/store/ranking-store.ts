import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { DailyWin, Day, Measure, Score } from './records.ts';
import { STAR } from './score-scripts.ts';
import type { Script } from './script.ts';

export const MEASURES: readonly Measure[] = ['moves', 'pushes'];
const LEVELS_PER_COUNT = 250;

/**
 * Its cost grows with the logarithm of the number of players, on any page and with any ties.
 * KEYS: a sorted set, then any hash of details by user. ARGV: page from 1, page size, viewer.
 * Returns the number of players, the page (the last, if the one asked for is past it), its rows,
 * and the viewer's row or false. A row is user, score, rank, details.
 */
const RANKING_PAGE: Script = {
  name: 'sokobanRankingPage',
  onlyReads: true,
  lua: `
    local function row(user, score)
      local rank = redis.call('ZCOUNT', KEYS[1], '(' .. score, '+inf') + 1
      return { user, score, rank, KEYS[2] and redis.call('HGET', KEYS[2], user) or '' }
    end
    local players, size = redis.call('ZCARD', KEYS[1]), tonumber(ARGV[2])
    local page = math.max(1, math.min(tonumber(ARGV[1]), math.ceil(players / size)))
    local flat = redis.call('ZREVRANGE', KEYS[1], (page - 1) * size, page * size - 1, 'WITHSCORES')
    local rows = {}
    for at = 1, #flat, 2 do rows[#rows + 1] = row(flat[at], flat[at + 1]) end
    local own = redis.call('ZSCORE', KEYS[1], ARGV[3])
    return { players, page, rows, own and row(ARGV[3], own) }`,
};

/** KEYS: sorted sets. ARGV: user. Returns for each its top score and the user's, or false. */
const TOP_AND_OWN: Script = {
  name: 'sokobanTopAndOwn',
  onlyReads: true,
  lua: `
    local found = {}
    for at, key in ipairs(KEYS) do
      found[at] = { redis.call('ZREVRANGE', key, 0, 0, 'WITHSCORES')[2] or false, redis.call('ZSCORE', key, ARGV[1]) }
    end
    return found`,
};

export interface PageWish {
  readonly page: number;
  readonly size: number;
  readonly viewer: string;
}

/** Equal results share a rank. */
export type Ranked<Details> = Details & { readonly user: string; readonly rank: number };

export interface Page<Details> {
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly Ranked<Details>[];
  readonly viewer: Ranked<Details> | undefined;
}

export type Totals = Readonly<Record<'stars' | 'levels' | 'moves', number>>;

/** A level's record in one measure, and one player's best. */
export interface RecordStanding {
  readonly measure: Measure;
  readonly record: number | undefined;
  readonly own: number | undefined;
}

type Row = [user: string, score: string, rank: number, details: string];

function scoreOf(score: number): Score {
  const stars = Math.ceil(score / STAR);
  return { stars, moves: stars * STAR - score };
}

/** Reads a scope's leaderboards. */
export class RankingStore {
  constructor(private readonly db: Database) {}

  private async page<Details>(
    keys: readonly string[],
    wish: PageWish,
    read: (score: number, details: string) => Details,
  ): Promise<Page<Details>> {
    const [players, page, rows, own] = await this.db.run<[number, number, Row[], Row | null]>(
      RANKING_PAGE,
      keys,
      [wish.page, wish.size, wish.viewer],
    );
    const ranked = ([user, score, rank, details]: Row): Ranked<Details> => ({
      ...read(Number(score), details),
      user,
      rank,
    });
    const pages = Math.max(1, Math.ceil(players / wish.size));
    return { players, page, pages, rows: rows.map(ranked), viewer: own ? ranked(own) : undefined };
  }

  allTime(scope: Scope, wish: PageWish): Promise<Page<Totals>> {
    const { keys } = this.db;
    return this.page([keys.ranking(scope), keys.solvedCounts(scope)], wish, (score, levels) => ({
      ...scoreOf(score),
      levels: Number(levels),
    }));
  }

  week(scope: Scope, monday: Day, wish: PageWish): Promise<Page<{ stars: number }>> {
    return this.page([this.db.keys.week(scope, monday)], wish, (stars) => ({ stars }));
  }

  daily(scope: Scope, day: Day, wish: PageWish): Promise<Page<DailyWin>> {
    const wins = this.db.keys.dailyWins(scope, day);
    return this.page(
      [this.db.keys.dailyRanking(scope, day), wins],
      wish,
      (score, json) =>
        this.db.parse<DailyWin>(wins, json) ?? {
          ...scoreOf(score),
          pushes: 0,
          hinted: false,
          solve: '',
          isOnTime: true,
        },
    );
  }

  fewest(scope: Scope, level: string, measure: Measure, wish: PageWish): Promise<Page<{ count: number }>> {
    return this.page([this.db.keys.fewest(scope, level, measure)], wish, (score) => ({ count: -score }));
  }

  /** For each level, one standing for each measure. */
  async records(scope: Scope, levels: readonly string[], user: string): Promise<RecordStanding[]> {
    const countOf = (score: string | null): number | undefined => (score === null ? undefined : -score);
    const standings: RecordStanding[] = [];
    for (let first = 0; first < levels.length; first += LEVELS_PER_COUNT) {
      const keys = levels
        .slice(first, first + LEVELS_PER_COUNT)
        .flatMap((level) => MEASURES.map((measure) => this.db.keys.fewest(scope, level, measure)));
      const found = await this.db.run<[string | null, string | null][]>(TOP_AND_OWN, keys, [user]);
      for (const [at, [top, own]] of found.entries())
        standings.push({
          measure: MEASURES[at % MEASURES.length] as Measure,
          record: countOf(top),
          own: countOf(own),
        });
    }
    return standings;
  }
}
