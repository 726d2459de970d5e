// The last step of a win, once it is stored.

import type { LevelRecord } from '../../model/levels.ts';
import type { Win } from '../../store/scores/wins.ts';
import type { Context } from '../context.ts';
import { rateUnratedSolves } from './rating.ts';

/** Writes to other scopes. A failure is logged, and the win is shown all the same. */
export async function followUpWin(
  context: Context,
  record: LevelRecord,
  { solve: { lurd, par }, ranked }: Win,
): Promise<void> {
  const { store, pars, origin, onError } = context;
  if (!par) pars.prioritise(record, origin, { solution: lurd, afterwards: () => rateUnratedSolves(context) });
  else if (lurd.length < par.moves)
    pars.save(record, { solution: lurd, proven: false, seconds: 0 }, origin).catch(onError);
  if (!ranked) return;
  try {
    // If this fails, the outbox's recovery finishes it.
    await store.outbox.deliver(origin.scope, ranked.outboxId);
    // Recovery misses an entry whose announcement was lost, so each win also picks up what is left.
    store.outbox.deliverAll(origin.scope, onError).catch(onError);
  } catch (error) {
    onError(error);
  }
}
