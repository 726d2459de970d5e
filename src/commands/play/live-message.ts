// A game has one live message. That shrinks to a line when the game appears in another, or loses its board.

import type { Context } from '../../game/context.ts';
import { saveBoardMessage } from '../../game/play/actions.ts';
import type { BoardMessage } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import { playButton } from '../levels/controls.ts';
import { isAccepted } from '../routing/message-editor.ts';
import type { Request } from '../routing/request.ts';
import { isMessageGone } from '../routing/responder.ts';
import { escapeText } from '../ui/format.ts';
import { textBlock } from '../ui/layout.ts';
import type { Layout } from '../ui/message.ts';
import { getText, shownLevelName } from '../ui/text.ts';
import type { BoardData } from './board-context.ts';

type Editing = Context & Pick<Request, 'updater' | 'editInChannel'>;

async function shrink(
  { updater, editInChannel }: Editing,
  older: BoardMessage,
  layout: Layout,
): Promise<void> {
  const editor = updater.findEditor(older.id);
  const edit = { state: 'shrunk', build: () => layout };
  const editing = editor && updater.update(older.id, 'live', editor, async () => edit);
  if (
    editing &&
    (await isAccepted(editing.catch((error: unknown) => isMessageGone(error) || Promise.reject(error))))
  )
    return;
  // Its token has expired, or was lost in a restart. Without one, Discord allows no edit of a private message.
  if (editInChannel && !older.isPrivate) await isAccepted(editInChannel(older.id, layout));
}

/** Records that message `id` shows a game. If the message was edited, it showed the game `before`. */
export async function makeLive(
  request: Editing,
  { view, replaced }: BoardData,
  id: string,
  before?: string,
): Promise<void> {
  const text = getText(view.locale);
  const older = await saveBoardMessage(request, view.id, { id, isPrivate: view.mode === 'private' }, before);
  const name = (level: LevelRecord): string => escapeText(shownLevelName(level, text));
  if (older)
    await shrink(request, older, { blocks: [textBlock(`-# ${text.board.moved(name(view.record))}`)] });
  if (replaced?.message && replaced.message.id !== id) {
    const resume = playButton(replaced.reference, replaced.mode, text.buttons.resume);
    await shrink(request, replaced.message, {
      blocks: [textBlock(`-# ${text.board.kept(name(replaced.level))}`, resume)],
    });
  }
}
