import { type Database, parsed } from './database.ts';
import type { Scope } from './keys.ts';
import type { DailyWin, Day, LevelRecord } from './records.ts';

/** Each date's puzzle, which all servers share, and who solved it where. */
export class DailyStore {
  constructor(private readonly db: Database) {}

  async level(day: Day): Promise<LevelRecord | undefined> {
    return parsed(await this.db.call((redis) => redis.hget(this.db.keys.dailies(), day)));
  }

  /** The first level that is given for a date stays for good. Returns that one. */
  async deal(day: Day, level: LevelRecord): Promise<LevelRecord> {
    await this.db.call((redis) => redis.hsetnx(this.db.keys.dailies(), day, JSON.stringify(level)));
    return (await this.level(day)) ?? level;
  }

  async firstWin(scope: Scope, day: Day, user: string): Promise<DailyWin | undefined> {
    return parsed(await this.db.call((redis) => redis.hget(this.db.keys.dailyWins(scope, day), user)));
  }

  /** The days whose puzzle a user, or else anyone, solved here on time. */
  daysIn(scope: Scope, user?: string): Promise<Day[]> {
    return this.db.call((redis) => redis.smembers(this.db.keys.days(scope, user)));
  }

  /** The days whose puzzle a user solved on time, anywhere. */
  daysOf(user: string): Promise<Day[]> {
    return this.db.call((redis) => redis.smembers(this.db.keys.streak(user)));
  }
}
