import { parseTypedMoves } from '../../engine/moves/typed-moves.ts';
import { walk } from '../../engine/play.ts';
import type { Direction } from '../../engine/types.ts';
import type { Context } from '../context.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import type { Press } from './actions.ts';
import { checkPlayable, loadGame } from './load.ts';
import { makeMove } from './make-move.ts';
import type { GameView } from './view.ts';

/** Where a typed line ended early, at a blocked step or at the win. */
export interface EarlyStop {
  readonly taken: number;
  readonly typed: number;
  /** The first step that was not taken. */
  readonly next: Direction;
}

interface TypedOutcome {
  readonly view: GameView;
  readonly stop: EarlyStop | undefined;
  readonly isOnlyD: boolean;
}

/** Plays a typed line as one action. A slash command has no `press`. */
export const typeMoves = queued(
  async (context: Context, text: string, press?: Press): Promise<TypedOutcome> => {
    const game = await loadGame(context, press?.game);
    const level = checkPlayable(context, game);
    const { revision, play, win } = game.state;
    if (press && press.revision !== revision) throw new Refused({ code: 'typing-overtaken' });
    if (win) throw new Refused({ code: 'already-won' });

    const moves = parseTypedMoves(text);
    if ('problem' in moves) throw new Refused({ code: 'unreadable-moves', problem: moves.problem });
    if (moves.isFromStart && play.moves > 0) throw new Refused({ code: 'not-at-start' });

    const { lurd } = walk(level, play, moves.directions);
    const next = moves.directions[lurd.length];
    if (next && lurd === '') throw new Refused({ code: 'blocked', direction: next });
    return {
      view: await makeMove(context, game, { lurd }, press?.messageId),
      stop: next && { taken: lurd.length, typed: moves.directions.length, next },
      isOnlyD: moves.isOnlyD,
    };
  },
  (_: string, press?: Press) => press?.game,
);
