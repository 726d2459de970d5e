// The buttons behind ⋯. They are in a private message of their own, and act on the board's message.

import { takeSolution } from '../../game/hints/solution.ts';
import type { Press } from '../../game/play/actions.ts';
import { changeBoardStyle, loadBoardPlace, loadGameView, pressMove } from '../../game/play/actions.ts';
import { startNext } from '../../game/play/next.ts';
import type { Preferences } from '../../model/settings.ts';
import { solutionReply } from '../hints/solution-message.ts';
import type { BoardData } from '../play/board-context.ts';
import { boardEdit, needsNewMessage, sendBoard, toPress } from '../play/show-board.ts';
import { playTyped, showMovesForm, withTypedMoves } from '../play/typing.ts';
import {
  type ComponentEvent,
  type ControlHandler,
  handleControls,
  replaceMessage,
} from '../routing/handlers.ts';
import { isAccepted } from '../routing/message-editor.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import type { BoardId } from '../ui/control-id.ts';
import { moreControls } from './controls.ts';

type Action = (request: Request, press: Press) => Promise<BoardData>;

/**
 * Edits the board and closes the private message, unless its button is one to press several times. If the board
 * cannot be edited any more, a new one is sent.
 */
async function actOnBoard(
  event: ComponentEvent,
  game: string,
  action: Action,
  { staysOpen = false } = {},
): Promise<void> {
  const { request, responder } = event;
  const finish = (): Promise<unknown> => (staysOpen ? responder.defer() : responder.deleteSource());
  const { revision, message } = await loadBoardPlace(request, game);
  const board = await action(request, { game, revision, messageId: message?.id ?? event.messageId });
  const editor =
    message && !needsNewMessage(board, message.isPrivate) && request.updater.findEditor(message.id);
  if (!editor) return sendBoard(event, board);

  const edit = await boardEdit(request, board, game);
  const build = (): Reply => {
    const reply = edit.build();
    return { ...reply, onShown: (id) => Promise.all([reply.onShown?.(id), finish()]) };
  };
  const isShown = await isAccepted(
    request.updater.update(message.id, 'more', editor, async () => ({ ...edit, build })),
  );
  await (isShown ? finish() : sendBoard(event, board));
}

const handler =
  (action: Action): ControlHandler<BoardId> =>
  (event, { game }) =>
    actOnBoard(event, game, action);

const styleHandler = (change: Pick<Preferences, 'look' | 'isZoomed'>): ControlHandler<BoardId> =>
  handler(async (request, press) => ({ view: await changeBoardStyle(request, press, change) }));

const undoPush: Action = async (request, press) => ({ view: await pressMove(request, press, 'undo-push') });

export const handlers = handleControls(moreControls, {
  'more-restart': handler(async (request, press) => ({ view: await pressMove(request, press, 'restart') })),
  'more-skip': handler((request, press) => startNext(request, press)),
  'more-image': styleHandler({ look: 'image' }),
  'more-emoji': styleHandler({ look: 'emoji' }),
  'more-zoom-in': styleHandler({ isZoomed: true }),
  'more-zoom-out': styleHandler({ isZoomed: false }),
  'more-undo-push': (event, { game }) => actOnBoard(event, game, undoPush, { staysOpen: true }),

  'more-solution': (event, { game }) =>
    replaceMessage(event, async (request) => solutionReply(await takeSolution(request, game), request)),

  async 'more-type'(event, id) {
    const { revision } = await loadGameView(event.request, toPress(event, id));
    await showMovesForm(event, moreControls['more-typed'].id({ game: id.game, revision }));
  },
  'more-typed': (event, { game, revision }) =>
    withTypedMoves(event, (typed) =>
      actOnBoard(event, game, (request, press) => playTyped(request, typed, { ...press, revision })),
    ),
});
