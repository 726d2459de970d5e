import { parseTypedLine } from '../../engine/moves/box-moves.ts';
import { type NameLookup, playTypedLine } from '../../engine/moves/play-line.ts';
import type { EarlyStop } from '../../engine/types.ts';
import type { Context } from '../context.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import type { Press } from './actions.ts';
import { checkPlayable, loadGame } from './load.ts';
import { makeMove } from './make-move.ts';
import type { GameView } from './view.ts';

interface TypedText {
  readonly text: string;
  readonly findSquare: NameLookup;
}

interface TypedOutcome {
  readonly view: GameView;
  readonly stop: EarlyStop | undefined;
  readonly isOnlyD: boolean;
}

/** Plays a typed line as one action. A slash command has no `press`. */
export const typeMoves = queued(
  async (context: Context, { text, findSquare }: TypedText, press?: Press): Promise<TypedOutcome> => {
    const game = await loadGame(context, press?.game);
    const level = checkPlayable(context, game);
    const { revision, play, win } = game.state;
    if (press && press.revision !== revision) throw new Refused({ code: 'typing-overtaken' });
    if (win) throw new Refused({ code: 'already-won' });

    const line = parseTypedLine(text);
    if ('problem' in line) throw new Refused({ code: 'unreadable-moves', problem: line.problem });
    if (line.isFromStart && play.moves > 0) throw new Refused({ code: 'not-at-start' });

    const played = playTypedLine(level, play, line.parts, findSquare);
    if ('problem' in played) throw new Refused({ code: 'unreadable-moves', problem: played.problem });
    const { lurd, stop } = played;
    if (stop && lurd === '') throw new Refused({ code: 'blocked', stop });
    return { view: await makeMove(context, game, { lurd }, press?.messageId), stop, isOnlyD: line.isOnlyD };
  },
  (_: TypedText, press?: Press) => press?.game,
);
