import type { Database } from './database.ts';
import type { Award, Look, Score } from './records.ts';
import { RAISE_PROGRESS } from './score-scripts.ts';

/** What follows a player from server to server. */
export class UserStore {
  constructor(private readonly db: Database) {}

  async look(user: string): Promise<Look | undefined> {
    const look = await this.db.call((redis) => redis.hget(this.db.keys.settings(user), 'look'));
    return (look as Look | null) ?? undefined;
  }

  async setLook(user: string, look: Look): Promise<void> {
    await this.db.call((redis) => redis.hset(this.db.keys.settings(user), 'look', look));
  }

  /** The best score on each solved level, by level id. */
  async progress(user: string): Promise<Map<string, Score>> {
    const scores = await this.db.call((redis) => redis.hgetall(this.db.keys.progress(user)));
    return new Map(Object.entries(scores).map(([level, json]) => [level, JSON.parse(json) as Score]));
  }

  async raiseProgress({ user, level, stars, moves }: Award): Promise<void> {
    await this.db.run(
      RAISE_PROGRESS,
      [this.db.keys.progress(user)],
      [level, JSON.stringify({ stars, moves })],
    );
  }

  /** Called before a server's keys first name the user, so that their data can always be found. */
  async noteServer(user: string, server: string): Promise<void> {
    await this.db.call((redis) => redis.sadd(this.db.keys.servers(user), server));
  }
}
