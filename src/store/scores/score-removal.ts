import type { Solve } from '../../model/scores.ts';
import type { UserDataStore } from '../accounts/user-data-store.ts';
import { needsIndex } from '../key-index.ts';
import type { Scope } from '../keys.ts';
import { type Origin, REQUEST_SECONDS, type WriteStatus } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';
import type { StoredSolve } from './score-store.ts';

/**
 * KEYS: the user's index, their solves, their scores, solves, score keys, then the leaderboards that they are on.
 * ARGV: user, the sizes of the first two as they were read, then for each of their solves its id, its text
 * as read, and its replacement (empty to delete it). Returns 0, and does nothing, if they have won since.
 */
const REMOVE_PLAYER: LuaScript = {
  name: 'sokobanRemovePlayer',
  onlyRemoves: true,
  lua: `
    if redis.call('ZCARD', KEYS[1]) > tonumber(ARGV[2]) or redis.call('SCARD', KEYS[2]) ~= tonumber(ARGV[3]) then
      return 0
    end
    for at = 6, #KEYS do
      redis.call(redis.call('TYPE', KEYS[at]).ok == 'zset' and 'ZREM' or 'HDEL', KEYS[at], ARGV[1])
    end
    redis.call('UNLINK', KEYS[3])
    for at = 4, #ARGV, 3 do
      if (redis.call('HGET', KEYS[4], ARGV[at]) or '') == ARGV[at + 1] then
        if ARGV[at + 2] == '' then redis.call('HDEL', KEYS[4], ARGV[at])
        else redis.call('HSET', KEYS[4], ARGV[at], ARGV[at + 2]) end
        redis.call('SREM', KEYS[2], ARGV[at])
      end
    end
    if redis.call('EXISTS', KEYS[2]) == 0 then redis.call('SREM', KEYS[5], KEYS[2]) end
    return 1`,
};

/**
 * The time of the reset is stored in the same step, or a redo could win the old scores back.
 * KEYS: request, cleared, score keys, ranking, then the others to delete. ARGV: the time, and the sizes of
 * the third and the fourth as they were read.
 */
const RESET_SCORES: LuaScript = {
  name: 'sokobanResetScores',
  onlyRemoves: true,
  lua: `
    if redis.call('EXISTS', KEYS[1]) == 1 then return 'repeated' end
    if redis.call('SCARD', KEYS[3]) ~= tonumber(ARGV[2]) or redis.call('ZCARD', KEYS[4]) ~= tonumber(ARGV[3]) then
      return 'conflict'
    end
    redis.call('HSET', KEYS[2], 'at:all', ARGV[1])
    redis.call('SET', KEYS[1], '', 'EX', ${REQUEST_SECONDS})
    for at = 3, #KEYS do redis.call('UNLINK', KEYS[at]) end
    return 'ok'`,
};

/** Removes scores in one step each time, so that the leaderboards always agree with the solves. */
export class ScoreRemoval {
  constructor(
    private readonly db: Database,
    private readonly userData: UserDataStore,
  ) {}

  /** Records when a manager removed a user's scores. */
  async recordCleared(scope: Scope, user: string, at: number): Promise<void> {
    await this.db.write('HSET', this.db.keys.cleared(scope), `at:${user}`, at);
  }

  /** Whether a manager has removed the scores of any of these users after a time. */
  async isClearedSince(scope: Scope, users: readonly string[], since: number): Promise<boolean> {
    const fields = ['all', ...users].map((user) => `at:${user}`);
    return (await this.db.loadFields(this.db.keys.cleared(scope), fields)).some((at) => Number(at) > since);
  }

  /** Takes a player off every leaderboard, and replaces or deletes their solves. Returns false on a conflict. */
  async removePlayer(
    scope: Scope,
    user: string,
    solves: readonly (StoredSolve & { readonly replacement: Solve | undefined })[],
  ): Promise<boolean> {
    const { keys } = this.db;
    const listed = await this.userData.listKeys(scope, user);
    const done = await this.db.run<number>(
      REMOVE_PLAYER,
      [
        ...[keys.userKeys, keys.userSolves, keys.scores].map((key) => key(scope, user)),
        ...[keys.solves(scope), keys.scoreKeys(scope)],
        ...listed.flatMap(({ key, kind }) => (kind?.erase === 'unrank' ? key : [])),
      ],
      [
        user,
        listed.filter(({ kind }) => !kind || needsIndex(kind)).length,
        solves.length,
        ...solves.flatMap(({ id, json, replacement }) => [
          id,
          json,
          replacement ? JSON.stringify(replacement) : '',
        ]),
      ],
    );
    return done === 1;
  }

  async reset({ scope, request }: Origin, at: number): Promise<WriteStatus> {
    const { keys } = this.db;
    const [listed, players] = await Promise.all([
      this.db.loadSet(keys.scoreKeys(scope)),
      this.db.loadSortedSet(keys.ranking(scope)),
    ]);
    const fixed = [keys.cleared, keys.scoreKeys, keys.ranking, keys.solves, keys.boards, keys.unratedSolves];
    return this.db.run(
      RESET_SCORES,
      [
        keys.request(scope, request),
        ...fixed.map((key) => key(scope)),
        ...listed,
        ...players.map((user) => keys.scores(scope, user)),
      ],
      [at, listed.length, players.length],
    );
  }
}
