import type { PostRecord } from '../../model/posts.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';

/** KEYS: posts. ARGV: post, its record as it was read, the new one. Empty text stands for none. Returns 0 on a conflict. */
const REPLACE_POST: LuaScript = {
  name: 'sokobanReplacePost',
  lua: `${DECODED}
    local stored = redis.call('HGET', KEYS[1], ARGV[1])
    if (decoded(stored) and stored or '') ~= ARGV[2] then return 0 end
    if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
    return 1`,
};

/** How each of a server's recent posts went, by the post's name. */
export class PostStore {
  constructor(private readonly db: Database) {}

  load(scope: Scope, name: string): Promise<PostRecord | undefined> {
    return this.db.loadJson(this.db.keys.posts(scope), name);
  }

  loadAll(scope: Scope): Promise<Map<string, PostRecord>> {
    return this.db.loadJsonHash(this.db.keys.posts(scope));
  }

  /** With no `next` the record is deleted. Returns false, and does nothing, unless it is still as `old`. */
  async replace(
    scope: Scope,
    name: string,
    old: PostRecord | undefined,
    next?: PostRecord,
  ): Promise<boolean> {
    const records = [old, next].map((record) => (record ? JSON.stringify(record) : ''));
    return (await this.db.run(REPLACE_POST, [this.db.keys.posts(scope)], [name, ...records])) === 1;
  }
}
