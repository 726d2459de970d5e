// A game has one live message. When it appears in another, the older one shrinks to a line.

import { levelName } from '../../game/levels/catalogue.ts';
import { saveBoardMessage } from '../../game/play/actions.ts';
import type { GameView } from '../../game/play/view.ts';
import { isAccepted } from '../routing/message-editor.ts';
import type { Request } from '../routing/request.ts';
import { isMessageGone } from '../routing/responder.ts';
import { escapeText } from '../ui/format.ts';
import { textBlock } from '../ui/layout.ts';
import { getText } from '../ui/text.ts';

/** Records that message `id` shows a game. If the message was edited, it showed the game `before`. */
export async function makeLive(request: Request, view: GameView, id: string, before?: string): Promise<void> {
  const { updater, editInChannel } = request;
  const older = await saveBoardMessage(request, view.id, { id, isPrivate: view.mode === 'private' }, before);
  if (!older) return;

  const line = getText(view.locale).board.moved(escapeText(levelName(view.record)));
  const layout = { blocks: [textBlock(`-# ${line}`)] };
  const editor = updater.findEditor(older.id);
  const edit = { state: 'shrunk', build: () => layout };
  const shrink = editor && updater.update(older.id, 'live', editor, async () => edit);
  if (
    shrink &&
    (await isAccepted(shrink.catch((error: unknown) => isMessageGone(error) || Promise.reject(error))))
  )
    return;
  // Its token has expired, or was lost in a restart. Without one, Discord allows no edit of a private message.
  if (editInChannel && !older.isPrivate) await isAccepted(editInChannel(older.id, layout));
}
