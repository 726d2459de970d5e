import { isDeepStrictEqual } from 'node:util';
import {
  BLANK_SKETCH,
  findLostPieces,
  moveCursor,
  paintSketch,
  previewSketch,
  resizeSketch,
  SKETCH_SIDES,
  sketchSize,
} from '../../engine/editor/sketch.ts';
import type { Brush, Direction, Sketch } from '../../engine/types.ts';
import type { Draft } from '../../model/drafts.ts';
import type { Actor, Context } from '../context.ts';
import { MAX_TITLE } from '../levels/pack.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { checkWritten, queued } from '../request-queue.ts';
import { shorten } from '../text.ts';
import { type DraftView, loadDraft, loadDraftView, validateDraft } from './drafts.ts';

const MAX_UNDO = 100;

export type DraftEdit =
  | { readonly kind: 'move'; readonly direction: Direction }
  | { readonly kind: 'undo' | 'redo' | 'place' | 'draw' | 'new' }
  | { readonly kind: 'tile'; readonly brush: Brush }
  | { readonly kind: 'resize'; readonly width: string; readonly height: string }
  | { readonly kind: 'paste'; readonly text: string };

/** The revision that a control of the editor was drawn at, and the message that it is on. */
export interface DraftPress {
  readonly revision: number;
  readonly message: string;
}

/** Only a change of the squares is a step to undo. */
function withSketch(draft: Draft, sketch: Sketch): Draft {
  const before = draft.sketch;
  if (isDeepStrictEqual(sketch.rows, before.rows)) return { ...draft, sketch };
  return { ...draft, sketch, done: [...draft.done, before].slice(-MAX_UNDO), undone: [] };
}

function checkSize(actor: Actor, sketch: Sketch): Sketch {
  const { width, height } = sketchSize(sketch);
  if (Math.max(width, height) > SKETCH_SIDES.most) throw new Refused({ code: 'bad-size', ...SKETCH_SIDES });
  if (!actor.canShow(previewSketch(sketch))) throw new Refused({ code: 'cannot-show' });
  return sketch;
}

function parseSide(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  const side = /^\d+$/.test(text) ? Number(text) : 0;
  if (side < SKETCH_SIDES.least || side > SKETCH_SIDES.most)
    throw new Refused({ code: 'bad-size', ...SKETCH_SIDES });
  return side;
}

async function applyEdit(
  actor: Actor,
  draft: Draft,
  edit: DraftEdit,
): Promise<Draft & { solution?: string }> {
  const { sketch, brush, isDrawing, done, undone } = draft;
  switch (edit.kind) {
    case 'move': {
      const moved = moveCursor(sketch, edit.direction);
      return withSketch(draft, isDrawing ? paintSketch(moved, brush) : moved);
    }
    case 'place':
      return withSketch(draft, paintSketch(sketch, brush));
    case 'tile':
      return withSketch({ ...draft, brush: edit.brush }, paintSketch(sketch, edit.brush));
    case 'draw':
      return withSketch({ ...draft, isDrawing: !isDrawing }, isDrawing ? sketch : paintSketch(sketch, brush));
    case 'undo': {
      const last = done.at(-1);
      return last ? { ...draft, sketch: last, done: done.slice(0, -1), undone: [...undone, sketch] } : draft;
    }
    case 'redo': {
      const next = undone.at(-1);
      return next ? { ...draft, sketch: next, done: [...done, sketch], undone: undone.slice(0, -1) } : draft;
    }
    case 'new':
      return withSketch({ ...draft, isDrawing: false }, BLANK_SKETCH);
    case 'resize':
      return withSketch(
        draft,
        checkSize(actor, resizeSketch(sketch, parseSide(edit.width), parseSide(edit.height))),
      );
    case 'paste': {
      // Loaded on demand, since the readers of level files take 6 MB.
      const { parsePastedLevel } = await import('../../engine/editor/paste.ts');
      const pasted = parsePastedLevel(edit.text);
      if (!pasted.ok) throw new Refused({ code: 'unreadable-board', fault: pasted.fault });
      const { sketch: read, solution } = pasted.value;
      const [title, author] = [read.title, read.author].map((text) => text && shorten(text, MAX_TITLE));
      return { ...withSketch(draft, checkSize(actor, { ...read, title, author })), solution };
    }
  }
}

/**
 * Applies an edit and stores it. Presses may run ahead of the picture on the message in use. A press on
 * another, outdated message only redraws that message, since it shows the cursor elsewhere.
 */
export const editDraft = queued(
  async (context: Context, press: DraftPress, edit: DraftEdit): Promise<DraftView> => {
    const draft = await loadDraft(context);
    const isTyped = edit.kind === 'paste' || edit.kind === 'resize';
    if (press.revision !== draft.revision && press.message !== draft.message && !isTyped)
      return loadDraftView(context, draft);

    const { solution, ...changed } = await applyEdit(context.actor, draft, edit);
    const next = { ...changed, revision: draft.revision + 1, message: press.message };
    const level = validateDraft(next);
    await indexUser(context);
    checkWritten(
      await context.store.drafts.save(context.origin, next, level.ok ? level.value.id : undefined, solution),
    );
    const cutOff = edit.kind === 'resize' ? findLostPieces(draft.sketch, next.sketch) : undefined;
    return { ...(await loadDraftView(context, next)), cutOff };
  },
);
