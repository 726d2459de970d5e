import { type DraftView, openEditor } from '../../game/editor/drafts.ts';
import { loadPublishDefaults } from '../../game/editor/publish.ts';
import { MAX_NAME, MAX_TITLE } from '../../game/levels/pack.ts';
import { checkMayAddLevels } from '../../game/packs/add-levels.ts';
import { Refused } from '../../game/refusal.ts';
import { shorten } from '../../game/text.ts';
import type { ComponentEvent } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { type FormField, showForm } from '../ui/form.ts';
import { joinLines } from '../ui/format.ts';
import { editorControls } from './controls.ts';

function sizeFields({ preview, sides }: DraftView, { text: { editor } }: Request): FormField[] {
  const description = editor.sides(sides.least, sides.most);
  return (['width', 'height'] as const).map((name) => ({
    name,
    label: editor[name],
    description,
    value: String(preview[name]),
    maxLength: 3,
  }));
}

function textFields({ text: rows, title, author }: DraftView, { text: { editor } }: Request): FormField[] {
  const value = joinLines(...rows, title && `Title: ${title}`, author && `Author: ${author}`);
  return [{ name: 'board', label: editor.boardLabel, description: editor.signs, value, isLong: true }];
}

async function loadPublishFields({ status }: DraftView, request: Request): Promise<FormField[]> {
  const { editor } = request.text;
  await checkMayAddLevels(request);
  // A running search may be about to finish. The verdict is checked again when the form is submitted.
  if (status.kind !== 'solved' && status.kind !== 'searching')
    throw new Refused({ code: 'draft-not-ready', status });
  const { title, author, pack = '' } = await loadPublishDefaults(request);
  const optional = { maxLength: MAX_TITLE, isOptional: true };
  return [
    { name: 'title', label: editor.titleLabel, value: title, ...optional },
    {
      name: 'author',
      label: editor.authorLabel,
      value: author && shorten(author, MAX_TITLE),
      ...optional,
    },
    {
      name: 'pack',
      label: editor.packLabel,
      description: editor.packRule,
      value: shorten(pack, MAX_NAME),
      maxLength: MAX_NAME,
    },
  ];
}

/** By the button that opens it: the action that a form is submitted as, and its fields. */
const FORMS = {
  size: { action: 'sized', fields: sizeFields },
  text: { action: 'pasted', fields: textFields },
  publish: { action: 'published', fields: loadPublishFields },
} as const;

export async function showEditorForm(
  event: ComponentEvent,
  form: keyof typeof FORMS,
  revision: number,
): Promise<void> {
  const { request } = event;
  const { editor } = request.text;
  const id = editorControls.edit.id({ action: FORMS[form].action, revision });
  const fields = await FORMS[form].fields(await openEditor(request), request);
  return showForm(event, { id, title: editor.forms[form], fields }, editor.tooSlow);
}
