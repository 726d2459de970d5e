import type { Press } from '../../game/types.ts';
import type { Exchange } from '../routing/request.ts';
import { type BoardData, boardMessage } from './board-message.ts';

const positionKey = (game: string, revision: number): string => `${game}:${revision}`;

/** Answers a press by editing its board. `work` gives nothing if the board can stay as it is. */
export function redraw(
  { request, responder, painter }: Exchange,
  press: Press,
  work: () => Promise<BoardData | undefined>,
): Promise<void> {
  return painter.press(press.board, positionKey(press.game, press.revision), responder, async () => {
    const board = await work();
    return (
      board && {
        shows: positionKey(board.view.id, board.view.revision),
        draw: () => boardMessage(board, request),
      }
    );
  });
}
