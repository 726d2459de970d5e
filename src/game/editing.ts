import { isDeepStrictEqual } from 'node:util';
import { parsePastedLevel } from '../engine/editor/paste.ts';
import {
  BLANK_SKETCH,
  moveCursor,
  paintSketch,
  previewSketch,
  resizeSketch,
  SKETCH_SIDES,
  sketchSize,
} from '../engine/editor/sketch.ts';
import type { Brush, Direction, Sketch } from '../engine/types.ts';
import type { Draft } from '../store/pack-records.ts';
import { type Context, checkWritten, notePresence } from './context.ts';
import { type DraftView, draftLevelOf, viewOfDraft } from './drafts.ts';
import { MAX_TITLE, shorten } from './pack.ts';
import { Refused } from './refusal.ts';

// For the commands, which may import only types from the engine.
export { SKETCH_SIDES };

const MAX_UNDO = 100;

export type Edit =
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

const NEW_DRAFT: Draft = {
  revision: 0,
  sketch: BLANK_SKETCH,
  brush: 'wall',
  isDrawing: false,
  done: [],
  undone: [],
};

export const loadDraft = async ({ store, origin }: Context): Promise<Draft> =>
  (await store.drafts.load(origin)) ?? NEW_DRAFT;

/** Only a change of the squares is a step to undo. */
function withSketch(draft: Draft, sketch: Sketch): Draft {
  const before = draft.sketch;
  if (isDeepStrictEqual(sketch.rows, before.rows)) return { ...draft, sketch };
  return { ...draft, sketch, done: [...draft.done, before].slice(-MAX_UNDO), undone: [] };
}

function checkSize(context: Context, sketch: Sketch): Sketch {
  const { width, height } = sketchSize(sketch);
  if (Math.max(width, height) > SKETCH_SIDES.most) throw new Refused({ code: 'bad-size', ...SKETCH_SIDES });
  if (!context.actor.canShow(previewSketch(sketch))) throw new Refused({ code: 'cannot-show' });
  return sketch;
}

function sideIn(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  const side = /^\d+$/.test(text) ? Number(text) : 0;
  if (side < SKETCH_SIDES.least || side > SKETCH_SIDES.most)
    throw new Refused({ code: 'bad-size', ...SKETCH_SIDES });
  return side;
}

function edited(context: Context, draft: Draft, edit: Edit): Draft & { solution?: string | undefined } {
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
        checkSize(context, resizeSketch(sketch, sideIn(edit.width), sideIn(edit.height))),
      );
    case 'paste': {
      const pasted = parsePastedLevel(edit.text);
      if (!pasted.ok) throw new Refused({ code: 'unreadable-board', fault: pasted.fault });
      const { sketch: read, solution } = pasted.value;
      const [title, author] = [read.title, read.author].map((text) => text && shorten(text, MAX_TITLE));
      return { ...withSketch(draft, checkSize(context, { ...read, title, author })), solution };
    }
  }
}

/**
 * Applies an edit and stores it. Presses may run ahead of the picture on the message in use, but
 * one on an outdated other message, whose cursor is elsewhere, only brings that up to date.
 */
export async function editDraft(context: Context, press: DraftPress, edit: Edit): Promise<DraftView> {
  const draft = await loadDraft(context);
  const isTyped = edit.kind === 'paste' || edit.kind === 'resize';
  if (press.revision !== draft.revision && press.message !== draft.message && !isTyped)
    return viewOfDraft(context, draft);

  const { solution, ...changed } = edited(context, draft, edit);
  const next = { ...changed, revision: draft.revision + 1, message: press.message };
  const level = draftLevelOf(next);
  await notePresence(context);
  const saved = await context.store.drafts.save(context.origin, next, {
    level: level.ok ? level.value.id : undefined,
    solution,
  });
  checkWritten(saved);
  return viewOfDraft(context, next);
}
