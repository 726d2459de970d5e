import type { Score, Solve } from '../store/records.ts';
import { dayAt, mondayOf } from './calendar.ts';
import type { Context } from './context.ts';
import { awardsFor } from './scoring.ts';
import type { Day, Totals } from './types.ts';

/** A daily counts for its own day's week, so that puzzles cannot be saved up for the next. */
export const weekOf = ({ daily, day, at }: Solve): Day => mondayOf(daily?.day ?? day ?? dayAt(at, 'UTC'));

/** A solve made while its level had no par got one star. Once there is a par, it gets its due. */
export async function rateNewPars({ store, catalogue, actor, origin: { scope } }: Context): Promise<void> {
  const levels = (await store.scores.unratedLevels(scope)).filter((id) => catalogue.parOf({ id }));
  if (levels.length === 0) return;

  for (const stored of await store.scores.solves(scope, ({ level, par }) => !par && levels.includes(level))) {
    const solve = { ...stored.solve, par: catalogue.parOf({ id: stored.solve.level }) ?? null };
    const parcel = `${actor.request}-${stored.id}`;
    const scored = {
      parcel,
      awards: awardsFor(stored.id, solve),
      solveId: stored.id,
      solve,
      week: weekOf(solve),
    };
    await store.outbox.announce(scope, parcel, actor.at);
    await store.scores.rate(scope, stored, scored);
    await store.outbox.deliver(scope, parcel);
  }
  await store.scores.markRated(scope, levels);
}

export function totalsOf(progress: ReadonlyMap<string, Score>): Totals {
  const scores = [...progress.values()];
  return {
    levels: scores.length,
    stars: scores.reduce((sum, score) => sum + score.stars, 0),
    moves: scores.reduce((sum, score) => sum + score.moves, 0),
  };
}

/** A player's bests from every server and direct message, added up. */
export async function ownTotals(context: Context): Promise<Totals> {
  await rateNewPars(context);
  return totalsOf(await context.store.users.progress(context.actor.user));
}
