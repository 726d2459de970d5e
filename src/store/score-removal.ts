import type { Database } from './database.ts';
import { REQUEST_SECONDS } from './game-scripts.ts';
import type { Origin } from './game-store.ts';
import type { Scope } from './keys.ts';
import type { Solve } from './records.ts';
import type { StoredSolve } from './score-store.ts';
import type { Script } from './script.ts';

/**
 * KEYS: score keys, solves, the user's scores, then every key that the first lists. ARGV: user, then
 * for each of their solves its id, its text as read, and what replaces it (empty for nothing).
 * Returns 0, having done nothing, if a key was listed since the list was read.
 */
const REMOVE_PLAYER: Script = {
  name: 'sokobanRemovePlayer',
  lua: `
    if redis.call('SCARD', KEYS[1]) ~= #KEYS - 3 then return 0 end
    for at = 4, #KEYS do
      redis.call(redis.call('TYPE', KEYS[at]).ok == 'zset' and 'ZREM' or 'HDEL', KEYS[at], ARGV[1])
    end
    redis.call('UNLINK', KEYS[3])
    for at = 2, #ARGV, 3 do
      if redis.call('HGET', KEYS[2], ARGV[at]) == ARGV[at + 1] then
        if ARGV[at + 2] == '' then redis.call('HDEL', KEYS[2], ARGV[at])
        else redis.call('HSET', KEYS[2], ARGV[at], ARGV[at + 2]) end
      end
    end
    return 1`,
};

/**
 * KEYS: request, score keys, ranking, then the others to delete. ARGV: the sizes of the second and
 * the third as they were read. Returns conflict, repeated or ok.
 */
const RESET_SCORES: Script = {
  name: 'sokobanResetScores',
  lua: `
    if redis.call('EXISTS', KEYS[1]) == 1 then return 'repeated' end
    if redis.call('SCARD', KEYS[2]) ~= tonumber(ARGV[1]) or redis.call('ZCARD', KEYS[3]) ~= tonumber(ARGV[2]) then
      return 'conflict'
    end
    redis.call('SET', KEYS[1], '', 'EX', ${REQUEST_SECONDS})
    for at = 2, #KEYS do redis.call('UNLINK', KEYS[at]) end
    return 'ok'`,
};

/** Takes scores away, each time in one step, so that the boards always agree with the solves. */
export class ScoreRemoval {
  constructor(private readonly db: Database) {}

  private listedKeys(scope: Scope): Promise<string[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.scoreKeys(scope)));
  }

  /** Notes when a manager took away a user's scores, or else everyone's. */
  async noteClearing(scope: Scope, at: number, user = 'all'): Promise<void> {
    await this.db.write('HSET', this.db.keys.cleared(scope), `at:${user}`, at);
  }

  /** Those of a game's players who have not acted in it since their scores were taken away. */
  async clearedSinceActing(scope: Scope, game: string, users: readonly string[]): Promise<string[]> {
    const { keys } = this.db;
    const [[all, ...cleared], acted] = await this.db.read((redis) =>
      Promise.all([
        redis.hmget(keys.cleared(scope), ...['all', ...users].map((user) => `at:${user}`)),
        redis.hmget(keys.game(scope, game), ...users.map((user) => `actor:${user}`)),
      ]),
    );
    return users.filter((_, at) => Number(acted[at]) < Math.max(Number(all), Number(cleared[at])));
  }

  /** Takes a player off every board, and replaces or deletes their solves. Returns false if it must be tried again. */
  async removePlayer(
    scope: Scope,
    user: string,
    solves: readonly (StoredSolve & { readonly replacement: Solve | undefined })[],
  ): Promise<boolean> {
    const { keys } = this.db;
    const done = await this.db.run<number>(
      REMOVE_PLAYER,
      [
        keys.scoreKeys(scope),
        keys.solves(scope),
        keys.scores(scope, user),
        ...(await this.listedKeys(scope)),
      ],
      [
        user,
        ...solves.flatMap(({ id, json, replacement }) => [
          id,
          json,
          replacement ? JSON.stringify(replacement) : '',
        ]),
      ],
    );
    return done === 1;
  }

  async reset({ scope, request }: Origin): Promise<'ok' | 'conflict' | 'repeated'> {
    const { keys } = this.db;
    const [listed, players] = await Promise.all([
      this.listedKeys(scope),
      this.db.read((redis) => redis.zrangebyscore(keys.ranking(scope), '-inf', '+inf')),
    ]);
    return this.db.run(
      RESET_SCORES,
      [
        keys.request(scope, request),
        keys.scoreKeys(scope),
        keys.ranking(scope),
        keys.solves(scope),
        keys.boards(scope),
        keys.unrated(scope),
        ...listed,
        ...players.map((user) => keys.scores(scope, user)),
      ],
      [listed.length, players.length],
    );
  }
}
