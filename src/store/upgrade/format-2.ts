// The writes that take data from format 1 to 2. Each only adds, and is safe to repeat.

import type { Award, Solve } from '../../model/scores.ts';
import { PLACE_KEYS, USER_KEYS } from '../key-table.ts';
import { type Keys, type ParsedKey, type Scope, scopeOwner, serverScope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import { RAISE_PROGRESS, RAISE_RANKING } from '../scores/score-scripts.ts';

/** Formats 1 and 2 list the levels that were solved while they had no par in this set. */
export const unratedLevelsKey = (keys: Keys, scope: Scope): string => keys.named(scope, 'unrated');

async function indexBests(db: Database, { key, scope }: ParsedKey): Promise<void> {
  const { keys } = db;
  await db.write('SADD', keys.scoreKeys(scope), key, keys.ranking(scope), keys.solvedCounts(scope));
  for await (const [user, json] of db.scanHash(key)) {
    const best = db.parse<Award>(key, json);
    if (!best) continue;
    const { level, stars, moves } = best;
    await db.run(RAISE_PROGRESS, [keys.scores(scope, user)], [level, JSON.stringify({ stars, moves })]);
  }
}

/** Builds the indexes that need no rules of the game, and returns the scopes that have solves. */
export async function buildFormat2Indexes(db: Database, now: number): Promise<Scope[]> {
  const { keys } = db;
  const withSolves = new Set<Scope>();
  for await (const found of db.scan()) {
    const scopes = new Set(found.map(({ scope }) => scope));
    await Promise.all([...scopes].map((scope) => db.write('ZADD', keys.lastPlayed(), 'NX', now, scope)));
    const work = found.map(async (parsed) => {
      const { key, scope, kind } = parsed;
      if (kind === PLACE_KEYS.solves) withSolves.add(scope);
      if (kind === PLACE_KEYS.best) await indexBests(db, parsed);
      if (kind !== USER_KEYS.servers) return;
      for (const server of await db.loadSet(key))
        await db.write('SADD', keys.players(serverScope(server)), scopeOwner(scope));
    });
    await Promise.all(work);
  }
  return [...withSolves];
}

/** The solves that format 1 stored, the oldest first. */
export async function loadFormat1Solves(db: Database, scope: Scope): Promise<Solve[]> {
  const key = db.keys.solves(scope);
  const solves = new Map<string, Solve>();
  for await (const [id, json] of db.scanHash(key)) {
    const solve = db.parse<Solve>(key, json);
    if (solve && solve.day === undefined) solves.set(id, solve);
  }
  return [...solves.values()].sort((one, other) => one.at - other.at);
}

export async function raiseRanking(
  db: Database,
  scope: Scope,
  key: string,
  user: string,
  score: number,
): Promise<void> {
  await db.run(RAISE_RANKING, [db.keys.scoreKeys(scope), { key, users: [user] }], [user, score]);
}
