import type { Award } from '../store/records.ts';
import type { Context } from './context.ts';
import { awardsFor } from './scoring.ts';
import type { RankingPage, Standing } from './types.ts';

const PAGE_SIZE = 10;

/** A solve made while its level had no par got one star. Once there is a par, it gets its due. */
export async function rateNewPars({ store, catalogue, actor, origin: { scope } }: Context): Promise<void> {
  const unrated = await store.scores.unratedLevels(scope);
  const levels = new Set(unrated.filter((id) => catalogue.parOf({ id })));
  if (levels.size === 0) return;

  const awards = new Map<string, Award[]>();
  for (const [id, solve] of await store.scores.solvesOf(scope, levels)) {
    const par = catalogue.parOf({ id: solve.level }) ?? null;
    const due = awards.get(solve.level) ?? [];
    due.push(...awardsFor(id, { ...solve, par }));
    awards.set(solve.level, due);
  }
  for (const [level, due] of awards) {
    const parcel = `${actor.request}-${level}`;
    await store.outbox.announce(scope, parcel, actor.at);
    await store.scores.rate(scope, level, parcel, due);
    await store.outbox.deliver(scope, parcel);
  }
}

export async function leaderboard(context: Context, page: number): Promise<RankingPage> {
  await rateNewPars(context);
  return context.store.scores.ranking(context.origin.scope, page, PAGE_SIZE, context.actor.user);
}

export type Totals = Pick<Standing, 'stars' | 'levels' | 'moves'>;

/** A player's bests from every server and direct message, added up. */
export async function ownTotals(context: Context): Promise<Totals> {
  await rateNewPars(context);
  const scores = [...(await context.store.users.progress(context.actor.user)).values()];
  return {
    levels: scores.length,
    stars: scores.reduce((sum, score) => sum + score.stars, 0),
    moves: scores.reduce((sum, score) => sum + score.moves, 0),
  };
}
