import type { Day, PostProblem } from '../../model/daily.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** For this long, a post that was begun and has not ended is left to the process that began it. */
export const CLAIM_MS = 60_000;

/**
 * KEYS: daily post. ARGV: day, channel, the time. Returns done, busy, go, or unsure if an earlier
 * try may have reached Discord.
 */
const CLAIM_POST: LuaScript = {
  name: 'sokobanClaimPost',
  lua: `
    local day, channel, now = unpack(ARGV)
    local postedDay, postedIn, begun, begunAt = unpack(redis.call('HMGET', KEYS[1], 'day', 'channel', 'begun', 'begun-at'))
    if postedIn == channel and postedDay >= day then
      redis.call('HDEL', KEYS[1], 'problem')
      return 'done'
    end
    local post = day .. ' ' .. channel
    if begun == post and math.abs(now - begunAt) < ${CLAIM_MS} then return 'busy' end
    redis.call('HSET', KEYS[1], 'begun', post, 'begun-at', now)
    return begun == post and 'unsure' or 'go'`,
};

/** KEYS: daily post. ARGV: day, channel, then any problem. */
const END_POST: LuaScript = {
  name: 'sokobanEndPost',
  lua: `
    if redis.call('HGET', KEYS[1], 'begun') ~= ARGV[1] .. ' ' .. ARGV[2] then return end
    redis.call('HDEL', KEYS[1], 'begun', 'begun-at', 'problem')
    if ARGV[3] then redis.call('HSET', KEYS[1], 'problem', ARGV[3])
    else redis.call('HSET', KEYS[1], 'day', ARGV[1], 'channel', ARGV[2]) end`,
};

/** When each server's daily post is due, and how the last one went. */
export class PostStore {
  constructor(private readonly db: Database) {}

  loadDue(now: number): Promise<Scope[]> {
    return this.db.loadSortedSet(this.db.keys.duePosts(), now);
  }

  async schedule(scope: Scope, at: number): Promise<void> {
    await this.db.write('ZADD', this.db.keys.duePosts(), at, scope);
  }

  async unschedule(scope: Scope): Promise<void> {
    await this.db.write('ZREM', this.db.keys.duePosts(), scope);
  }

  claim(scope: Scope, day: Day, channel: string, now: number): Promise<'done' | 'busy' | 'go' | 'unsure'> {
    return this.db.run(CLAIM_POST, [this.db.keys.dailyPost(scope)], [day, channel, now]);
  }

  /** With a `problem`, Discord is known to have posted nothing. */
  async end(scope: Scope, day: Day, channel: string, problem?: PostProblem): Promise<void> {
    await this.db.run(
      END_POST,
      [this.db.keys.dailyPost(scope)],
      [day, channel, ...(problem ? [problem] : [])],
    );
  }

  async loadProblem(scope: Scope): Promise<PostProblem | undefined> {
    const [problem] = await this.db.loadFields(this.db.keys.dailyPost(scope), ['problem']);
    return (problem as PostProblem | null) ?? undefined;
  }
}
