// Format 1 to 2: the boards that format 1 lacks are counted from its solves.
import type { Scope } from '../store/keys.ts';
import { MEASURES } from '../store/ranking-store.ts';
import type { Store } from '../store/store.ts';
import type { Catalogue } from './catalogue.ts';
import { contenderOf, countsOf, earnersOf } from './scoring.ts';
import { weekOf } from './standings.ts';

async function recount({ scores, upgrade }: Store, catalogue: Catalogue, scope: Scope): Promise<void> {
  const unrated = await scores.unratedLevels(scope);
  const bests = new Map<string, number>();
  const weeks = new Map<string, number>();
  for (const { solve: stored } of await scores.solves(scope, ({ day }) => day === undefined)) {
    const { level } = stored;
    // Format 1 raised a solve's stars when its level got a par, and did not write that par back.
    const solve = {
      ...stored,
      par: stored.par ?? ((!unrated.includes(level) && catalogue.parOf({ id: level })) || null),
    };
    const monday = weekOf(solve);
    const writes: Promise<void>[] = [];
    const contender = contenderOf(solve);
    if (contender) {
      const counts = countsOf(solve.lurd);
      writes.push(
        ...MEASURES.map((measure) => upgrade.addRecord(scope, level, measure, contender, counts[measure])),
      );
    }
    for (const { user, stars } of earnersOf(solve)) {
      const gain = stars - (bests.get(`${user} ${level}`) ?? 0);
      if (gain <= 0) continue;
      const total = (weeks.get(`${user} ${monday}`) ?? 0) + gain;
      bests.set(`${user} ${level}`, stars);
      weeks.set(`${user} ${monday}`, total);
      writes.push(upgrade.raiseWeek(scope, monday, user, total));
    }
    await Promise.all(writes);
  }
}

/** It only adds, and writes the new version last, so one that is cut short is run again at the next start. */
export async function upgradeStore(store: Store, catalogue: Catalogue, now: number): Promise<void> {
  for (const scope of await store.upgrade.index(now)) await recount(store, catalogue, scope);
  await store.upgrade.finish();
}
