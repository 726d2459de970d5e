import { levelName } from '../../game/levels/catalogue.ts';
import type { Press } from '../../game/play/actions.ts';
import { drawWinReplay } from '../../game/play/replays.ts';
import { compareWithRival, recordAttempt } from '../../game/scores/challenges.ts';
import { type ComponentEvent, type ControlHandler, sendReply } from '../routing/handlers.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { challengeResultMessage } from '../scores/challenge-message.ts';
import type { BoardId } from '../ui/control-id.ts';
import type { Message } from '../ui/message.ts';
import { getText } from '../ui/text.ts';
import { type BoardData, boardMessage } from './board-message.ts';

/** A won board is shown at once. Its replay then replaces the picture, and a challenge's result follows. */
export function boardReply(request: Request, board: BoardData): Reply {
  const { view } = board;
  const message = boardMessage(board, request.canAttach);
  if (!view.win) return message;

  const text = getText(view.locale);
  const comparison = compareWithRival(view);
  const followUp = async (): Promise<Message | undefined> =>
    comparison && (await recordAttempt(request, comparison))
      ? challengeResultMessage(view, comparison, text)
      : undefined;
  const nextEdit = async (): Promise<Message | undefined> => {
    const attachment = await drawWinReplay(request, view, request.maxFileBytes);
    const description = text.alt.replay(levelName(view.record), view.play.moves);
    return attachment && { ...message, files: [{ name: 'replay.gif', attachment, description }] };
  };
  return { ...message, followUp, ...(request.canAttach && { nextEdit }) };
}

/** Answers a control with a board in a new message. */
export const sendBoard = (event: ComponentEvent, board: BoardData): Promise<void> =>
  sendReply(event, boardReply(event.request, board));

export function toPress({ messageId, failedAt }: ComponentEvent, { game, revision }: BoardId): Press {
  return { game, revision, messageId: messageId, failedAt };
}

/** Does what a press asks for. Returns the board to show, or nothing to leave it as it is. */
type BoardAction = (request: Request, press: Press) => Promise<BoardData | undefined>;

/** Answers a control by editing its board. */
export function redrawBoard(event: ComponentEvent, id: BoardId, action: BoardAction): Promise<void> {
  const { request, responder, updater, messageId } = event;
  return updater.update(messageId, `${id.game}:${id.revision}`, responder, async () => {
    const board = await action(request, toPress(event, id));
    if (!board) return undefined;
    return { state: `${board.view.id}:${board.view.revision}`, build: () => boardReply(request, board) };
  });
}

/** The handler of an ordinary board button. */
export function boardHandler(action: BoardAction): ControlHandler<BoardId> {
  return (event, id) => redrawBoard(event, id, action);
}
