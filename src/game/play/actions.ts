// What a player can do in a running game.

import { findStepsForMove } from '../../engine/moves/play-line.ts';
import { findGoalRoutes } from '../../engine/solver/reach/goal-routes.ts';
import type { BoxMove, GoalRoute } from '../../engine/types.ts';
import type { BoardMessage, GameState } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Preferences } from '../../model/settings.ts';
import { StoreUnavailableError } from '../../store/errors.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import type { Actor, Context } from '../context.ts';
import { Refused } from '../refusal.ts';
import { queued, queuedPress } from '../request-queue.ts';
import { savePreferences } from '../settings/preferences.ts';
import { currentLine } from './history.ts';
import { findHold, type Hold } from './holds.ts';
import { checkPlayable, loadGame } from './load.ts';
import { type Move, makeMove } from './make-move.ts';
import { buildGameView, type GameView } from './view.ts';

const TYPE_AHEAD_MS = 5000;
const TYPE_AHEAD_MOVES: readonly Move[] = ['l', 'u', 'r', 'd', 'undo', 'redo'];

/** The game and revision that a control was drawn at, and the message that it is on. */
export interface Press {
  readonly game: string;
  readonly revision: number;
  readonly messageId: string;
  /** When a press on this message last failed. Presses typed ahead across that moment do not count. */
  readonly failedAt?: number;
}

/** A press on an outdated board counts only if its sender is simply ahead of the redraw, and never past a win. */
function pressCounts(actor: Actor, { revision, run, win }: GameState, press: Press, move: Move): boolean {
  if (press.revision === revision) return true;
  const { failedAt = Infinity } = press;
  return (
    !win &&
    TYPE_AHEAD_MOVES.includes(move) &&
    run?.user === actor.user &&
    run.board === press.messageId &&
    press.revision >= run.fromRevision &&
    press.revision < revision &&
    actor.at - run.lastAt <= TYPE_AHEAD_MS &&
    !(run.lastAt <= failedAt && failedAt <= actor.at)
  );
}

/** The game as it is, for a caller who may play it. */
export const viewUnchanged = (context: Context, game: LoadedGame): GameView =>
  buildGameView(context, game, checkPlayable(context, game));

export const loadGameView = queuedPress(
  async (context: Context, press: Press): Promise<GameView> =>
    viewUnchanged(context, await loadGame(context, press.game)),
);

export const pressMove = queuedPress(
  async (context: Context, press: Press, move: Move): Promise<GameView> => {
    const game = await loadGame(context, press.game);
    return pressCounts(context.actor, game.state, press, move)
      ? makeMove(context, game, move, press.messageId)
      : viewUnchanged(context, game);
  },
);

export const commandMove = queued(async (context: Context, move: 'undo' | 'restart'): Promise<GameView> => {
  const game = await loadGame(context);
  checkPlayable(context, game);
  if (move === 'undo' && !game.lastDone) throw new Refused({ code: 'nothing-to-undo' });
  return makeMove(context, game, move);
});

interface PushOutcome {
  readonly view: GameView;
  /** Whether the choice was made for an earlier position, and so moved nothing. */
  readonly wasOutdated: boolean;
}

/** A choice from the push menu: the box's pushes, with a shortest walk to each. It is never typed ahead. */
export const pushBox = queuedPress(
  async (context: Context, press: Press, move: BoxMove): Promise<PushOutcome> => {
    const game = await loadGame(context, press.game);
    const level = checkPlayable(context, game);
    const { revision, play, win } = game.state;
    const lurd = press.revision === revision && !win && findStepsForMove(level, play, move);
    if (!lurd) return { view: buildGameView(context, game, level), wasOutdated: true };
    return { view: await makeMove(context, game, { lurd }, press.messageId), wasOutdated: false };
  },
);

/** One box's ways to the goals. */
export interface GoalList {
  readonly box: number;
  readonly routes: readonly GoalRoute[];
}

/** Returns nothing if the box has moved away since. */
export const listGoalRoutes = ({ level, play }: GameView, box: number): GoalList | undefined =>
  play.boxes.includes(box) ? { box, routes: findGoalRoutes(level, play, box) } : undefined;

/** The style does not change the revision, so it never makes another player's press outdated. */
export const changeBoardStyle = queuedPress(
  async (
    context: Context,
    press: Press,
    change: Pick<Preferences, 'look' | 'isZoomed'>,
  ): Promise<GameView> => {
    const { store, origin } = context;
    const game = await loadGame(context, press.game);
    const level = checkPlayable(context, game);
    const changed = { ...game, ...change };
    await savePreferences(context, change);
    await store.games.saveBoardStyle(origin, changed);
    return buildGameView(context, changed, level);
  },
);

/** For a control that is not on the board, and acts on the game as it is now. */
export const loadBoardPlace = queued(
  async (context: Context, id: string): Promise<{ revision: number; message: BoardMessage | undefined }> => {
    const { state, message } = await loadGame(context, id);
    return { revision: state.revision, message };
  },
  (id) => id,
);

/** Returns the message that should no longer show the game. In an outage that one just stays as it is. */
export function saveBoardMessage(
  { store, origin }: Context,
  game: string,
  message: BoardMessage,
  before: string | undefined,
): Promise<BoardMessage | undefined> {
  return store.games
    .saveMessage(origin.scope, game, message, before)
    .catch((error: unknown) => (error instanceof StoreUnavailableError ? undefined : Promise.reject(error)));
}

interface GameExport {
  readonly record: LevelRecord;
  readonly lurd: string;
  /** Present while the moves are held back. */
  readonly hold?: Hold;
}

export const loadGameExport = queued(async (context: Context): Promise<GameExport> => {
  const { id, setup } = await loadGame(context);
  const hold = await findHold(context, setup.level);
  // Even the board of a race stays inside the bot, away from solvers.
  if (hold?.reason === 'race') throw new Refused({ code: 'held-back', ...hold });
  if (hold) return { record: setup.level, lurd: '', hold };
  const { lurd } = currentLine(await context.store.games.loadHistory(context.origin.scope, id));
  return { record: setup.level, lurd };
});
