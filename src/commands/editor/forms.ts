import { SKETCH_SIDES } from '../../game/editing.ts';
import { MAX_NAME, MAX_TITLE, shorten } from '../../game/pack.ts';
import { Refused } from '../../game/refusal.ts';
import type { Exchange, Request } from '../routing/request.ts';
import { type Field, showForm } from '../ui/form.ts';

/** The control that opens each form, and the one that its answer comes back as. */
const FORMS = { size: 'sized', text: 'pasted', publish: 'published' } as const;

type Form = keyof typeof FORMS;

async function fieldsOf(
  form: Form,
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

export async function showEditorForm(exchange: Exchange, form: Form, revision: number): Promise<void> {
  const { editor } = exchange.request.text;
  const id = { kind: 'edit', control: FORMS[form], revision } as const;
  const fields = await fieldsOf(form, exchange.request);
  return showForm(exchange, { id, title: editor.forms[form], fields }, editor.tooSlow);
}
