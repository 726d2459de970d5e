import type { PersonalBest, PersonalBests } from '../../model/bests.ts';
import { MEASURES } from '../../model/scores.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';

/** The solutions in one hash, in moves: some ten thousand levels' worth. Past it, a new best keeps only its counts. */
export const MAX_STORED_MOVES = 4_000_000;

/**
 * Keeps a solve for each measure by which it is the best, with the other measure breaking ties. Of two equal ones
 * it keeps the one that was played. It is safe to repeat, and returns whether a count improved.
 */
export const RAISE_BEST = `
  local function raiseBest(bests, level, json)
    local isImproved = false
    for first, second in pairs({ moves = 'pushes', pushes = 'moves' }) do
      local field, new = level .. ':' .. first, cjson.decode(json)
      local old = decoded(redis.call('HGET', bests, field))
      if type(old) ~= 'table' then old = {} end
      local function score(best) return (best[first] or 2 ^ 20) * 2 ^ 21 + (best[second] or 2 ^ 20) end
      local isTie = score(new) == score(old)
      if new[first] and (score(new) < score(old) or (isTie and (not old.lurd or (old.isCopied and not new.isCopied)))) then
        local others = (tonumber(redis.call('HGET', bests, 'size')) or 0) - #(old.lurd or '')
        if others + #(new.lurd or '') > ${MAX_STORED_MOVES} then new.lurd = nil end
        redis.call('HSET', bests, field, new.lurd and json or cjson.encode(new), 'size', others + #(new.lurd or ''))
        isImproved = isImproved or not isTie
      end
    end
    return isImproved
  end`;

/** KEYS: bests. ARGV: a level id, then solves. Returns 1 if a count improved. */
const RAISE_BESTS: LuaScript = {
  name: 'sokobanRaiseBests',
  lua: `${DECODED}${RAISE_BEST}
    local improved = 0
    for at = 2, #ARGV do if raiseBest(KEYS[1], ARGV[1], ARGV[at]) then improved = 1 end end
    return improved`,
};

export const toPersonalBest = (lurd: string, isCopied = false): PersonalBest => ({
  moves: lurd.length,
  pushes: lurd.replace(/[lurd]/g, '').length,
  lurd,
  ...(isCopied && { isCopied }),
});

/** With a `scope` it is the bests that a user has in that place, and else those that follow them everywhere. */
export interface BestsOwner {
  readonly user: string;
  readonly scope?: Scope;
}

export class BestStore {
  constructor(private readonly db: Database) {}

  private key({ user, scope }: BestsOwner): string {
    return scope ? this.db.keys.localBests(scope, user) : this.db.keys.bests(user);
  }

  async load(owner: BestsOwner, level: string): Promise<PersonalBests> {
    const key = this.key(owner);
    const [moves, pushes] = await this.db.loadFields(
      key,
      MEASURES.map((measure) => `${level}:${measure}`),
    );
    return { moves: this.db.parse(key, moves), pushes: this.db.parse(key, pushes) };
  }

  /** By level id. */
  async loadAll(owner: BestsOwner): Promise<Map<string, PersonalBests>> {
    const bests = new Map<string, PersonalBests>();
    for (const [field, best] of await this.db.loadJsonHash<PersonalBest>(this.key(owner))) {
      const [level = '', measure] = field.split(':');
      if (measure) bests.set(level, { ...bests.get(level), [measure]: best });
    }
    return bests;
  }

  /** Returns whether the moves or the pushes improved. */
  async raise(owner: BestsOwner, level: string, solves: readonly PersonalBest[]): Promise<boolean> {
    const args = [level, ...solves.map((solve) => JSON.stringify(solve))];
    return (await this.db.run(RAISE_BESTS, [this.key(owner)], args)) === 1;
  }
}
