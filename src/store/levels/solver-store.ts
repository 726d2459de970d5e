import type { PositionVerdict } from '../../model/games.ts';
import type { BestSolution } from '../../model/levels.ts';
import { GLOBAL_KEYS } from '../key-table.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';
import { holderKey, type LevelHolder } from './pack-store.ts';

const MAX_VERDICTS_PER_LEVEL = 20_000;

/**
 * KEYS: verdicts, then any pack or draft, which must exist.
 * ARGV: a JSON list of position keys, each followed by its verdict as JSON text.
 * Of two pushes for a position it keeps the one nearer to the win, so hints never lead in a circle.
 */
const SAVE_VERDICTS: LuaScript = {
  name: 'sokobanSaveVerdicts',
  lua: `${DECODED}
    if KEYS[2] and redis.call('EXISTS', KEYS[2]) == 0 then return end
    if redis.call('HLEN', KEYS[1]) > ${MAX_VERDICTS_PER_LEVEL} then redis.call('UNLINK', KEYS[1]) end
    local flat = cjson.decode(ARGV[1])
    for at = 1, #flat, 2 do
      local old = decoded(redis.call('HGET', KEYS[1], flat[at]))
      if not old or (cjson.decode(flat[at + 1]).left or 0) < (old.left or 0) then
        redis.call('HSET', KEYS[1], flat[at], flat[at + 1])
      end
    end
    redis.call('EXPIRE', KEYS[1], ${GLOBAL_KEYS.verdicts.ttl})`,
};

/**
 * KEYS: a hash, then the packs if it is a pack. ARGV: field, a `BestSolution`, 1 if the hash must exist, then that
 * pack's id. Keeps the shorter solution, any proof and the longer search, so it is safe to repeat. Returns the result.
 */
const SAVE_SOLUTION: LuaScript = {
  name: 'sokobanSaveSolution',
  lua: `${DECODED}
    if ARGV[3] == '1' and redis.call('EXISTS', KEYS[1]) == 0 then return ARGV[2] end
    local new = cjson.decode(ARGV[2])
    local old = decoded(redis.call('HGET', KEYS[1], ARGV[1])) or new
    local function moves(best) return best.solution and #best.solution or math.huge end
    local best = (moves(new) < moves(old) or (moves(new) == moves(old) and new.proven)) and new or old
    best.seconds = math.max(old.seconds, new.seconds)
    local json = cjson.encode(best)
    redis.call('HSET', KEYS[1], ARGV[1], json)
    if KEYS[2] and best.proven and not best.solution then redis.call('HINCRBY', KEYS[2], 'revision:' .. ARGV[4], 1) end
    return json`,
};

/** Where a member's level lives. What is found out about it is stored there too, and so is erased with it. */
export interface LevelHome {
  readonly scope: Scope;
  readonly holder: LevelHolder;
}

/** The results of searches. Those of a level with no `home` are shared by all servers. */
export class SolverStore {
  constructor(private readonly db: Database) {}

  private async load<T>(key: string, fields: readonly string[]): Promise<(T | undefined)[]> {
    return (await this.db.loadFields(key, fields)).map((json) => this.db.parse<T>(key, json));
  }

  private verdictsKey(level: string, home?: LevelHome): string {
    return home ? this.db.keys.localVerdicts(home.scope, level) : this.db.keys.verdicts(level);
  }

  private locateSolution(level: string, home?: LevelHome): [key: string, field: string] {
    const { keys } = this.db;
    return home ? [holderKey(keys, home.scope, home.holder), `finding:${level}`] : [keys.solutions(), level];
  }

  async loadVerdicts(
    level: string,
    positions: readonly string[],
    home?: LevelHome,
  ): Promise<(PositionVerdict | undefined)[]> {
    const key = this.verdictsKey(level, home);
    return (await this.db.ifAvailable(key, () => this.load<PositionVerdict>(key, positions))) ?? [];
  }

  async saveVerdicts(
    level: string,
    verdicts: readonly (readonly [string, PositionVerdict])[],
    home?: LevelHome,
  ): Promise<void> {
    const key = this.verdictsKey(level, home);
    const flat = verdicts.flatMap(([position, verdict]) => [position, JSON.stringify(verdict)]);
    const keys = home ? [key, holderKey(this.db.keys, home.scope, home.holder)] : [key];
    await this.db.ifAvailable(key, () => this.db.run(SAVE_VERDICTS, keys, [JSON.stringify(flat)]));
  }

  loadSharedSolutions(levels: readonly string[]): Promise<(BestSolution | undefined)[]> {
    return this.load(this.db.keys.solutions(), levels);
  }

  loadSolution(level: string, home?: LevelHome): Promise<BestSolution | undefined> {
    const [key, field] = this.locateSolution(level, home);
    return this.db.ifAvailable(key, () => this.db.loadJson<BestSolution>(key, field));
  }

  /** Returns the better of this and the stored one. Nothing is stored for a pack or a draft that is gone. */
  async saveSolution(level: string, best: BestSolution, home?: LevelHome): Promise<BestSolution> {
    const [key, field] = this.locateSolution(level, home);
    const pack = home && 'pack' in home.holder ? home.holder.pack : '';
    const keys = home && pack ? [key, this.db.keys.packs(home.scope)] : [key];
    return JSON.parse(
      await this.db.run(SAVE_SOLUTION, keys, [field, JSON.stringify(best), home ? 1 : 0, pack]),
    );
  }
}
