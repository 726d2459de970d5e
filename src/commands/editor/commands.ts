import { setTimeout as sleep } from 'node:timers/promises';
import { type DraftView, openEditor, solveDraft, testDraft } from '../../game/editor/drafts.ts';
import { type DraftEdit, editDraft } from '../../game/editor/edits.ts';
import { publishDraft, saveCredits } from '../../game/editor/publish.ts';
import { formatReference, levelName } from '../../game/levels/catalogue.ts';
import { loadNames } from '../../game/names.ts';
import { playButton } from '../levels/controls.ts';
import { sendBoard } from '../play/show-board.ts';
import { type ComponentEvent, handleControls, type Subcommand } from '../routing/handlers.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { DIRECTIONS, row } from '../ui/components.ts';
import { FormError } from '../ui/form.ts';
import { escapeText, joinParts, playerName } from '../ui/format.ts';
import type { Layout } from '../ui/message.ts';
import { editorControls } from './controls.ts';
import { BRUSHES, editorMessage } from './editor-message.ts';
import { showEditorForm } from './forms.ts';

/** The solver waits this long, so that it skips a draft that the next press replaces at once. */
const SOLVER_DELAY_MS = 250;

/** The editor is shown at once, and again when the solver has its verdict. */
function editorReply(request: Request, view: DraftView): Reply {
  const message = editorMessage(view, request);
  if (view.status.kind !== 'searching') return message;
  const nextEdit = async (): Promise<Layout> => {
    await sleep(SOLVER_DELAY_MS);
    const solved = await solveDraft(request);
    return editorMessage(
      solved.revision === view.revision ? { ...solved, cutOff: view.cutOff } : solved,
      request,
    );
  };
  return { ...message, nextEdit };
}

export const create: Subcommand = {
  name: 'create',
  run: async (request) => editorReply(request, await openEditor(request)),
};

/** Publishes the draft, and tells the channel with a button to play it. Only the author is told of a correction. */
async function publish(
  { request, responder, field, messageId }: ComponentEvent,
  revision: number,
): Promise<void> {
  const { actor, text } = request;
  const entered = { title: field('title'), author: field('author'), pack: field('pack') };
  await saveCredits(request, { revision, message: messageId }, entered);
  await solveDraft(request);
  const { level, pack, isCorrection } = await publishDraft(request, entered);
  const { number, title, author, par } = level;
  const details = joinParts(
    `**${escapeText(levelName({ pack: pack.name, number }))}**`,
    title && escapeText(title),
  );
  if (isCorrection) {
    const content = text.editor.corrected(joinParts(details, author && text.board.by(escapeText(author))));
    await responder.send({ content, isPrivate: true });
    return;
  }
  const name = playerName(actor.user, await loadNames(request, []), text);
  await responder.send({
    content: text.editor.published(name, joinParts(details, text.board.par(par))),
    rows: [row(playButton(formatReference(pack.id, number), undefined, text.packs.play))],
  });
}

export const handlers = handleControls(editorControls, {
  async edit(event, { action, revision }) {
    const { request, responder, messageId, field } = event;
    const apply = (edit: DraftEdit): Promise<void> =>
      request.updater.update(messageId, `draft ${revision}`, responder, async () => {
        const view = await editDraft(request, { revision, message: messageId }, edit);
        return { state: `draft ${view.revision}`, build: () => editorReply(request, view) };
      });
    switch (action) {
      case 'left':
      case 'up':
      case 'right':
      case 'down':
        return apply({ kind: 'move', direction: DIRECTIONS[action] });
      case 'tile':
        return apply({ kind: 'tile', brush: BRUSHES.find((brush) => brush === event.value) ?? 'wall' });
      case 'size':
      case 'text':
      case 'publish':
        return showEditorForm(event, action, revision);
      case 'sized':
        return apply({ kind: 'resize', width: field('width'), height: field('height') });
      case 'pasted':
        return apply({ kind: 'paste', text: field('board') }).catch((error: unknown) => {
          throw new FormError(error, field('board'), 'level.txt');
        });
      case 'published':
        return publish(event, revision);
      case 'test':
        return sendBoard(event, await testDraft(request));
      default:
        return apply({ kind: action });
    }
  },
});
