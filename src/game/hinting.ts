import { isDeepStrictEqual } from 'node:util';
import { createPositionEncoder, findStepsToPush } from '../engine/paths.ts';
import type { Level } from '../engine/types.ts';
import type { LoadedGame } from '../store/game-store.ts';
import type { Hint, HistoryEntry } from '../store/records.ts';
import {
  type Context,
  checkWritten,
  currentGame,
  historyOf,
  loadGame,
  notePresence,
  viewOf,
} from './context.ts';
import { depthBeforeDeadEnd, lastSolvable, wayBackOf } from './looking-back.ts';
import { provesSolvable } from './oracle.ts';
import { checkPlayable, makeMove } from './playing.ts';
import { Refused } from './refusal.ts';
import type { GameView, HintStep, Press } from './types.ts';

const SEARCH_SECONDS = 5;

/** A hint that has yet to be found. The game goes on in the meantime. */
interface Question {
  readonly game: LoadedGame;
  readonly level: Level;
  readonly history: readonly HistoryEntry[];
}

/** What asking for a hint does next. */
export function nextHintStep(hint: Hint | undefined): HintStep {
  if (hint?.kind !== 'push') return 'box';
  return hint.showsWay ? 'push' : 'way';
}

/** The mark is written first, so that no hint is ever had without it. */
function markAsHinted({ store, actor }: Context, game: LoadedGame): Promise<void> {
  return store.users.markHinted(actor.user, game.setup.level.id, actor.at);
}

async function show(context: Context, game: LoadedGame, level: Level, hint: Hint): Promise<GameView> {
  const { store, origin } = context;
  await notePresence(context);
  if (hint.kind === 'push' || (hint.kind === 'lost' && !hint.isFree)) await markAsHinted(context, game);
  checkWritten(await store.games.setHint(origin, game, hint));
  return viewOf(context, { ...game, hint }, level);
}

/** Takes the next step of a hint, unless that needs a search. A slash command has no `button`. */
export async function beginHint(
  context: Context,
  button?: { press: Press; step: HintStep },
): Promise<GameView | Question> {
  const game = await (button ? loadGame(context, button.press.game) : currentGame(context));
  const level = checkPlayable(context, game);
  const { hint, state } = game;
  const step = nextHintStep(hint);
  // Pointing at a box moves nothing, so it is safe on an outdated board too.
  const isOutdated =
    button && (button.step !== step || (step === 'push' && button.press.revision !== state.revision));
  if (isOutdated || (button && state.win)) return viewOf(context, game, level);
  if (state.win) throw new Refused({ code: 'already-won' });

  if (hint?.kind !== 'push') return { game, level, history: await historyOf(context, game) };
  if (step === 'way') return show(context, game, level, { ...hint, showsWay: true });
  await markAsHinted(context, game);
  const line = { lurd: findStepsToPush(level, state.play, hint), byHint: true } as const;
  return viewOf(context, await makeMove(context, game, level, line, button?.press.board), level);
}

export async function findHint(
  { oracle, pars, origin }: Context,
  { game, level, history }: Question,
): Promise<Hint> {
  const subject = { id: game.setup.level.id, level, owner: origin.scope };
  const { play } = game.state;
  // Another process may have stored the level's solution.
  await pars.load([game.setup.level]);
  const verdict = await oracle.judge(subject, play, SEARCH_SECONDS);
  if (provesSolvable(verdict)) {
    return { kind: 'push', box: verdict.box, direction: verdict.direction, showsWay: false };
  }

  const back = await lastSolvable(oracle, subject, { play, history, isLost: verdict !== undefined });
  if (back === 'unsolvable') return { kind: 'unsolvable' };
  if (!verdict) return { kind: 'unknown', back };
  const isFree = back !== undefined && back.depth === depthBeforeDeadEnd(level, play, history);
  return { kind: 'lost', back, isFree };
}

/** Whether the position differs at most by a walk, and undo still leads to the hint's way back. */
async function stillFits(context: Context, game: LoadedGame, asked: Question, hint: Hint): Promise<boolean> {
  if (game.state.revision === asked.game.state.revision) return true;
  const nameOf = createPositionEncoder(asked.level);
  if (nameOf(game.state.play) !== nameOf(asked.game.state.play)) return false;
  const back = wayBackOf(hint);
  if (!back) return true;
  const end = back.depth + 1;
  return isDeepStrictEqual((await historyOf(context, game)).slice(0, end), asked.history.slice(0, end));
}

/** Shows a hint that was found, if it still fits the game. */
export async function finishHint(context: Context, question: Question, hint: Hint): Promise<GameView> {
  const game = await loadGame(context, question.game.id);
  const level = checkPlayable(context, game);
  if (!(await stillFits(context, game, question, hint))) throw new Refused({ code: 'hint-overtaken' });
  // Someone else may have been given this hint in the meantime, and gone on to its next step.
  return show(context, game, level, game.hint?.kind === 'push' ? game.hint : hint);
}
