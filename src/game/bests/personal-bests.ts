// A player's best solves of a level, in moves and in pushes. Those of ranked levels follow them to every server.

import type { BestCounts, PersonalBest, PersonalBests } from '../../model/bests.ts';
import type { Measure } from '../../model/scores.ts';
import type { Context } from '../context.ts';

function pickBetter(measure: Measure, ...candidates: (PersonalBest | undefined)[]): PersonalBest | undefined {
  const other = measure === 'moves' ? 'pushes' : 'moves';
  const order = (best: PersonalBest): number[] =>
    [best[measure], best[other], best.lurd ? 0 : 1, best.isCopied ? 1 : 0].map((part) => part ?? Infinity);
  const compare = (one: PersonalBest, two: PersonalBest): number =>
    order(one)
      .map((part, at) => part - (order(two)[at] as number))
      .find(Boolean) ?? 0;
  return candidates.flatMap((best) => best ?? []).sort(compare)[0];
}

const merge = (own: PersonalBests = {}, local: PersonalBests = {}): PersonalBests => ({
  moves: pickBetter('moves', own.moves, local.moves),
  pushes: pickBetter('pushes', own.pushes, local.pushes),
});

export async function loadBests(
  { store, origin }: Context,
  level: string,
  user = origin.user,
): Promise<PersonalBests> {
  const [own, local] = await Promise.all([
    store.bests.load({ user }, level),
    store.bests.load({ user, scope: origin.scope }, level),
  ]);
  return merge(own, local);
}

/** The caller's, by level id. */
export async function loadAllBests({ store, origin }: Context): Promise<Map<string, PersonalBests>> {
  const [own, local] = await Promise.all([
    store.bests.loadAll({ user: origin.user }),
    store.bests.loadAll(origin),
  ]);
  return new Map(
    [...own.keys(), ...local.keys()].map((level) => [level, merge(own.get(level), local.get(level))]),
  );
}

/** For a line on a board, which is shown even if they cannot be read. */
export async function loadBestCounts(context: Context, level: string, user?: string): Promise<BestCounts> {
  const { moves, pushes } = await loadBests(context, level, user).catch((): PersonalBests => ({}));
  return { moves: moves?.moves, pushes: pushes?.pushes };
}
