import { toDirections } from '../engine/moves/lurd.ts';
import { replaySolution } from '../engine/play.ts';
import type { Level } from '../engine/types.ts';
import type { Game } from '../store/game-store.ts';
import type { HistoryEntry, Outcome, Solve } from '../store/records.ts';
import type { CasualWin, Win } from '../store/wins.ts';
import { casualWinOf } from './casual-wins.ts';
import { offerChallenge } from './challenges.ts';
import type { Change } from './changes.ts';
import { type Context, historyOf } from './context.ts';
import { isFormer, newAlias } from './former-players.ts';
import { rankedWinOf } from './ranked-wins.ts';
import { creditedWith, creditsFor, sinceRestart, standingLine } from './scoring.ts';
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

/** Scores that a manager took away must not come back because someone else presses undo and redo. */
async function withoutCleared(
  { store, origin }: Context,
  game: Game,
  players: Solve['players'],
): Promise<Solve['players']> {
  const absent = Object.keys(players).filter((user) => user !== origin.user && !isFormer(user));
  if (absent.length === 0) return players;
  const cleared = await store.scoreRemoval.clearedSinceActing(origin.scope, game.id, absent);
  return Object.fromEntries(
    Object.entries(players).map(([user, pushes], at) => [
      cleared.includes(user) ? newAlias(`${game.id}-${at}`) : user,
      pushes,
    ]),
  );
}

/** Prepares the record of a win. The whole line is replayed, so no score rests on a counter alone. */
export async function winOf(
  context: Context,
  game: Game,
  level: Level,
  { added }: Change,
): Promise<{ win: Win | CasualWin; outcome: Outcome }> {
  const { catalogue, pars, actor } = context;
  const record = game.setup.level;
  const history = await historyOf(context, game);
  // Undo wins too, when it takes back the restart of a won game.
  const after = added ? [...history, added] : history.slice(0, -1);
  const { lurd, players: pushers } = standingLine(after);
  if (replaySolution(level, toDirections(lurd)) !== lurd) {
    throw new Error(`The history of game ${game.id} does not lead to its win`);
  }

  const players = await withoutCleared(context, game, pushers);
  const { users } = creditedWith({ lurd, players });
  const [hinted] = await Promise.all([isHinted(context, record.id, after, users), pars.load([record])]);
  const par = catalogue.parOf(record) ?? null;
  const solve: Solve = { level: record.id, lurd, players, at: actor.at, hinted, par };
  const outcome = { ...creditsFor(solve), hinted, par };
  const isRanked = !record.source || record.source.kind === 'daily';
  const [{ win, outcome: more }, challenge] = await Promise.all([
    (isRanked ? rankedWinOf : casualWinOf)(context, record, solve),
    game.setup.mode === 'private' ? undefined : offerChallenge(context, game, solve),
  ]);
  return { win, outcome: { ...outcome, ...more, challenge } };
}

/** The writes to other scopes that a stored win leads to. The win is shown even if they fail. */
export async function followUp(context: Context, record: LevelRecord, win: Win | CasualWin): Promise<void> {
  const { store, pars, origin } = context;
  const { lurd, par } = win.solve;
  if (!par) pars.hurry(record, origin.scope, lurd, () => rateNewPars(context));
  await Promise.allSettled([
    // The outbox's recovery finishes this one after a failure.
    'parcel' in win && store.outbox.deliver(origin.scope, win.parcel),
    par && lurd.length < par.moves && pars.keep(record.id, { solution: lurd, proven: false, seconds: 0 }),
  ]);
}
