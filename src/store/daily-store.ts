import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { DailyWin, Day, LevelRecord } from './records.ts';

/** It must last until the next day ends, in whatever zone. */
const OPENED_SECONDS = 4 * 24 * 60 * 60;

/** Each date's puzzle, which all servers share, and who solved it where. */
export class DailyStore {
  constructor(private readonly db: Database) {}

  level(day: Day): Promise<LevelRecord | undefined> {
    return this.db.record(this.db.keys.dailies(), day);
  }

  async levels(): Promise<LevelRecord[]> {
    return [...(await this.db.records<LevelRecord>(this.db.keys.dailies())).values()];
  }

  /** The first level that is given for a date stays for good. Returns that one. */
  async deal(day: Day, level: LevelRecord): Promise<LevelRecord> {
    await this.db.write('HSETNX', this.db.keys.dailies(), day, JSON.stringify(level));
    return (await this.level(day)) ?? level;
  }

  async noteOpened(scope: Scope, day: Day, user: string): Promise<void> {
    await this.db.write('SET', this.db.keys.opened(scope, day, user), '', 'EX', OPENED_SECONDS);
  }

  /** Whether the user opened a recent puzzle here on its day, in any channel. */
  async wasOpened(scope: Scope, day: Day, user: string): Promise<boolean> {
    return (await this.db.read((redis) => redis.exists(this.db.keys.opened(scope, day, user)))) === 1;
  }

  firstWin(scope: Scope, day: Day, user: string): Promise<DailyWin | undefined> {
    return this.db.record(this.db.keys.dailyWins(scope, day), user);
  }

  /** The days whose puzzle a user, or else anyone, solved here on time. */
  daysIn(scope: Scope, user?: string): Promise<Day[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.days(scope, user)));
  }

  /** The days whose puzzle a user solved on time, anywhere. */
  daysOf(user: string): Promise<Day[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.streak(user)));
  }
}
