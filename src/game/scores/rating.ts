import type { Par } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import { scoreSolve } from './scoring.ts';

/**
 * A solve that was made while its level had no par got one star. This rates those whose level has one now.
 * It is a step of its own before a win is scored or scores are shown.
 */
export async function rateUnratedSolves({
  store,
  catalogue,
  actor,
  origin: { scope },
}: Context): Promise<void> {
  const findPar = (id: string): Par | undefined => catalogue.solutions.par({ id });
  for (const stored of await store.scores.loadUnrated(scope, (level) => findPar(level) !== undefined)) {
    const { id, solve } = stored;
    if (!solve || solve.par) {
      await store.scores.rate(scope, stored);
      continue;
    }
    const rated = scoreSolve(id, { ...solve, par: findPar(solve.level) ?? null }, `${actor.request}-${id}`);
    store.outbox.announce(scope, rated.outboxId, actor.at);
    await store.scores.rate(scope, stored, rated);
    await store.outbox.deliver(scope, rated.outboxId);
  }
}
