import type { DailyWin, Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import { PLACE_KEYS } from '../key-table.ts';
import type { Scope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** KEYS: opened. ARGV: game id. */
const RECORD_GAME: LuaScript = {
  name: 'sokobanRecordDailyGame',
  lua: `if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('APPEND', KEYS[1], ARGV[1] .. ' ') end`,
};

/** Each date's puzzle, which all servers share, and who solved it where. */
export class DailyStore {
  constructor(private readonly db: Database) {}

  loadLevel(day: Day): Promise<LevelRecord | undefined> {
    return this.db.loadJson(this.db.keys.dailies(), day);
  }

  async loadAllLevels(): Promise<LevelRecord[]> {
    return [...(await this.db.loadJsonHash<LevelRecord>(this.db.keys.dailies())).values()];
  }

  /** The first level saved for a date is kept for good. Returns that one. */
  async saveLevel(day: Day, level: LevelRecord): Promise<LevelRecord> {
    await this.db.write('HSETNX', this.db.keys.dailies(), day, JSON.stringify(level));
    return (await this.loadLevel(day)) ?? level;
  }

  async recordOpened({ scope, user }: Origin, day: Day): Promise<void> {
    await this.db.write('SET', this.db.keys.opened(scope, day, user), '', 'EX', PLACE_KEYS.opened.ttl, 'NX');
  }

  /** Records a game that the user has moved in, if they opened the puzzle on its day. */
  async recordGame({ scope, user }: Origin, day: Day, game: string): Promise<void> {
    await this.db.run(RECORD_GAME, [this.db.keys.opened(scope, day, user)], [game]);
  }

  async loadGames({ scope, user }: Origin, day: Day): Promise<string[]> {
    return (
      (await this.db.read((redis) => redis.get(this.db.keys.opened(scope, day, user))))?.match(/\S+/g) ?? []
    );
  }

  /** Whether the user opened a recent puzzle here on its day, in any channel. */
  async wasOpened({ scope, user }: Origin, day: Day): Promise<boolean> {
    return (await this.db.read((redis) => redis.exists(this.db.keys.opened(scope, day, user)))) === 1;
  }

  loadFirstWin({ scope, user }: Origin, day: Day): Promise<DailyWin | undefined> {
    return this.db.loadJson(this.db.keys.dailyWins(scope, day), user);
  }

  /** The days whose puzzle a user, or else anyone, solved here on time. */
  loadDays(scope: Scope, user?: string): Promise<Day[]> {
    return this.db.loadSet(user ? this.db.keys.userDays(scope, user) : this.db.keys.days(scope));
  }

  /** Returns false if the user has shared that day's result here before. */
  async markShared({ scope, user }: Origin, day: Day): Promise<boolean> {
    return (await this.db.write('SADD', this.db.keys.sharedDays(scope, user), day)) === 1;
  }

  async unmarkShared({ scope, user }: Origin, day: Day): Promise<void> {
    await this.db.write('SREM', this.db.keys.sharedDays(scope, user), day);
  }

  loadSharedDays(scope: Scope, user: string): Promise<Day[]> {
    return this.db.loadSet(this.db.keys.sharedDays(scope, user));
  }

  /** The days whose puzzle a user solved on time, anywhere. */
  loadStreakDays(user: string): Promise<Day[]> {
    return this.db.loadSet(this.db.keys.streak(user));
  }
}
