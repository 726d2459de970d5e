import type { LevelRecord } from '../../model/levels.ts';
import type { Challenge, ChallengeTarget, WinResult } from '../../model/scores.ts';
import { findUsers } from '../key-index.ts';
import { PLACE_KEYS } from '../key-table.ts';
import type { Keys, Scope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** Takes an encoded challenge. One that exists keeps its attempts, and lasts anew. */
export const SAVE_CHALLENGE = `
  local function saveChallenge(challenge)
    redis.call('HSET', challenge.key, 'level', challenge.level, 'rival', challenge.rival)
    redis.call('EXPIRE', challenge.key, ${PLACE_KEYS.challenge.ttl})
  end`;

/** KEYS: challenge. ARGV: it, encoded. */
const SAVE: LuaScript = {
  name: 'sokobanSaveChallenge',
  lua: `${SAVE_CHALLENGE}
    saveChallenge(cjson.decode(ARGV[1]))`,
};

/** KEYS: challenge. ARGV: user, moves, pushes. Returns 1 if that is the user's first attempt, or their best. */
const RECORD_ATTEMPT: LuaScript = {
  name: 'sokobanRecordAttempt',
  lua: `
    local field, cost = 'tried:' .. ARGV[1], ARGV[2] * 1e6 + ARGV[3]
    local old = redis.call('HGET', KEYS[1], field)
    if redis.call('EXISTS', KEYS[1]) == 0 or (old and tonumber(old) <= cost) then return 0 end
    redis.call('HSET', KEYS[1], field, string.format('%.0f', cost))
    return 1`,
};

/**
 * A challenge outlives its level's pack. It keeps none of the text of a member's level, which may be their
 * name and must be erased with them. That text is read from the pack when the challenge is taken.
 */
export function withoutNames(level: LevelRecord): LevelRecord {
  const { id, rows, number, par, source } = level;
  return source?.kind === 'server' ? { id, rows, pack: '', number, par, source } : level;
}

export const encodeChallenge = (keys: Keys, scope: Scope, { level, rival }: Challenge) => ({
  key: keys.challenge(scope, rival.id),
  level: JSON.stringify(withoutNames(level)),
  rival: JSON.stringify(rival),
});

/** Public wins that others can try to beat. Each is stored with its win, and outlasts its game. */
export class ChallengeStore {
  constructor(private readonly db: Database) {}

  async load(scope: Scope, id: string): Promise<Challenge | undefined> {
    const key = this.db.keys.challenge(scope, id);
    const texts = await this.db.loadFields(key, ['level', 'rival']);
    const level = this.db.parse<LevelRecord>(key, texts[0]);
    const rival = this.db.parse<ChallengeTarget>(key, texts[1]);
    return level && rival && { level, rival };
  }

  async loadUsers(scope: Scope, id: string): Promise<string[]> {
    return findUsers(await this.db.loadHash(this.db.keys.challenge(scope, id)));
  }

  async save(scope: Scope, challenge: Challenge): Promise<void> {
    const encoded = encodeChallenge(this.db.keys, scope, challenge);
    const users = [...challenge.rival.users, ...(await this.loadUsers(scope, challenge.rival.id))];
    await this.db.run(SAVE, [{ key: encoded.key, users }], [JSON.stringify(encoded)]);
  }

  async delete(scope: Scope, id: string): Promise<void> {
    const users = await this.loadUsers(scope, id);
    await this.db.write('DEL', { key: this.db.keys.challenge(scope, id), users });
  }

  /** Returns whether this is the user's first attempt, or their best. */
  async recordAttempt({ scope, user }: Origin, id: string, { moves, pushes }: WinResult): Promise<boolean> {
    const key = { key: this.db.keys.challenge(scope, id), users: [user] };
    return (await this.db.run(RECORD_ATTEMPT, [key], [user, moves, pushes])) === 1;
  }
}
