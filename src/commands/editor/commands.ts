import { userMention } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import type { DraftPress, Edit } from '../../game/editing.ts';
import { playButton } from '../levels/controls.ts';
import { boardMessage } from '../play/board-message.ts';
import type { Entered, Exchange } from '../routing/request.ts';
import { type EditorControl, MOVES } from '../ui/control-id.ts';
import { handingBack } from '../ui/form.ts';
import { escapeText } from '../ui/format.ts';
import { row } from '../ui/message.ts';
import { BRUSHES, editorMessage } from './editor-message.ts';
import { showEditorForm } from './forms.ts';

function edit({ request, responder, painter }: Exchange, press: DraftPress, change: Edit): Promise<void> {
  return painter.press(press.message, `draft ${press.revision}`, responder, async () => {
    const view = await request.sokoban.workshop.edit(request.actor, press, change);
    return { shows: `draft ${view.revision}`, draw: () => editorMessage(view, request) };
  });
}

/** The channel is told, with a button to play the level. */
async function publish({ request, responder }: Exchange, { field }: Entered): Promise<void> {
  const { sokoban, actor, text } = request;
  await sokoban.workshop.judge(actor);
  const level = await sokoban.workshop.publish(actor, {
    title: field('title'),
    author: field('author'),
    pack: field('pack'),
  });
  const name = nameOf(level);
  const details = [
    `**${escapeText(name)}**`,
    level.title && escapeText(level.title),
    text.board.par(level.par),
  ];
  await responder.send({
    content: text.editor.published(userMention(actor.user), details.filter(Boolean).join(' · ')),
    rows: [row(playButton(name, 'together', text))],
  });
}

export async function useEditor(
  exchange: Exchange,
  press: DraftPress,
  control: EditorControl,
  entered: Entered,
): Promise<void> {
  const { request, responder } = exchange;
  const { sokoban, actor } = request;
  switch (control) {
    case 'left':
    case 'up':
    case 'right':
    case 'down':
      return edit(exchange, press, { kind: 'move', direction: MOVES[control] });
    case 'tile':
      return edit(exchange, press, {
        kind: 'tile',
        brush: BRUSHES.find((each) => each === entered.value) ?? 'wall',
      });
    case 'size':
    case 'text':
    case 'publish':
      return showEditorForm(exchange, control, press.revision);
    case 'sized':
      return edit(exchange, press, {
        kind: 'resize',
        width: entered.field('width'),
        height: entered.field('height'),
      });
    case 'pasted': {
      const typed = entered.field('board');
      return handingBack(exchange, { typed, file: 'level.txt' }, () =>
        edit(exchange, press, { kind: 'paste', text: typed }),
      );
    }
    case 'published':
      return publish(exchange, entered);
    case 'test':
      await responder.send(boardMessage(await sokoban.workshop.test(actor), request));
      return;
    default:
      return edit(exchange, press, { kind: control });
  }
}
