// Takes data from format 2 to 3. Every step is safe to repeat.

import { isAlias } from '../../model/alias.ts';
import type { GameSetup } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Solve } from '../../model/scores.ts';
import { WrongTypeError } from '../errors.ts';
import { findUsers, needsIndex } from '../key-index.ts';
import { PLACE_KEYS } from '../key-table.ts';
import { isServerScope, type ParsedKey, redactKey } from '../keys.ts';
import { type LevelHolder, PackStore } from '../levels/pack-store.ts';
import { SolverStore } from '../levels/solver-store.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';
import { withoutNames } from '../scores/challenge-store.ts';
import { unratedLevelsKey } from './format-2.ts';

const SOLVES_AT_ONCE = 500;

/** It writes nothing itself: `wrapWrite` indexes its keys. */
const INDEX_KEYS: LuaScript = { name: 'sokobanIndexKeys', lua: '' };

/** KEYS: challenge. ARGV: level. A challenge that has expired meanwhile must not come back. */
const REPLACE_LEVEL: LuaScript = {
  name: 'sokobanReplaceLevel',
  onlyRemoves: true,
  lua: `if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'level', ARGV[1]) end`,
};

async function indexKey(db: Database, { key, scope, kind }: ParsedKey): Promise<void> {
  if (!kind || !needsIndex(kind)) return;
  let users: string[] = [];
  if (kind.erase === 'anonymise') users = findUsers(await db.loadHash(key));
  else if (kind === PLACE_KEYS.best || kind === PLACE_KEYS.dailyWins)
    users = await db.read((redis) => redis.hkeys(key));
  else if (kind.erase === 'unrank') users = await db.loadSortedSet(key);
  else if (kind.erase !== 'delete' && isServerScope(scope)) return;
  await db.run(INDEX_KEYS, [{ key, users }], []);
}

/** Every solve without a par is listed as unrated, which also repairs those that format 2 lost track of. */
async function indexSolves(db: Database, { key, scope }: ParsedKey): Promise<void> {
  const { keys } = db;
  const writes: Promise<unknown>[] = [];
  for await (const [id, json] of db.scanHash(key)) {
    const solve = db.parse<Solve>(key, json);
    if (solve && !solve.par) writes.push(db.write('HSET', keys.unratedSolves(scope), id, solve.level));
    for (const user of Object.keys(solve?.players ?? {}).filter((each) => !isAlias(each))) {
      const userSolves = keys.userSolves(scope, user);
      writes.push(db.write('SADD', userSolves, id), db.write('SADD', keys.scoreKeys(scope), userSolves));
    }
    if (writes.length >= SOLVES_AT_ONCE) await Promise.all(writes.splice(0));
  }
  await Promise.all(writes);
}

/** The ids of the members' levels that a pack or a game holds, and where their solutions belong. */
async function findMemberLevels(
  db: Database,
  { key, scope, kind, ids }: ParsedKey,
): Promise<[string[], LevelHolder] | undefined> {
  if (ids.pack) {
    const { levels } = await new PackStore(db).loadLevels(scope, ids.pack);
    return [levels.flatMap((level) => ('id' in level ? level.id : [])), { pack: ids.pack }];
  }
  const setup = kind === PLACE_KEYS.game ? await db.loadJson<Partial<GameSetup>>(key, 'setup') : undefined;
  const { id = '', source } = setup?.level ?? {};
  if (source?.kind === 'server') return [[id], { pack: source.pack }];
  return source?.kind === 'draft' && setup?.starter ? [[id], { draftOf: setup.starter }] : undefined;
}

/** `isShared` tells the levels that every server has, whose solutions stay global. */
export async function upgradeToFormat3(db: Database, isShared: (level: string) => boolean): Promise<void> {
  const solver = new SolverStore(db);
  const moved = new Set<string>();
  const upgradeKey = async (parsed: ParsedKey): Promise<void> => {
    const { key, scope, kind } = parsed;
    if (key === unratedLevelsKey(db.keys, scope)) await db.write('UNLINK', key);
    await indexKey(db, parsed);
    if (kind === PLACE_KEYS.solves) await indexSolves(db, parsed);
    const level = kind === PLACE_KEYS.challenge ? await db.loadJson<LevelRecord>(key, 'level') : undefined;
    if (level?.source?.kind === 'server')
      await db.run(REPLACE_LEVEL, [key], [JSON.stringify(withoutNames(level))]);

    const [levels = [], holder] = (await findMemberLevels(db, parsed)) ?? [];
    for (const [at, best] of (await solver.loadSharedSolutions(levels)).entries()) {
      const id = levels[at] as string;
      if (!best || !holder || isShared(id)) continue;
      await solver.saveSolution(id, best, { scope, holder });
      moved.add(id);
    }
  };
  // A key of the wrong type or a record of the wrong shape must not keep the bot from starting.
  const skipDamaged = (key: string, error: unknown): void => {
    if (!(error instanceof WrongTypeError || error instanceof TypeError)) throw error;
    db.connection.listener.damaged(redactKey(key));
  };
  for await (const found of db.scan())
    await Promise.all(
      found.map((parsed) => upgradeKey(parsed).catch((error) => skipDamaged(parsed.key, error))),
    );
  // Last, since several servers may have the same level.
  for (const id of moved) await db.write('HDEL', db.keys.solutions(), id);
}
