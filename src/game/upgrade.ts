// Upgrades stored data, one format at a time. A step saves its version last, so one that is cut short runs again.

import { MEASURES } from '../model/scores.ts';
import { FORMAT_VERSION } from '../store/format.ts';
import type { Scope } from '../store/keys.ts';
import type { Database } from '../store/redis/database.ts';
import { createStore } from '../store/store.ts';
import {
  buildFormat2Indexes,
  loadFormat1Solves,
  raiseRanking,
  unratedLevelsKey,
} from '../store/upgrade/format-2.ts';
import { upgradeToFormat3 } from '../store/upgrade/format-3.ts';
import { upgradeToFormat4 } from '../store/upgrade/format-4.ts';
import { saveFormat } from '../store/upgrade/stamp.ts';
import { fillPersonalBests } from './bests/fill-bests.ts';
import { upgradeDailyPosts } from './daily/upgrade-posts.ts';
import type { Catalogue } from './levels/catalogue.ts';
import { countMeasures, findRecordContender, listEarners, solveWeek } from './scores/scoring.ts';

/** Counts the records and weekly stars that format 1 lacks from its solves. */
async function recountFormat1(db: Database, catalogue: Catalogue, scope: Scope): Promise<void> {
  const { keys } = db;
  const unrated = await db.loadSet(unratedLevelsKey(keys, scope));
  const bests = new Map<string, number>();
  const weeks = new Map<string, number>();
  for (const stored of await loadFormat1Solves(db, scope)) {
    const { level } = stored;
    // Format 1 raised a solve's stars when its level got a par, but did not store that par in the solve.
    const par = stored.par ?? ((!unrated.includes(level) && catalogue.solutions.par({ id: level })) || null);
    const solve = { ...stored, par };
    const monday = solveWeek(solve);
    const contender = findRecordContender(solve);
    const counts = countMeasures(solve.lurd);
    const writes = contender
      ? MEASURES.map((measure) =>
          raiseRanking(db, scope, keys.fewest(scope, level, measure), contender, -counts[measure]),
        )
      : [];
    for (const { user, stars } of listEarners(solve)) {
      const gain = stars - (bests.get(`${user} ${level}`) ?? 0);
      if (gain <= 0) continue;
      const total = (weeks.get(`${user} ${monday}`) ?? 0) + gain;
      bests.set(`${user} ${level}`, stars);
      weeks.set(`${user} ${monday}`, total);
      writes.push(raiseRanking(db, scope, keys.week(scope, monday), user, total));
    }
    await Promise.all(writes);
  }
}

export const needsUpgrade = ({ connection }: Database): boolean =>
  (connection.format ?? FORMAT_VERSION) < FORMAT_VERSION;

export async function upgradeStore(db: Database, catalogue: Catalogue, now: number): Promise<void> {
  if (db.connection.format === 1) {
    for (const scope of await buildFormat2Indexes(db, now)) await recountFormat1(db, catalogue, scope);
    await saveFormat(db, 2);
  }
  if (db.connection.format === 2) {
    await upgradeToFormat3(db, (level) => catalogue.solutions.isShared(level));
    await saveFormat(db, 3);
  }
  if (db.connection.format === 3) {
    await upgradeToFormat4(db);
    await saveFormat(db, 4);
  }
  if (db.connection.format === 4) {
    await fillPersonalBests(createStore(db));
    await saveFormat(db, 5);
  }
  await upgradeDailyPosts(createStore(db), now);
  await saveFormat(db, 6);
}
