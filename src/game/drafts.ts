// What is known of a draft: whether it is a level, whether it can be solved, and its publication.
import { ok } from '../engine/result.ts';
import { levelOfSketch, previewOf, textOf } from '../engine/sketch.ts';
import type { Brush, FaultCode, Level, Result } from '../engine/types.ts';
import { isOpen, printBoard } from '../engine/xsb.ts';
import type { Draft, DraftVerdict } from '../store/pack-records.ts';
import { PoolClosed, QueueFull } from '../workers/pool.ts';
import { nameOf, packKey } from './catalogue.ts';
import type { Context } from './context.ts';
import { levelIdOf, MAX_TITLE, shorten } from './pack.ts';
import { Refused } from './refusal.ts';
import { addLevels, emptyHeader, nameFor } from './server-packs.ts';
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
  readonly brush: Brush;
  readonly isDrawing: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly status: DraftStatus;
  /** Whether the player can walk to the edge, which is allowed and seldom meant. */
  readonly hasGap: boolean;
}

export function draftLevelOf({ sketch }: Draft): Result<{ id: string; rows: string[]; level: Level }> {
  const level = levelOfSketch(sketch);
  if (!level.ok) return level;
  const rows = printBoard(level.value);
  return ok({ id: levelIdOf(rows), rows, level: level.value });
}

async function statusOf({ store, origin }: Context, id: string): Promise<DraftStatus> {
  const { verdict, proof } = await store.drafts.evidence(origin, id);
  if (!verdict) return { kind: 'searching' };
  const isBetter =
    proof !== undefined && proof.length < (verdict.kind === 'solved' ? verdict.par.moves : Infinity);
  return isBetter
    ? { kind: 'solved', solution: proof, par: { moves: proof.length, proven: false } }
    : verdict;
}

export async function viewOfDraft(context: Context, draft: Draft): Promise<DraftView> {
  const { revision, sketch, title, brush, isDrawing, done, undone } = draft;
  const level = draftLevelOf(draft);
  const [taste, status] = await Promise.all([
    context.store.users.taste(context.actor.user),
    level.ok ? statusOf(context, level.value.id) : ({ kind: 'invalid', code: level.fault.code } as const),
  ]);
  return {
    ...taste,
    revision,
    preview: previewOf(sketch),
    text: textOf(sketch),
    cursor: sketch.cursor,
    title,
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
    if (!(error instanceof QueueFull || error instanceof PoolClosed)) throw error;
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
  return { id, rows, pack: 'draft', number: 1, title: draft.title, par, source: { kind: 'draft' } };
}

export interface Publication {
  readonly title: string;
  readonly author: string;
  /** A pack of the author's from the editor, or the name for a new one. */
  readonly pack: string;
}

const oneLine = (text: string): string | undefined =>
  shorten(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), MAX_TITLE) || undefined;

/** The pack from the editor that the caller last made here. */
export async function ownPackName({ store, origin }: Context): Promise<string | undefined> {
  return (await store.packs.index(origin.scope)).packs.findLast(
    ({ owner, file }) => owner === origin.user && !file,
  )?.name;
}

export async function publishDraft(context: Context, draft: Draft, wish: Publication): Promise<LevelRecord> {
  const { store, library, origin } = context;
  const { id, rows } = await draftRecord(context, draft);
  const status = await statusOf(context, id);
  if (status.kind !== 'solved') throw new Refused({ code: 'draft-not-ready', status });

  const index = await store.packs.index(origin.scope);
  const packs = await library.packsIn(origin.scope, index);
  const twin = packs.flatMap(({ published }) => published.levels).find((level) => level.id === id);
  if (twin) throw new Refused({ code: 'already-published', level: nameOf(twin) });

  const own = packs.find(
    ({ header: { owner, file, name } }) =>
      owner === origin.user && !file && packKey(name) === packKey(wish.pack),
  );
  const header = own?.header ?? emptyHeader(context, nameFor(context, index, wish.pack));
  const level = {
    id,
    rows,
    number: header.levels + 1,
    title: oneLine(wish.title),
    author: oneLine(wish.author),
    par: status.par,
  };
  await addLevels(context, index, header, [{ ...level, solution: status.solution }]);
  return { ...level, pack: header.name };
}
