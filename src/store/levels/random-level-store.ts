import type { Difficulty } from '../../engine/types.ts';
import type { LevelRecord } from '../../model/levels.ts';
import { GLOBAL_KEYS } from '../key-table.ts';
import type { Database } from '../redis/database.ts';

/** Generated levels, shared by all servers and processes. Any of them can be generated again. */
export class RandomLevelStore {
  constructor(private readonly db: Database) {}

  countStock(difficulty: Difficulty): Promise<number> {
    return this.db.read((redis) => redis.llen(this.db.keys.stock(difficulty)));
  }

  async addToStock(difficulty: Difficulty, level: LevelRecord): Promise<void> {
    await this.db.write('RPUSH', this.db.keys.stock(difficulty), JSON.stringify(level));
  }

  async takeFromStock(difficulty: Difficulty): Promise<LevelRecord | undefined> {
    const key = this.db.keys.stock(difficulty);
    return this.db.parse(
      key,
      await this.db.ifAvailable(key, () => this.db.write<string | null>('LPOP', key)),
    );
  }

  /** Keeps a level for friends who are given its seed. `recipe` is such as `hard` or `loop-hard`. */
  async save(recipe: string, level: LevelRecord): Promise<void> {
    const key = this.db.keys.randomLevel(recipe, String(level.number));
    const { ttl } = GLOBAL_KEYS.randomLevel;
    await this.db.ifAvailable(key, () => this.db.write('SET', key, JSON.stringify(level), 'EX', ttl));
  }

  load(recipe: string, seed: number): Promise<LevelRecord | undefined> {
    const key = this.db.keys.randomLevel(recipe, String(seed));
    return this.db.ifAvailable(key, () => this.db.loadJson<LevelRecord>(key));
  }
}
