import { userMention } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import { type DraftPress, type Edit, SKETCH_SIDES } from '../../game/editing.ts';
import { MAX_NAME, MAX_TITLE, shorten } from '../../game/pack.ts';
import { Refused } from '../../game/refusal.ts';
import { boardMessage } from '../board/board-message.ts';
import { type EditorControl, MOVES } from '../control-ids.ts';
import { type Field, handingBack, showForm } from '../form.ts';
import { playButton } from '../lobby/play-button.ts';
import { row } from '../message.ts';
import { plain } from '../plain-text.ts';
import type { Entered, Exchange, Request } from '../request.ts';
import { BRUSHES, editorMessage } from './editor-message.ts';

function edit({ request, responder, painter }: Exchange, press: DraftPress, change: Edit): Promise<void> {
  return painter.press(press.message, `draft ${press.revision}`, responder, async () => {
    const view = await request.sokoban.workshop.edit(request.actor, press, change);
    return { shows: `draft ${view.revision}`, draw: () => editorMessage(view, request) };
  });
}

const FORMS = { size: 'sized', text: 'pasted', publish: 'published' } as const;

async function fieldsOf(
  form: keyof typeof FORMS,
  { sokoban: { workshop }, actor, text: { editor }, userName }: Request,
): Promise<Field[]> {
  const { preview, text, title, author, status } = await workshop.draft(actor);
  if (form === 'text')
    return [
      {
        name: 'board',
        label: editor.boardLabel,
        description: editor.signs,
        value: [...text, title && `Title: ${title}`, author && `Author: ${author}`]
          .filter(Boolean)
          .join('\n'),
        isLong: true,
      },
    ];
  if (form === 'size') {
    const description = editor.sides(SKETCH_SIDES.least, SKETCH_SIDES.most);
    return (['width', 'height'] as const).map((name) => ({
      name,
      label: editor[name],
      description,
      value: String(preview[name]),
      maxLength: 3,
    }));
  }
  await workshop.checkMayAdd(actor);
  // The solver may be a moment from its verdict, which is asked for again when the form is sent.
  if (status.kind !== 'solved' && status.kind !== 'searching')
    throw new Refused({ code: 'draft-not-ready', status });
  const pack = shorten((await workshop.ownPackName(actor)) ?? userName, MAX_NAME);
  return [
    { name: 'title', label: editor.titleLabel, value: title, maxLength: MAX_TITLE, isOptional: true },
    {
      name: 'author',
      label: editor.authorLabel,
      value: author ?? shorten(userName, MAX_TITLE),
      maxLength: MAX_TITLE,
      isOptional: true,
    },
    { name: 'pack', label: editor.packLabel, description: editor.packRule, value: pack, maxLength: MAX_NAME },
  ];
}

/** The channel is told, with a button to play the level. */
async function publish({ request, responder }: Exchange, { field }: Entered): Promise<void> {
  const {
    sokoban: { workshop },
    actor,
    text,
  } = request;
  await workshop.judge(actor);
  const level = await workshop.publish(actor, {
    title: field('title'),
    author: field('author'),
    pack: field('pack'),
  });
  const name = nameOf(level);
  const details = [`**${plain(name)}**`, level.title && plain(level.title), text.board.par(level.par)];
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
  const { sokoban, actor, text } = request;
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
    case 'publish': {
      const id = { kind: 'edit', control: FORMS[control], revision: press.revision } as const;
      const fields = await fieldsOf(control, request);
      return showForm(exchange, { id, title: text.editor.forms[control], fields }, text.editor.tooSlow);
    }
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
