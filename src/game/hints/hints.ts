import { createPositionEncoder, findStepsToRun } from '../../engine/paths.ts';
import type { Level } from '../../engine/types.ts';
import type { Hint, HistoryEntry } from '../../model/games.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import type { Context } from '../context.ts';
import { raceSource } from '../levels/level-kinds.ts';
import type { Press } from '../play/actions.ts';
import { currentLine, findMovesBeforeDeadEnd, rewindPoint } from '../play/history.ts';
import { checkNotHeld } from '../play/holds.ts';
import { checkPlayable, loadGame, loadHistory } from '../play/load.ts';
import { makeMove } from '../play/make-move.ts';
import { buildGameView, type GameView } from '../play/view.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { checkWritten, queued } from '../request-queue.ts';
import { findHintSubject, provesSolvable, SEARCH_SECONDS } from './hint-solver.ts';
import { loadHelp, markHinted } from './marks.ts';
import { findRewindPoint } from './rewind-point.ts';
import { describeShown, listRunPushes } from './shown-pushes.ts';

/** A hint names its price, then shows a run of pushes, and then makes that run. */
export type HintStep = 'price' | 'show' | 'push';

export interface HintPress {
  readonly press: Press;
  readonly step: HintStep;
}

/** The position that a hint is searched for. The game goes on in the meantime. */
interface HintSearch {
  readonly game: LoadedGame;
  readonly level: Level;
  readonly history: readonly HistoryEntry[];
}

export function nextHintStep(hint: Hint | undefined): HintStep {
  if (!hint) return 'price';
  return hint.kind === 'push' ? 'push' : 'show';
}

/** Today's daily puzzle has hints, at their usual price. */
async function checkHintsAllowed(context: Context, { event, setup }: LoadedGame): Promise<void> {
  if (event || raceSource(setup.level)) await checkNotHeld(context, setup.level);
}

/** Marks the caller, unless the hint is free. */
async function payForHint(context: Context, game: LoadedGame, level: Level, hint: Hint): Promise<LoadedGame> {
  if (hint.kind === 'push')
    return markHinted(context, game, describeShown(level, game.state.play, { distance: 1, ...hint }));
  return hint.kind === 'lost' && !hint.isFree ? markHinted(context, game) : game;
}

async function saveHint(context: Context, game: LoadedGame, level: Level, hint: Hint): Promise<GameView> {
  const paid = await payForHint(context, game, level, hint);
  checkWritten(await context.store.games.saveHint(context.origin, game, hint), game.id);
  return buildGameView(context, { ...paid, hint }, level);
}

/** Takes the next step of a hint, or returns what to search if there is no hint yet. */
const beginHint = queued(
  async (context: Context, button?: HintPress): Promise<GameView | HintSearch> => {
    const game = await loadGame(context, button?.press.game);
    const level = checkPlayable(context, game);
    await checkHintsAllowed(context, game);
    const { hint, state } = game;
    const step = nextHintStep(hint);
    // Showing a hint moves nothing, so it is safe on an outdated board too.
    const isOutdated =
      button && (button.step !== step || (step === 'push' && button.press.revision !== state.revision));
    if (isOutdated || (button && state.win)) return buildGameView(context, game, level);
    if (state.win) throw new Refused({ code: 'already-won' });

    await indexUser(context);
    // Someone who has paid the price on this level already is not told it again.
    if (!hint && !(await loadHelp(context)).has(game.setup.level.id))
      return saveHint(context, game, level, { kind: 'price' });
    if (hint?.kind !== 'push') return { game, level, history: await loadHistory(context, game) };
    const lurd = findStepsToRun(level, state.play, { distance: 1, ...hint });
    const paid = await payForHint(context, game, level, hint);
    return makeMove(context, paid, { lurd, byHint: true }, button?.press.messageId);
  },
  (button?: HintPress) => button?.press.game,
);

async function findHint(
  { hintSolver, pars, origin }: Context,
  { game, level, history }: HintSearch,
): Promise<Hint> {
  const record = game.setup.level;
  const subject = findHintSubject(record, level, origin);
  const { play } = game.state;
  // Another process may have stored the level's solution.
  await pars.load(record, origin);
  const verdict = await hintSolver.solve(subject, play, SEARCH_SECONDS);
  if (provesSolvable(verdict)) {
    // The run lasts as long as the way to the win keeps pushing this box straight on.
    const { box, direction } = verdict;
    const further = listRunPushes(level, play, { box, direction, distance: Infinity }).slice(1);
    const verdicts = await hintSolver.lookUp(
      subject,
      further.map(([position]) => position),
    );
    const turn = verdicts.findIndex(
      (next, at) =>
        !provesSolvable(next) || next.direction !== direction || next.box !== further[at]?.[1].box,
    );
    return { kind: 'push', box, direction, distance: 1 + (turn < 0 ? further.length : turn) };
  }

  const back = await findRewindPoint(hintSolver, subject, { play, history, isLost: verdict !== undefined });
  if (back === 'unsolvable') {
    await pars.save(record, { proven: true, seconds: 0 }, origin);
    return { kind: 'unsolvable' };
  }
  if (!verdict) return { kind: 'unknown', back };
  const isFree = back !== undefined && back.moves === findMovesBeforeDeadEnd(level, play, history);
  return { kind: 'lost', back, isFree };
}

/** Whether the position differs at most by a walk, and undo still leads to the hint's rewind point. */
async function stillFits(
  context: Context,
  game: LoadedGame,
  search: HintSearch,
  hint: Hint,
): Promise<boolean> {
  if (game.state.revision === search.game.state.revision) return true;
  const encode = createPositionEncoder(search.level);
  if (encode(game.state.play) !== encode(search.game.state.play)) return false;
  const back = rewindPoint(hint);
  if (!back) return true;
  const upToPoint = currentLine(search.history).lurd.slice(0, back.moves);
  return currentLine(await loadHistory(context, game)).lurd.startsWith(upToPoint);
}

const finishHint = queued(
  async (context: Context, search: HintSearch, hint: Hint): Promise<GameView> => {
    const game = await loadGame(context, search.game.id);
    const level = checkPlayable(context, game);
    await checkHintsAllowed(context, game);
    // A caller who was erased during the search must not be written back.
    const isIndexed = await context.store.retention.isIndexed(context.origin);
    if (!isIndexed || !(await stillFits(context, game, search, hint)))
      throw new Refused({ code: 'hint-overtaken' });
    // Someone else may have been given a hint in the meantime.
    return saveHint(context, game, level, game.hint?.kind === 'push' ? game.hint : hint);
  },
  (search, _hint) => search.game.id,
);

/** The search runs outside the queue, so it holds up no press. A slash command has no `button`. */
export async function takeHint(context: Context, button?: HintPress): Promise<GameView> {
  const begun = await beginHint(context, button);
  return 'game' in begun ? finishHint(context, begun, await findHint(context, begun)) : begun;
}
