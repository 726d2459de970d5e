// What is known of a draft: whether it is a level, and whether it can be solved.

import { previewSketch, printSketch, validateSketch } from '../engine/editor/sketch.ts';
import { ok } from '../engine/result.ts';
import type { Brush, FaultCode, Level, Result } from '../engine/types.ts';
import { isOpen, printBoard } from '../engine/xsb.ts';
import type { Draft, DraftVerdict } from '../store/pack-records.ts';
import { isPoolUnavailable } from '../workers/pool.ts';
import type { Context } from './context.ts';
import { levelIdOf } from './pack.ts';
import { Refused } from './refusal.ts';
import type { LevelRecord, Par, Taste } from './types.ts';

const SEARCH_SECONDS = 3;

export type DraftStatus =
  | { readonly kind: 'invalid'; readonly code: FaultCode }
  | { readonly kind: 'searching' | 'unsolvable' | 'unknown' }
  | { readonly kind: 'solved'; readonly par: Par; readonly solution: string };

/** All that is needed to draw the editor. */
export interface DraftView extends Taste {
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
  /** Whether the player can walk to the edge, which is allowed and seldom meant. */
  readonly hasGap: boolean;
}

export function draftLevelOf({ sketch }: Draft): Result<{ id: string; rows: string[]; level: Level }> {
  const level = validateSketch(sketch);
  if (!level.ok) return level;
  const rows = printBoard(level.value);
  return ok({ id: levelIdOf(rows), rows, level: level.value });
}

export async function statusOf({ store, origin }: Context, id: string): Promise<DraftStatus> {
  const { verdict, proof } = await store.drafts.evidence(origin, id);
  if (!verdict) return { kind: 'searching' };
  const isBetter =
    proof !== undefined && proof.length < (verdict.kind === 'solved' ? verdict.par.moves : Infinity);
  return isBetter
    ? { kind: 'solved', solution: proof, par: { moves: proof.length, proven: false } }
    : verdict;
}

export async function viewOfDraft(context: Context, draft: Draft): Promise<DraftView> {
  const { revision, sketch, brush, isDrawing, done, undone } = draft;
  const level = draftLevelOf(draft);
  const [taste, status] = await Promise.all([
    context.store.users.taste(context.actor.user),
    level.ok ? statusOf(context, level.value.id) : ({ kind: 'invalid', code: level.fault.code } as const),
  ]);
  return {
    ...taste,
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
  };
}

/** The searches under way in this process, so that moving the cursor starts no second one. */
const searches = new Map<string, Promise<void>>();

async function search({ store, pool, origin }: Context, id: string, level: Level): Promise<void> {
  const job = { level, known: undefined, seconds: SEARCH_SECONDS };
  const answer = await pool.run('par', job, { owner: origin.scope, urgency: 'now' });
  const verdict: DraftVerdict =
    answer.verdict === 'solved'
      ? {
          level: id,
          kind: 'solved',
          solution: answer.solution,
          par: { moves: answer.solution.length, proven: answer.optimal },
        }
      : { level: id, kind: answer.verdict };
  await store.drafts.setVerdict(origin, verdict);
}

/**
 * Has the solver judge a draft, unless it has. An author has one search at a time, so a version
 * that is overtaken while it waits is never searched. `load` gives the draft as it stands.
 */
export async function judgeDraft(context: Context, load: () => Promise<Draft>): Promise<void> {
  const author = `${context.origin.scope} ${context.origin.user}`;
  const work = async (): Promise<void> => {
    const level = draftLevelOf(await load());
    if (level.ok && (await statusOf(context, level.value.id)).kind === 'searching')
      await search(context, level.value.id, level.value.level);
  };
  const turn = (searches.get(author) ?? Promise.resolve()).then(work, work);
  searches.set(author, turn);
  try {
    await turn;
  } catch (error) {
    if (!isPoolUnavailable(error)) throw error;
  } finally {
    if (searches.get(author) === turn) searches.delete(author);
  }
}

/** The draft as a level to test. */
export async function draftRecord(context: Context, draft: Draft): Promise<LevelRecord> {
  const level = draftLevelOf(draft);
  if (!level.ok)
    throw new Refused({ code: 'draft-not-ready', status: { kind: 'invalid', code: level.fault.code } });
  const { id, rows } = level.value;
  const status = await statusOf(context, id);
  const par = status.kind === 'solved' ? status.par : undefined;
  return { id, rows, pack: 'draft', number: 1, title: draft.sketch.title, par, source: { kind: 'draft' } };
}
