import { MAX_HISTORY_MOVES } from '../engine/limits.ts';
import { applyAction, initialPlay, revertAction, walk } from '../engine/play.ts';
import type { Action, Level, PlayState } from '../engine/types.ts';
import type { Game, HistoryChange } from '../store/game-store.ts';
import type { HistoryEntry } from '../store/records.ts';
import { type Context, historyOf } from './context.ts';
import { depthBeforeDeadEnd, wayBackOf } from './looking-back.ts';
import { Refused } from './refusal.ts';
import type { Move } from './types.ts';

export interface Change {
  readonly play: PlayState;
  readonly historyMoves: number;
  readonly history: HistoryChange;
  /** What the change puts on top of the undo history. */
  readonly added?: HistoryEntry;
}

/** Steps that are known to be legal, as one action. */
export interface Line {
  readonly lurd: string;
  readonly byHint?: true;
}

const lengthOf = (action: Action): number => (action.kind === 'steps' ? action.lurd.length : 0);

/** Takes back the last entries of the history, given oldest first. */
function undoing(level: Level, { state }: Game, entries: readonly HistoryEntry[]): Change | undefined {
  if (entries.length === 0) return undefined;
  return {
    play: entries.reduceRight((play, { action }) => revertAction(level, play, action), state.play),
    historyMoves: entries.reduce((moves, { action }) => moves - lengthOf(action), state.historyMoves),
    history: { operation: 'undo', count: entries.length },
  };
}

/** What a move would do, or nothing if it does nothing. */
export async function changeFor(
  context: Context,
  level: Level,
  game: Game,
  move: Move | Line,
): Promise<Change | undefined> {
  const { user } = context.actor;
  const { hint } = game;
  const { play, historyMoves } = game.state;
  const forward = (added: HistoryEntry, history: HistoryChange): Change => ({
    play: applyAction(level, play, added.action),
    historyMoves: historyMoves + lengthOf(added.action),
    history,
    added,
  });
  const append = (action: Action, byHint?: true): Change => {
    const entry: HistoryEntry = { user, action, ...(byHint && { byHint }) };
    return forward(entry, { operation: 'append', entry });
  };
  const steps = ({ lurd, byHint }: Line): Change | undefined => {
    const room = MAX_HISTORY_MOVES - historyMoves;
    if (lurd.length > room) throw new Refused({ code: 'history-full', limit: MAX_HISTORY_MOVES, room });
    return lurd === '' ? undefined : append({ kind: 'steps', lurd }, byHint);
  };

  if (typeof move === 'object') return steps(move);
  switch (move) {
    case 'undo':
      return undoing(level, game, game.lastDone ? [game.lastDone] : []);
    case 'back':
    case 'rewind': {
      const history = await historyOf(context, game);
      const depth = move === 'rewind' ? wayBackOf(hint)?.depth : depthBeforeDeadEnd(level, play, history);
      return undoing(level, game, history.slice(depth ?? history.length));
    }
    case 'redo':
      return game.lastUndone && forward(game.lastUndone, { operation: 'redo' });
    case 'restart':
      // A full history that could not be cleared would lock the level for good.
      if (historyMoves >= MAX_HISTORY_MOVES) {
        return { play: initialPlay(level), historyMoves: 0, history: { operation: 'clear' } };
      }
      return play.moves === 0 ? undefined : append({ kind: 'restart', from: play });
    default:
      return steps(walk(level, play, [move]));
  }
}
