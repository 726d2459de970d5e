// The last step of a win, once it is stored.

import type { LevelRecord } from '../../model/levels.ts';
import type { Win } from '../../store/scores/wins.ts';
import type { Context } from '../context.ts';
import { scheduleSolvers } from '../daily/posts.ts';
import { pruneSolves } from './prune-solves.ts';
import { rateUnratedSolves } from './rating.ts';

/** Starts the writes to other scopes. The win is shown without waiting for them, and a failure is logged. */
export function followUpWin(
  context: Context,
  record: LevelRecord,
  { solve: { lurd, par }, ranked }: Win,
): void {
  const { store, pars, origin, onError } = context;
  if (!par) pars.prioritise(record, origin, { solution: lurd, afterwards: () => rateUnratedSolves(context) });
  else if (lurd.length < par.moves)
    pars.save(record, { solution: lurd, proven: false, seconds: 0 }, origin).catch(onError);
  if (!ranked) return;
  if (context.actor.server && ranked.daily?.win.isOnTime)
    scheduleSolvers(store, origin.scope, context.actor.at);
  // The progress is sent now, so the player's next request reads it. If that fails, the outbox's recovery finishes it.
  const delivery = store.outbox
    .deliverAwards(origin.scope, ranked.outboxId, ranked.awards)
    // Recovery misses an entry whose announcement was lost, so each win also picks up what is left.
    .then(() => store.outbox.deliverAll(origin.scope, onError));
  context.afterAnswer.push(delivery.catch(onError), pruneSolves(context, record.id).catch(onError));
}
