import type { ServerEvent } from '../../model/events.ts';
import type { BestSolution } from '../../model/levels.ts';
import type { ImportRecord, PackHeader, PackLevel } from '../../model/packs.ts';
import type { Keys, Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';
import { END_IMPORT_LUA, importKeys } from './import-store.ts';
import { upgradeFault } from './old-faults.ts';

/** The pack or the draft that holds a member's level. */
export type LevelHolder = { readonly pack: string } | { readonly draftOf: string };

export const holderKey = (keys: Keys, scope: Scope, holder: LevelHolder): string =>
  'pack' in holder ? keys.pack(scope, holder.pack) : keys.draft(scope, holder.draftOf);

/**
 * Keeps the shortest solution of a level in a pack or a draft, if that still exists.
 * A pack's revision tells processes that their copy is out of date.
 */
export const SAVE_PROOF = `
  local function saveProof(holder, packs, pack, level, solution)
    local old = redis.call('HGET', holder, 'proof:' .. level)
    if redis.call('EXISTS', holder) == 0 or (old and #old <= #solution) then return end
    redis.call('HSET', holder, 'proof:' .. level, solution)
    if pack ~= '' then redis.call('HINCRBY', packs, 'revision:' .. pack, 1) end
  end`;

/** KEYS: pack, packs. ARGV: pack id, level id, solution. */
const PROVE_LEVEL: LuaScript = {
  name: 'sokobanProveLevel',
  lua: `${SAVE_PROOF}
    saveProof(KEYS[1], KEYS[2], unpack(ARGV))`,
};

/**
 * Adds levels to a pack, new or not, and ends the import that brought them, if one did.
 * KEYS: packs, pack, then those of endImport. ARGV: the version of packs that was read, pack id,
 * header, the first level's number, the levels, then those of endImport. Returns conflict, lost or ok.
 */
const ADD_LEVELS: LuaScript = {
  name: 'sokobanAddLevels',
  lua: `${END_IMPORT_LUA}
    local version, id, header, first, levels, importId, record = unpack(ARGV)
    if (redis.call('HGET', KEYS[1], 'version') or '0') ~= version then return 'conflict' end
    if importId and not endImport(KEYS[3], KEYS[4], importId, record) then return 'lost' end
    redis.call('HSET', KEYS[2], 'levels:' .. first, levels)
    redis.call('HSET', KEYS[1], 'version', version + 1, 'pack:' .. id, header)
    redis.call('HINCRBY', KEYS[1], 'revision:' .. id, 1)
    return 'ok'`,
};

/** KEYS: packs, pack, then the event if that may keep it. ARGV: pack id. Returns that event, if it does. */
const DELETE_PACK: LuaScript = {
  name: 'sokobanDeletePack',
  lua: `${DECODED}
    local json = KEYS[3] and redis.call('HGET', KEYS[3], 'running')
    if ((decoded(json) or {}).pack or {}).id == ARGV[1] then return json end
    redis.call('HDEL', KEYS[1], 'pack:' .. ARGV[1], 'revision:' .. ARGV[1])
    redis.call('HINCRBY', KEYS[1], 'version', 1)
    redis.call('UNLINK', KEYS[2])`,
};

export interface PackIndex {
  /** Changes when a pack is added, added to or removed. */
  readonly version: string;
  /** The oldest first. A revision changes with any level of its pack. */
  readonly packs: readonly (PackHeader & { readonly revision: string })[];
}

/** A pack's levels in order, and by level id what was found out after they were added. */
export interface StoredPack {
  readonly levels: readonly PackLevel[];
  readonly proofs: ReadonlyMap<string, string>;
  readonly unsolvable: ReadonlySet<string>;
}

interface PackAddition {
  readonly version: string;
  readonly header: PackHeader;
  readonly first: number;
  /** A JSON list of `PackLevel`. */
  readonly levels: string;
  readonly ends?: ImportRecord;
}

const withPrefix = (fields: Readonly<Record<string, string>>, prefix: string): [string, string][] =>
  Object.entries(fields).flatMap(([name, value]) =>
    name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
  );

/** The packs that a server's members have added. */
export class PackStore {
  constructor(private readonly db: Database) {}

  async loadIndex(scope: Scope): Promise<PackIndex> {
    const key = this.db.keys.packs(scope);
    const fields = await this.db.loadHash(key);
    const packs = withPrefix(fields, 'pack:').flatMap(([id, json]) => {
      const header = this.db.parse<PackHeader>(key, json);
      return header ? { ...header, revision: fields[`revision:${id}`] ?? '0' } : [];
    });
    return { version: fields.version ?? '0', packs: packs.sort((one, other) => one.at - other.at) };
  }

  async loadLevels(scope: Scope, id: string): Promise<StoredPack> {
    const key = this.db.keys.pack(scope, id);
    const fields = await this.db.loadHash(key);
    const levels = withPrefix(fields, 'levels:').flatMap(
      ([, json]) => this.db.parse<PackLevel[]>(key, json) ?? [],
    );
    const unsolvable = withPrefix(fields, 'finding:').flatMap(([level, json]) => {
      const best = this.db.parse<BestSolution>(key, json);
      return best?.proven && best.solution === undefined ? level : [];
    });
    return {
      unsolvable: new Set(unsolvable),
      levels: levels.map(upgradeFault).sort((one, other) => one.number - other.number),
      proofs: new Map(withPrefix(fields, 'proof:')),
    };
  }

  /** One atomic write. Returns `lost`, and writes nothing, if the import in `ends` is no longer running. */
  add(
    scope: Scope,
    { version, header, first, levels, ends }: PackAddition,
  ): Promise<'ok' | 'conflict' | 'lost'> {
    const { keys } = this.db;
    return this.db.run(
      ADD_LEVELS,
      [keys.packs(scope), keys.pack(scope, header.id), ...importKeys(keys, scope, header.owner)],
      [
        version,
        header.id,
        JSON.stringify(header),
        first,
        levels,
        ...(ends ? [ends.id, JSON.stringify(ends)] : []),
      ],
    );
  }

  async saveProof(scope: Scope, pack: string, level: string, solution: string): Promise<void> {
    const { keys } = this.db;
    await this.db.run(PROVE_LEVEL, [keys.pack(scope, pack), keys.packs(scope)], [pack, level, solution]);
  }

  async delete(scope: Scope, id: string): Promise<void> {
    await this.db.run(DELETE_PACK, [this.db.keys.packs(scope), this.db.keys.pack(scope, id)], [id]);
  }

  /** Returns the running event instead, if it is on this pack. */
  async deleteUnlessInEvent(scope: Scope, id: string): Promise<ServerEvent | undefined> {
    const { keys } = this.db;
    const written = [keys.packs(scope), keys.pack(scope, id), keys.event(scope)];
    return this.db.parse(keys.event(scope), await this.db.run<string | null>(DELETE_PACK, written, [id]));
  }
}
