import { directionsOf } from '../engine/lurd.ts';
import { replaySolution } from '../engine/play.ts';
import type { Level } from '../engine/types.ts';
import type { Game } from '../store/game-store.ts';
import type { HistoryEntry, Outcome, Solve } from '../store/records.ts';
import type { Win } from '../store/score-store.ts';
import type { Change } from './changes.ts';
import { type Context, historyOf } from './context.ts';
import { shortHash } from './pack.ts';
import { awardsFor, creditedWith, creditsFor, sinceRestart, standingLine } from './scoring.ts';
import { rateNewPars } from './standings.ts';
import type { LevelRecord } from './types.ts';

/** A solve is hinted if a hint made one of its pushes, or if someone it is credited to is marked. */
async function isHinted(
  { store, actor }: Context,
  level: string,
  history: readonly HistoryEntry[],
  credited: readonly string[],
): Promise<boolean> {
  if (sinceRestart(history).some(({ byHint }) => byHint)) return true;
  const marks = await Promise.all(credited.map((user) => store.users.isHinted(user, level, actor.at)));
  return marks.includes(true);
}

/** Prepares the record of a win. The whole line is replayed, so no score rests on a counter alone. */
export async function winOf(context: Context, game: Game, level: Level, { added }: Change): Promise<Win> {
  const { store, catalogue, pars, actor, origin } = context;
  const record = game.setup.level;
  const history = await historyOf(context, game);
  // Undo wins too, when it takes back the restart of a won game.
  const after = added ? [...history, added] : history.slice(0, -1);
  const { lurd, players } = standingLine(after);
  if (replaySolution(level, directionsOf(lurd)) !== lurd) {
    throw new Error(`The history of game ${game.id} does not lead to its win`);
  }

  const { users } = creditedWith({ lurd, players });
  const [hinted] = await Promise.all([isHinted(context, record.id, after, users), pars.load([record])]);
  const par = catalogue.parOf(record) ?? null;
  const solve: Solve = { level: record.id, lurd, players, at: actor.at, hinted, par };
  const solveId = shortHash(JSON.stringify([record.id, lurd, players, ...(hinted ? ['hinted'] : [])]));
  await store.outbox.announce(origin.scope, actor.request, actor.at);
  return { parcel: actor.request, awards: awardsFor(solveId, solve), solveId, solve, rows: record.rows };
}

export function outcomeOf(solve: Solve): Outcome {
  return { ...creditsFor(solve), hinted: solve.hinted, par: solve.par };
}

/** The writes to other scopes that a stored win leads to. The win is shown even if they fail. */
export async function followUp(context: Context, record: LevelRecord, { parcel, solve }: Win): Promise<void> {
  const { store, pars, origin } = context;
  const { lurd, par } = solve;
  if (!par) pars.hurry(record, origin.scope, lurd, () => rateNewPars(context));
  await Promise.allSettled([
    // The outbox's recovery finishes this one after a failure.
    store.outbox.deliver(origin.scope, parcel),
    par && lurd.length < par.moves && pars.keep(record.id, { solution: lurd, proven: false, seconds: 0 }),
  ]);
}
