import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { LevelRecord, Rival } from './records.ts';
import type { Script } from './script.ts';

export const CHALLENGE_DAYS = 90;

/** KEYS: challenge. ARGV: level, rival. */
const KEEP_CHALLENGE: Script = {
  name: 'sokobanKeepChallenge',
  lua: `
    redis.call('HSET', KEYS[1], 'level', ARGV[1], 'rival', ARGV[2])
    redis.call('EXPIRE', KEYS[1], ${CHALLENGE_DAYS * 24 * 60 * 60})`,
};

/** KEYS: challenge. ARGV: user, moves, pushes. Returns 1 if that is the user's first try, or their best yet. */
const NOTE_TRY: Script = {
  name: 'sokobanNoteTry',
  lua: `
    local field, cost = 'tried:' .. ARGV[1], ARGV[2] * 1e6 + ARGV[3]
    local old = redis.call('HGET', KEYS[1], field)
    if redis.call('EXISTS', KEYS[1]) == 0 or (old and tonumber(old) <= cost) then return 0 end
    redis.call('HSET', KEYS[1], field, string.format('%.0f', cost))
    return 1`,
};

export interface Challenge {
  readonly level: LevelRecord;
  readonly rival: Rival;
}

/** Public wins that others can try to beat. Each outlasts its game, and holds its own copy of the level. */
export class ChallengeStore {
  constructor(private readonly db: Database) {}

  async keep(scope: Scope, { level, rival }: Challenge): Promise<void> {
    const key = this.db.keys.challenge(scope, rival.id);
    await this.db.run(KEEP_CHALLENGE, [key], [JSON.stringify(level), JSON.stringify(rival)]);
  }

  async load(scope: Scope, id: string): Promise<Challenge | undefined> {
    const key = this.db.keys.challenge(scope, id);
    const texts = await this.db.read((redis) => redis.hmget(key, 'level', 'rival'));
    const [level, rival] = [this.db.parse<LevelRecord>(key, texts[0]), this.db.parse<Rival>(key, texts[1])];
    return level && rival && { level, rival };
  }

  /** Returns whether the try is news. */
  async noteTry(
    scope: Scope,
    id: string,
    user: string,
    { moves, pushes }: Pick<Rival, 'moves' | 'pushes'>,
  ): Promise<boolean> {
    return (await this.db.run(NOTE_TRY, [this.db.keys.challenge(scope, id)], [user, moves, pushes])) === 1;
  }
}
