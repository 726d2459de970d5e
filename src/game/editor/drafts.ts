// A member's draft: whether it is a valid level, and whether it can be solved.

import {
  BLANK_SKETCH,
  previewSketch,
  printSketch,
  SKETCH_SIDES,
  validateSketch,
} from '../../engine/editor/sketch.ts';
import { ok } from '../../engine/result.ts';
import type { Brush, Level, PieceCounts, Result } from '../../engine/types.ts';
import { isOpen, printBoard } from '../../engine/xsb.ts';
import type { Draft, DraftStatus } from '../../model/drafts.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Preferences } from '../../model/settings.ts';
import { isPoolUnavailable } from '../../workers/pool.ts';
import type { Context } from '../context.ts';
import { computeLevelId } from '../ids.ts';
import type { StartedGame } from '../play/seat-game.ts';
import { startLevel } from '../play/start.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';

const SEARCH_SECONDS = 3;

const NEW_DRAFT: Draft = {
  revision: 0,
  sketch: BLANK_SKETCH,
  brush: 'wall',
  isDrawing: false,
  done: [],
  undone: [],
};

/** All that is needed to draw the editor. */
export interface DraftView extends Preferences {
  readonly revision: number;
  readonly preview: Level;
  readonly text: readonly string[];
  readonly cursor: number;
  readonly title: string | undefined;
  readonly author: string | undefined;
  readonly brush: Brush;
  readonly isDrawing: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly status: DraftStatus;
  /** Whether the player can walk to the edge, which is allowed but seldom meant. */
  readonly hasGap: boolean;
  /** What the resize that led to this view removed. */
  readonly cutOff?: PieceCounts;
  /** The widths and heights that a draft may have. */
  readonly sides: typeof SKETCH_SIDES;
}

export const loadDraft = async ({ store, origin }: Context): Promise<Draft> =>
  (await store.drafts.load(origin)) ?? NEW_DRAFT;

export function validateDraft({ sketch }: Draft): Result<{ id: string; rows: string[]; level: Level }> {
  const level = validateSketch(sketch);
  if (!level.ok) return level;
  const rows = printBoard(level.value);
  return ok({ id: computeLevelId(rows), rows, level: level.value });
}

async function loadDraftStatus({ store, origin }: Context, id: string): Promise<DraftStatus> {
  const { verdict, proof } = await store.drafts.loadVerdict(origin, id);
  if (!verdict) return { kind: 'searching' };
  const isBetter =
    proof !== undefined && proof.length < (verdict.kind === 'solved' ? verdict.par.moves : Infinity);
  return isBetter
    ? { kind: 'solved', solution: proof, par: { moves: proof.length, proven: false } }
    : verdict;
}

export async function loadDraftView(context: Context, draft: Draft): Promise<DraftView> {
  const { revision, sketch, brush, isDrawing, done, undone } = draft;
  const level = validateDraft(draft);
  const [preferences, status] = await Promise.all([
    context.store.users.loadPreferences(context.actor.user),
    level.ok
      ? loadDraftStatus(context, level.value.id)
      : ({ kind: 'invalid', code: level.fault.code } as const),
  ]);
  return {
    ...preferences,
    revision,
    preview: previewSketch(sketch),
    text: printSketch(sketch),
    cursor: sketch.cursor,
    title: sketch.title,
    author: sketch.author,
    brush,
    isDrawing,
    canUndo: done.length > 0,
    canRedo: undone.length > 0,
    status,
    hasGap: level.ok && isOpen(level.value.level),
    sides: SKETCH_SIDES,
  };
}

export const openEditor = queued(
  async (context: Context): Promise<DraftView> => loadDraftView(context, await loadDraft(context)),
);

async function searchDraft(context: Context): Promise<void> {
  const { store, pool, origin } = context;
  const valid = validateDraft(await loadDraft(context));
  if (!valid.ok || (await loadDraftStatus(context, valid.value.id)).kind !== 'searching') return;
  const { id, level } = valid.value;
  const job = { level, known: undefined, seconds: SEARCH_SECONDS };
  const result = await pool.run('par', job, { owner: origin.scope, urgency: 'now' });
  if (result.verdict !== 'solved')
    return store.drafts.saveVerdict(origin, { level: id, kind: result.verdict });
  const { solution, optimal } = result;
  const par = { moves: solution.length, proven: optimal };
  await store.drafts.saveVerdict(origin, { level: id, kind: 'solved', solution, par });
}

/**
 * Runs the solver on the draft, unless it has a verdict. An author has one search at a time, outside the
 * channel's queue, so a version that is replaced while it waits is never searched.
 */
export async function solveDraft(context: Context): Promise<DraftView> {
  const { draftQueue, origin } = context;
  try {
    await draftQueue.run(`${origin.scope} ${origin.user}`, () => searchDraft(context));
  } catch (error) {
    if (!isPoolUnavailable(error)) throw error;
  }
  return openEditor(context);
}

export async function loadDraftLevel(
  context: Context,
): Promise<{ record: LevelRecord; status: DraftStatus }> {
  const draft = await loadDraft(context);
  const valid = validateDraft(draft);
  if (!valid.ok)
    throw new Refused({ code: 'draft-not-ready', status: { kind: 'invalid', code: valid.fault.code } });
  const { id, rows } = valid.value;
  const status = await loadDraftStatus(context, id);
  const par = status.kind === 'solved' ? status.par : undefined;
  return {
    record: { id, rows, pack: 'draft', number: 1, title: draft.sketch.title, par, source: { kind: 'draft' } },
    status,
  };
}

export const testDraft = queued(
  async (context: Context): Promise<StartedGame> =>
    startLevel(context, { level: (await loadDraftLevel(context)).record, mode: 'private' }),
);
