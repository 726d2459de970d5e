import { isDeepStrictEqual } from 'node:util';
import { createPositionEncoder, findStepsToPush } from '../../engine/paths.ts';
import type { Level } from '../../engine/types.ts';
import type { Hint, HistoryEntry } from '../../model/games.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import { checkWritten, queued } from '../channel-queue.ts';
import type { Context } from '../context.ts';
import { findLevelHome } from '../levels/level-kinds.ts';
import type { Press } from '../play/actions.ts';
import { findDepthBeforeDeadEnd, rewindPoint } from '../play/history.ts';
import { checkPlayable, loadGame, loadHistory } from '../play/load.ts';
import { makeMove } from '../play/make-move.ts';
import { buildGameView, type GameView } from '../play/view.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { provesSolvable } from './hint-solver.ts';
import { findRewindPoint } from './rewind-point.ts';

const SEARCH_SECONDS = 5;

/** A hint shows which box, then which way, and then makes that push. */
export type HintStep = 'box' | 'way' | 'push';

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
  if (hint?.kind !== 'push') return 'box';
  return hint.showsWay ? 'push' : 'way';
}

/** The mark is written before the hint, so that nobody gets a hint without it. */
function markHinted({ store, actor }: Context, game: LoadedGame): Promise<void> {
  return store.users.markHinted(actor.user, game.setup.level.id, actor.at);
}

async function saveHint(context: Context, game: LoadedGame, level: Level, hint: Hint): Promise<GameView> {
  if (hint.kind === 'push' || (hint.kind === 'lost' && !hint.isFree)) await markHinted(context, game);
  checkWritten(await context.store.games.saveHint(context.origin, game, hint));
  return buildGameView(context, { ...game, hint }, level);
}

/** Takes the next step of a hint, or returns what to search if there is no hint yet. */
const beginHint = queued(async (context: Context, button?: HintPress): Promise<GameView | HintSearch> => {
  const game = await loadGame(context, button?.press.game);
  const level = checkPlayable(context, game);
  const { hint, state } = game;
  const step = nextHintStep(hint);
  // Pointing at a box moves nothing, so it is safe on an outdated board too.
  const isOutdated =
    button && (button.step !== step || (step === 'push' && button.press.revision !== state.revision));
  if (isOutdated || (button && state.win)) return buildGameView(context, game, level);
  if (state.win) throw new Refused({ code: 'already-won' });

  await indexUser(context);
  if (hint?.kind !== 'push') return { game, level, history: await loadHistory(context, game) };
  if (step === 'way') return saveHint(context, game, level, { ...hint, showsWay: true });
  await markHinted(context, game);
  return makeMove(
    context,
    game,
    { lurd: findStepsToPush(level, state.play, hint), byHint: true },
    button?.press.messageId,
  );
});

async function findHint(
  { hintSolver, pars, origin }: Context,
  { game, level, history }: HintSearch,
): Promise<Hint> {
  const record = game.setup.level;
  const subject = { ...record, level, owner: origin.scope, home: findLevelHome(record, origin) };
  const { play } = game.state;
  // Another process may have stored the level's solution.
  await pars.load(record, origin);
  const verdict = await hintSolver.solve(subject, play, SEARCH_SECONDS);
  if (provesSolvable(verdict))
    return { kind: 'push', box: verdict.box, direction: verdict.direction, showsWay: false };

  const back = await findRewindPoint(hintSolver, subject, { play, history, isLost: verdict !== undefined });
  if (back === 'unsolvable') return { kind: 'unsolvable' };
  if (!verdict) return { kind: 'unknown', back };
  const isFree = back !== undefined && back.depth === findDepthBeforeDeadEnd(level, play, history);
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
  const end = back.depth + 1;
  return isDeepStrictEqual((await loadHistory(context, game)).slice(0, end), search.history.slice(0, end));
}

const finishHint = queued(async (context: Context, search: HintSearch, hint: Hint): Promise<GameView> => {
  const game = await loadGame(context, search.game.id);
  const level = checkPlayable(context, game);
  // A caller who was erased during the search must not be written back.
  const isIndexed = await context.store.retention.isIndexed(context.origin);
  if (!isIndexed || !(await stillFits(context, game, search, hint)))
    throw new Refused({ code: 'hint-overtaken' });
  // Someone else may have been given this hint in the meantime, and gone on to its next step.
  return saveHint(context, game, level, game.hint?.kind === 'push' ? game.hint : hint);
});

/** The search runs outside the queue, so it holds up no press. A slash command has no `button`. */
export async function takeHint(context: Context, button?: HintPress): Promise<GameView> {
  const begun = await beginHint(context, button);
  return 'game' in begun ? finishHint(context, begun, await findHint(context, begun)) : begun;
}
