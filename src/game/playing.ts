import { findLegalRuns, findStepsToPush } from '../engine/paths.ts';
import { isWon } from '../engine/rules.ts';
import type { Level, PushRun } from '../engine/types.ts';
import type { Game, LoadedGame } from '../store/game-store.ts';
import type { GameState, Run } from '../store/records.ts';
import { DAY_MS } from './calendar.ts';
import { changeFor, type Line } from './changes.ts';
import {
  type Context,
  checkWritten,
  currentGame,
  levelText,
  loadGame,
  mayPlay,
  notePresence,
  showableLevel,
  viewOf,
} from './context.ts';
import { Refused } from './refusal.ts';
import type { GameView, Look, Move, Press } from './types.ts';
import { followUp, winOf } from './winning.ts';

const TYPE_AHEAD_MS = 5000;
const TYPED_AHEAD: readonly Move[] = ['l', 'u', 'r', 'd', 'undo'];

function nextRun({ run, revision }: GameState, { actor }: Context, board: string | undefined): Run {
  const goesOn = run !== undefined && run.user === actor.user && run.board === board;
  return { user: actor.user, board, fromRevision: goesOn ? run.fromRevision : revision, lastAt: actor.at };
}

/** Makes a move and stores it. The game comes back as it was if the move does nothing. */
export async function makeMove(
  context: Context,
  game: LoadedGame,
  level: Level,
  move: Move | Line,
  board?: string,
): Promise<Game> {
  const { store, origin, actor } = context;
  const change = await changeFor(context, level, game, move);
  if (!change) return game;

  const { play, historyMoves, history } = change;
  const wins = isWon(level, play);
  // Once a day is enough for what keeps data alive, and spares the usual press a write.
  if (wins || Math.floor((game.userActedAt ?? 0) / DAY_MS) !== Math.floor(actor.at / DAY_MS))
    await notePresence(context);
  const { win, outcome } = wins ? await winOf(context, game, level, change) : {};
  const state: GameState = {
    revision: game.state.revision + 1,
    play,
    historyMoves,
    run: nextRun(game.state, context, board),
    win: outcome,
    dailyWin: outcome?.daily?.first ?? game.state.dailyWin,
  };
  const saved = await store.games.save(origin, game, { state, history, win });
  checkWritten(saved);
  if (win) await followUp(context, game.setup.level, win);
  return saved;
}

export function checkPlayer(context: Context, game: Game): void {
  if (mayPlay(context, game)) return;
  const { starter, level } = game.setup;
  throw new Refused({ code: 'not-yours', starter, level: levelText(context.catalogue, game.id, level) });
}

export function checkPlayable(context: Context, game: LoadedGame): Level {
  const { level, mode } = game.setup;
  if (!game.seated) {
    const text = levelText(context.catalogue, game.id, level);
    const wayBack = game.state.win ? 'replay' : 'resume';
    throw new Refused({
      code: 'set-aside',
      level: text,
      mode,
      offer: mayPlay(context, game) ? wayBack : undefined,
    });
  }
  checkPlayer(context, game);
  return showableLevel(context, level);
}

/** A press on an outdated board counts only if its sender is simply ahead of the redraw. */
function counts({ actor }: Context, { revision, run }: GameState, press: Press, move: Move): boolean {
  if (press.revision === revision) return true;
  const { doubtedAt = Infinity } = press;
  return (
    TYPED_AHEAD.includes(move) &&
    run?.user === actor.user &&
    run.board === press.board &&
    press.revision >= run.fromRevision &&
    press.revision < revision &&
    actor.at - run.lastAt <= TYPE_AHEAD_MS &&
    !(run.lastAt <= doubtedAt && doubtedAt <= actor.at)
  );
}

/** The game as it stands, for a press that came too late to count. */
export function refresh(context: Context, game: LoadedGame): GameView {
  return viewOf(context, game, checkPlayable(context, game));
}

export async function pressMove(context: Context, press: Press, move: Move): Promise<GameView> {
  const game = await loadGame(context, press.game);
  if (!counts(context, game.state, press, move)) return refresh(context, game);
  const level = checkPlayable(context, game);
  return viewOf(context, await makeMove(context, game, level, move, press.board), level);
}

export interface Pushed {
  readonly view: GameView;
  /** Whether the choice was made for an earlier position, and so moved nothing. */
  readonly wasOutdated: boolean;
}

/** A choice from the push menu: a shortest walk to the box, and the pushes. It is never typed ahead. */
export async function pressRun(context: Context, press: Press, run: PushRun): Promise<Pushed> {
  const game = await loadGame(context, press.game);
  const level = checkPlayable(context, game);
  const { revision, play, win } = game.state;
  const { box, direction, distance } = run;
  const isChosen = (legal: PushRun): boolean =>
    legal.box === box && legal.direction === direction && legal.distance === distance;
  if (press.revision !== revision || win || !findLegalRuns(level, play).some(isChosen))
    return { view: viewOf(context, game, level), wasOutdated: true };
  const lurd = findStepsToPush(level, play, run) + direction.toUpperCase().repeat(distance - 1);
  const pushed = await makeMove(context, game, level, { lurd }, press.board);
  return { view: viewOf(context, pushed, level), wasOutdated: false };
}

export async function commandMove(context: Context, move: 'undo' | 'restart'): Promise<GameView> {
  const game = await currentGame(context);
  const level = checkPlayable(context, game);
  if (move === 'undo' && !game.lastDone) throw new Refused({ code: 'nothing-to-undo' });
  return viewOf(context, await makeMove(context, game, level, move), level);
}

/** The look is no part of the revision: changing it never costs another player their press. */
export async function changeLook(context: Context, id: string, look: Look): Promise<GameView> {
  const { store, actor, origin } = context;
  const game = await loadGame(context, id);
  const level = checkPlayable(context, game);
  await notePresence(context);
  await store.users.setTaste(actor.user, { look });
  await store.games.setLook(origin, game, look);
  return viewOf(context, { ...game, look }, level);
}
