import { MAX_HISTORY_MOVES } from '../engine/limits.ts';
import { directionsOf } from '../engine/lurd.ts';
import { apply, freshPlay, replaySolution, revert, walk } from '../engine/play.ts';
import { isWon } from '../engine/rules.ts';
import type { Action, Level, Play } from '../engine/types.ts';
import type { Game, HistoryChange, LoadedGame } from '../store/game-store.ts';
import type { GameState, HistoryEntry, Run, Solve } from '../store/records.ts';
import type { Win } from '../store/score-store.ts';
import {
  Conflict,
  type Context,
  currentGame,
  levelText,
  loadGame,
  mayPlay,
  notePresence,
  showableLevel,
  viewOf,
} from './context.ts';
import { shortHash } from './pack.ts';
import { AlreadyHandled, Refused } from './refusal.ts';
import { awardsFor, creditsFor, standingLine } from './scoring.ts';
import type { GameView, Look, Move, Press } from './types.ts';

const TYPE_AHEAD_MS = 5000;

interface Change {
  readonly play: Play;
  readonly historyMoves: number;
  readonly history: HistoryChange;
  /** What the change puts on top of the undo history. */
  readonly added?: HistoryEntry;
}

const lengthOf = (action: Action): number => (action.kind === 'steps' ? action.lurd.length : 0);

/** What a move would do, or nothing if it does nothing. */
function changeFor(level: Level, game: Game, user: string, move: Move): Change | undefined {
  const { play, historyMoves } = game.state;
  const forward = (added: HistoryEntry, history: HistoryChange): Change => ({
    play: apply(level, play, added.action),
    historyMoves: historyMoves + lengthOf(added.action),
    history,
    added,
  });
  const append = (action: Action): Change =>
    forward({ user, action }, { operation: 'append', entry: { user, action } });

  switch (move) {
    case 'undo': {
      const action = game.lastDone?.action;
      if (!action) return undefined;
      const history = { operation: 'undo' } as const;
      return { play: revert(level, play, action), historyMoves: historyMoves - lengthOf(action), history };
    }
    case 'redo':
      return game.lastUndone && forward(game.lastUndone, { operation: 'redo' });
    case 'restart':
      // A full history that could not be cleared would lock the level for good.
      if (historyMoves >= MAX_HISTORY_MOVES) {
        return { play: freshPlay(level), historyMoves: 0, history: { operation: 'clear' } };
      }
      return play.moves === 0 ? undefined : append({ kind: 'restart', from: play });
    default: {
      const { lurd } = walk(level, play, [move]);
      if (lurd === '') return undefined;
      if (historyMoves + lurd.length > MAX_HISTORY_MOVES) {
        throw new Refused({ code: 'history-full', limit: MAX_HISTORY_MOVES });
      }
      return append({ kind: 'steps', lurd });
    }
  }
}

/** Prepares the record of a win. The whole line is replayed, so no score rests on a counter alone. */
async function winOf(context: Context, game: Game, level: Level, { added }: Change): Promise<Win> {
  const { store, catalogue, actor, origin } = context;
  const record = game.setup.level;
  const history = await store.games.history(origin.scope, game.id);
  // Undo wins too, when it takes back the restart of a won game.
  const { lurd, players } = standingLine(added ? [...history, added] : history.slice(0, -1));
  // The history is read apart from the position, so another process may have moved in between.
  if (replaySolution(level, directionsOf(lurd)) !== lurd) throw new Conflict();

  const par = catalogue.parOf(record) ?? null;
  const solve: Solve = { level: record.id, lurd, players, at: actor.at, hinted: false, par };
  const solveId = shortHash(JSON.stringify([record.id, lurd, players]));
  await store.outbox.announce(origin.scope, actor.request, actor.at);
  return { parcel: actor.request, awards: awardsFor(solveId, solve), solveId, solve, rows: record.rows };
}

function nextRun({ run, revision }: GameState, { actor }: Context, board: string | undefined): Run {
  const goesOn = run !== undefined && run.user === actor.user && run.board === board;
  return { user: actor.user, board, fromRevision: goesOn ? run.fromRevision : revision, lastAt: actor.at };
}

/** Makes a move and stores it. The game comes back as it was if the move does nothing. */
async function makeMove(
  context: Context,
  game: LoadedGame,
  level: Level,
  move: Move,
  board?: string,
): Promise<Game> {
  const { store, actor, origin } = context;
  const change = changeFor(level, game, actor.user, move);
  if (!change) return game;

  const { play, historyMoves, history } = change;
  if (!game.userHasActed) await notePresence(context);
  const win = isWon(level, play) ? await winOf(context, game, level, change) : undefined;
  const state: GameState = {
    revision: game.state.revision + 1,
    play,
    historyMoves,
    run: nextRun(game.state, context, board),
    win: win && creditsFor(win.solve),
  };
  const saved = await store.games.save(origin, game, { state, history, win });
  if (saved === 'conflict') throw new Conflict();
  if (saved === 'repeated') throw new AlreadyHandled();
  // The win is stored and must be shown. What fails here is finished by the outbox's recovery.
  if (win) await store.outbox.deliver(origin.scope, win.parcel).catch(() => {});
  return saved;
}

export function checkPlayer(context: Context, game: Game): void {
  if (mayPlay(context, game)) return;
  const { starter, level } = game.setup;
  throw new Refused({ code: 'not-yours', starter, level: levelText(context.catalogue, game.id, level) });
}

function checkPlayable(context: Context, game: LoadedGame): Level {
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
  return (
    move !== 'redo' &&
    move !== 'restart' &&
    run?.user === actor.user &&
    run.board === press.board &&
    press.revision >= run.fromRevision &&
    press.revision < revision &&
    actor.at - run.lastAt <= TYPE_AHEAD_MS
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
  await store.users.setLook(actor.user, look);
  await store.games.setLook(origin, game, look);
  return viewOf(context, { ...game, look }, level);
}
