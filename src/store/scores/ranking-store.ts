import type { DailyWin, Day } from '../../model/daily.ts';
import type { EventTotals } from '../../model/events.ts';
import {
  MEASURES,
  type Measure,
  type Ranked,
  type RankingPage,
  type Score,
  type Totals,
} from '../../model/scores.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';
import { STAR } from './points.ts';

const LEVELS_PER_READ = 250;

/**
 * Its cost grows with the logarithm of the number of players, on any page and with any ties.
 * KEYS: a sorted set, then any hash of details by user. ARGV: page from 1, page size, viewer, then `unique` if no
 * two may share a rank. In that case a member is a tie-break and a user, and the hash has each user's member.
 * Returns the number of players, the page (the last, if the one asked for is past it), its rows,
 * and the viewer's row or false. A row is user, score, rank, details.
 */
const LOAD_PAGE: LuaScript = {
  name: 'sokobanLoadPage',
  onlyReads: true,
  lua: `
    local isUnique = ARGV[4] == 'unique'
    local function row(member, score)
      if isUnique then return { member:match('%S+$'), score, redis.call('ZREVRANK', KEYS[1], member) + 1, '' } end
      local rank = redis.call('ZCOUNT', KEYS[1], '(' .. score, '+inf') + 1
      return { member, score, rank, KEYS[2] and redis.call('HGET', KEYS[2], member) or '' }
    end
    local players, size = redis.call('ZCARD', KEYS[1]), tonumber(ARGV[2])
    local page = math.max(1, math.min(tonumber(ARGV[1]), math.ceil(players / size)))
    local flat = redis.call('ZREVRANGE', KEYS[1], (page - 1) * size, page * size - 1, 'WITHSCORES')
    local rows = {}
    for at = 1, #flat, 2 do rows[#rows + 1] = row(flat[at], flat[at + 1]) end
    local viewer = isUnique and redis.call('HGET', KEYS[2], ARGV[3]) or ARGV[3]
    local own = redis.call('ZSCORE', KEYS[1], viewer)
    return { players, page, rows, own and row(viewer, own) }`,
};

/** KEYS: sorted sets. ARGV: user. Returns for each its top score and the user's, or false. */
const LOAD_TOP_AND_OWN: LuaScript = {
  name: 'sokobanLoadTopAndOwn',
  onlyReads: true,
  lua: `
    local found = {}
    for at, key in ipairs(KEYS) do
      found[at] = { redis.call('ZREVRANGE', key, 0, 0, 'WITHSCORES')[2] or false, redis.call('ZSCORE', key, ARGV[1]) }
    end
    return found`,
};

interface PageRequest {
  readonly page: number;
  readonly size: number;
  readonly viewer: string;
}

/** A level's record in one measure, and one player's best. */
export interface RecordStanding {
  readonly measure: Measure;
  readonly record: number | undefined;
  readonly own: number | undefined;
}

type RankingRow = [user: string, score: string, rank: number, details: string];

function decodeScore(points: number): Score {
  const stars = Math.ceil(points / STAR);
  return { stars, moves: stars * STAR - points };
}

/** Reads a scope's leaderboards. */
export class RankingStore {
  constructor(private readonly db: Database) {}

  private async loadPage<Details>(
    keys: readonly string[],
    request: PageRequest,
    decode: (score: number, details: string) => Details,
    ranks: 'shared' | 'unique' = 'shared',
  ): Promise<RankingPage<Details>> {
    const args = [request.page, request.size, request.viewer, ranks];
    const [players, page, rows, own] = await this.db.run<[number, number, RankingRow[], RankingRow | null]>(
      LOAD_PAGE,
      keys,
      args,
    );
    const toRanked = ([user, score, rank, details]: RankingRow): Ranked<Details> => ({
      ...decode(Number(score), details),
      user,
      rank,
    });
    const pages = Math.max(1, Math.ceil(players / request.size));
    return { players, page, pages, rows: rows.map(toRanked), viewer: own ? toRanked(own) : undefined };
  }

  loadAllTime(scope: Scope, request: PageRequest): Promise<RankingPage<Totals>> {
    const { keys } = this.db;
    return this.loadPage([keys.ranking(scope), keys.solvedCounts(scope)], request, (score, levels) => ({
      ...decodeScore(score),
      levels: Number(levels),
    }));
  }

  loadWeek(scope: Scope, monday: Day, request: PageRequest): Promise<RankingPage<{ stars: number }>> {
    return this.loadPage([this.db.keys.week(scope, monday)], request, (stars) => ({ stars }));
  }

  loadDaily(scope: Scope, day: Day, request: PageRequest): Promise<RankingPage<DailyWin>> {
    const wins = this.db.keys.dailyWins(scope, day);
    const unknown = { pushes: 0, hinted: false, solve: '', isOnTime: true };
    return this.loadPage(
      [this.db.keys.dailyRanking(scope, day), wins],
      request,
      (score, json) => this.db.parse<DailyWin>(wins, json) ?? { ...decodeScore(score), ...unknown },
    );
  }

  /** Of the running event, or else of the last. */
  loadEvent(scope: Scope, request: PageRequest): Promise<RankingPage<EventTotals>> {
    const { keys } = this.db;
    const decode = (score: number): EventTotals => {
      const { stars: levels, moves } = decodeScore(score);
      return { levels, moves };
    };
    return this.loadPage([keys.eventRanking(scope), keys.eventEntrants(scope)], request, decode, 'unique');
  }

  loadFewest(
    scope: Scope,
    level: string,
    measure: Measure,
    request: PageRequest,
  ): Promise<RankingPage<{ count: number }>> {
    return this.loadPage([this.db.keys.fewest(scope, level, measure)], request, (score) => ({
      count: -score,
    }));
  }

  /** One standing for each level and measure. */
  async loadStandings(scope: Scope, levels: readonly string[], user: string): Promise<RecordStanding[]> {
    const toCount = (score: string | null): number | undefined => (score === null ? undefined : -score);
    const standings: RecordStanding[] = [];
    for (let first = 0; first < levels.length; first += LEVELS_PER_READ) {
      const keys = levels
        .slice(first, first + LEVELS_PER_READ)
        .flatMap((level) => MEASURES.map((measure) => this.db.keys.fewest(scope, level, measure)));
      const found = await this.db.run<[string | null, string | null][]>(LOAD_TOP_AND_OWN, keys, [user]);
      for (const [at, [top, own]] of found.entries()) {
        const measure = MEASURES[at % MEASURES.length] as Measure;
        standings.push({ measure, record: toCount(top), own: toCount(own) });
      }
    }
    return standings;
  }
}
