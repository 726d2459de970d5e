import type { Difficulty } from '../engine/types.ts';
import type { Database } from './database.ts';
import type { LevelRecord } from './records.ts';

/** A level that was dealt is kept for friends who are given its seed. It can always be made again. */
const DEALT_SECONDS = 7 * 24 * 60 * 60;

/** Generated levels, shared by all servers and processes. */
export class StockStore {
  constructor(private readonly db: Database) {}

  count(difficulty: Difficulty): Promise<number> {
    return this.db.read((redis) => redis.llen(this.db.keys.stock(difficulty)));
  }

  async add(difficulty: Difficulty, level: LevelRecord): Promise<void> {
    await this.db.write('RPUSH', this.db.keys.stock(difficulty), JSON.stringify(level));
  }

  async take(difficulty: Difficulty): Promise<LevelRecord | undefined> {
    const key = this.db.keys.stock(difficulty);
    return this.db.parse(key, await this.db.write<string | null>('LPOP', key));
  }

  async remember(difficulty: Difficulty, level: LevelRecord): Promise<void> {
    const key = this.db.keys.dealt(difficulty, level.number);
    await this.db.write('SET', key, JSON.stringify(level), 'EX', DEALT_SECONDS);
  }

  recall(difficulty: Difficulty, seed: number): Promise<LevelRecord | undefined> {
    return this.db.record(this.db.keys.dealt(difficulty, seed));
  }
}
