import { parseTypedMoves } from '../engine/moves/typed-moves.ts';
import { walk } from '../engine/play.ts';
import type { Direction } from '../engine/types.ts';
import { type Context, currentGame, loadGame, viewOf } from './context.ts';
import { checkPlayable, makeMove } from './playing.ts';
import { Refused } from './refusal.ts';
import type { GameView, Press } from './types.ts';

/** A line that ended early, at a blocked step or at the win. */
export interface Stop {
  readonly taken: number;
  readonly typed: number;
  /** The first step that was not taken. */
  readonly next: Direction;
}

export interface Typed {
  readonly view: GameView;
  readonly stop: Stop | undefined;
  readonly isOnlyD: boolean;
}

/** Plays a typed line as one action. */
export async function typeMoves(context: Context, text: string, press: Press | undefined): Promise<Typed> {
  const game = await (press ? loadGame(context, press.game) : currentGame(context));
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
    view: viewOf(context, await makeMove(context, game, level, { lurd }, press?.board), level),
    stop: next && { taken: lurd.length, typed: moves.directions.length, next },
    isOnlyD: moves.isOnlyD,
  };
}
