// Every change to a position goes through `makeMove`: read, decide, commit, follow up.

import { MAX_HISTORY_MOVES } from '../../engine/limits.ts';
import { applyAction, initialPlay, revertAction, walk } from '../../engine/play.ts';
import { isWon } from '../../engine/rules.ts';
import type { Action, Direction, Level, PlayState } from '../../engine/types.ts';
import type { ActionRun, Game, GameState, HistoryEntry } from '../../model/games.ts';
import type { HistoryChange, LoadedGame } from '../../store/games/game-store.ts';
import { countKeptMoves } from '../../store/games/seats.ts';
import type { Actor, Context } from '../context.ts';
import { DAY_MS } from '../daily/calendar.ts';
import { isMadeInEvent } from '../events/scoring.ts';
import { dailySource } from '../levels/level-kinds.ts';
import { prefetchNames } from '../names.ts';
import { withIndexedUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { checkWritten, retryOnConflict } from '../request-queue.ts';
import { followUpWin } from '../scores/after-win.ts';
import { decideWin } from '../scores/decide-win.ts';
import { loadWinFacts } from '../scores/win-facts.ts';
import { currentLine, findLastMoves, findMovesBeforeDeadEnd, rewindPoint } from './history.ts';
import { checkPlayable, loadGame, loadHistory } from './load.ts';
import { buildGameView, type GameView } from './view.ts';

/**
 * `back` undoes to the position that the board's hint offers, or else to before a dead end. `undo-push` undoes the
 * last push and the walk to it, even inside a longer action.
 */
export type Move = Direction | 'undo' | 'undo-push' | 'redo' | 'restart' | 'back';

/** Steps that are known to be legal, as one action. */
interface Steps {
  readonly lurd: string;
  readonly byHint?: true;
  readonly isCopied?: boolean;
}

interface GameChange {
  readonly play: PlayState;
  readonly historyMoves: number;
  readonly history: HistoryChange;
  /** What the change puts on top of the undo history. */
  readonly added?: HistoryEntry;
}

const countMoves = (action: Action): number => (action.kind === 'steps' ? action.lurd.length : 0);

/** What a move would do, or nothing if it does nothing. Only `back` and `undo-push` need the `history`. */
function decideChange(
  level: Level,
  game: Game,
  user: string,
  move: Move | Steps,
  history: readonly HistoryEntry[],
): GameChange | undefined {
  const { play, historyMoves } = game.state;
  const undo = (
    action: Action,
    change: Omit<Extract<HistoryChange, { count: number }>, 'operation'>,
  ): GameChange => ({
    play: revertAction(level, play, action),
    historyMoves: historyMoves - countMoves(action),
    history: { operation: 'undo', ...change },
  });
  const apply = (
    added: HistoryEntry,
    change: HistoryChange = { operation: 'append', entry: added },
  ): GameChange => ({
    play: applyAction(level, play, added.action),
    historyMoves: historyMoves + countMoves(added.action),
    history: change,
    added,
  });
  const step = ({ lurd, byHint, isCopied }: Steps): GameChange | undefined => {
    const room = MAX_HISTORY_MOVES - historyMoves;
    if (lurd.length > room) throw new Refused({ code: 'history-full', limit: MAX_HISTORY_MOVES, room });
    return lurd === ''
      ? undefined
      : apply({
          user,
          action: { kind: 'steps', lurd },
          ...(byHint && { byHint }),
          ...(isCopied && { isCopied }),
          ...(isMadeInEvent(game) && { event: game.event?.id }),
        });
  };

  const undoTo = (moves: number): GameChange | undefined => {
    const lurd = moves < 0 ? '' : currentLine(history).lurd.slice(moves);
    return lurd === '' ? undefined : undo({ kind: 'steps', lurd }, findLastMoves(history, lurd.length));
  };

  if (typeof move === 'object') return step(move);
  switch (move) {
    case 'undo':
      return game.lastDone && undo(game.lastDone.action, { count: 1 });
    case 'undo-push':
      return undoTo(currentLine(history).lurd.search(/(?<![lurd])[lurd]*[LURD][lurd]*$/));
    case 'back':
      return undoTo(
        rewindPoint(game.hint)?.moves ?? findMovesBeforeDeadEnd(level, play, history) ?? play.moves,
      );
    case 'redo':
      return game.lastUndone && apply(game.lastUndone, { operation: 'redo' });
    case 'restart':
      // A full history that could not be cleared would lock the level for good.
      if (historyMoves >= MAX_HISTORY_MOVES)
        return { play: initialPlay(level), historyMoves: 0, history: { operation: 'clear' } };
      return play.moves === 0 ? undefined : apply({ user, action: { kind: 'restart', from: play } });
    default:
      return step(walk(level, play, [move]));
  }
}

function extendRun({ run, revision }: GameState, actor: Actor, messageId: string | undefined): ActionRun {
  const continues = run !== undefined && run.user === actor.user && run.board === messageId;
  return {
    user: actor.user,
    board: messageId,
    fromRevision: continues ? run.fromRevision : revision,
    lastAt: actor.at,
  };
}

/** When the moves that a change leaves on the board won before, if they did. 0 stands for a time that is not known. */
function findEarlierWin(
  { state, lastUndone }: Game,
  { history }: GameChange,
  wins: boolean,
): number | undefined {
  const { operation } = history;
  if (operation === 'clear' || (operation === 'append' && state.play.moves === 0)) return undefined;
  // Undo has gone back through later moves, and the time is theirs.
  if (wins && operation === 'undo' && lastUndone) return 0;
  // Before format 6, no time was stored.
  return (
    state.wonAt ?? (state.win ? (state.run?.lastAt ?? 0) : wins && operation !== 'append' ? 0 : undefined)
  );
}

/** Makes a move and stores it. A slash command has no `messageId`. */
export async function makeMove(
  context: Context,
  game: LoadedGame,
  move: Move | Steps,
  messageId?: string,
): Promise<GameView> {
  const { store, origin, actor } = context;
  const level = checkPlayable(context, game);
  const history = move === 'back' || move === 'undo-push' ? await loadHistory(context, game) : [];
  const change = decideChange(level, game, actor.user, move, history);
  if (!change) return buildGameView(context, game, level);

  const wins = isWon(level, change.play);
  const wonAt = findEarlierWin(game, change, wins);
  const { win, outcome } = wins ? decideWin(await loadWinFacts(context, game, change.added, wonAt)) : {};
  const peakMoves = change.history.operation === 'clear' ? 0 : countKeptMoves(game.state);
  const state: GameState = {
    revision: game.state.revision + 1,
    play: change.play,
    historyMoves: change.historyMoves,
    peakMoves: peakMoves > change.historyMoves ? peakMoves : undefined,
    run: extendRun(game.state, actor, messageId),
    win: outcome,
    wonAt: wonAt ?? (wins ? actor.at : undefined),
    dailyWin: outcome?.daily?.first ?? game.state.dailyWin,
  };

  // Once a day is enough to keep data from expiring, and saves the usual press a write.
  const isFirstToday = Math.floor((game.userActedAt ?? 0) / DAY_MS) !== Math.floor(actor.at / DAY_MS);
  const save = (): Promise<Game | 'conflict' | 'repeated'> => {
    if (win?.ranked) store.outbox.announce(origin.scope, win.ranked.outboxId, actor.at);
    return store.games.save(origin, game, { state, history: change.history, win });
  };
  prefetchNames(
    context,
    (outcome?.credits ?? []).map(({ user }) => user).concat(game.setup.rival?.users ?? []),
  );
  const saved = await (wins || isFirstToday ? withIndexedUser(context, save) : save());
  checkWritten(saved, game.id);

  const day = game.state.revision === 0 && !wins && dailySource(game.setup.level)?.day;
  if (day) context.afterAnswer.push(store.dailies.recordGame(origin, day, game.id).catch(context.onError));
  if (win) followUpWin(context, game.setup.level, win);
  return buildGameView(context, saved, level);
}

/** For a request that has written already. It may write only once, so each further write counts as a request of its own. */
export function makeFurtherMove(
  base: Context,
  id: string,
  move: Move | Steps,
  write: number,
): Promise<GameView> {
  const context = { ...base, origin: { ...base.origin, request: `${base.origin.request}-${write}` } };
  return retryOnConflict(async () => makeMove(context, await loadGame(context, id), move));
}
