import { ok } from '../engine/result.ts';
import { DEFAULT_SEARCH_BYTES, type SolveResult, solve } from '../engine/solve.ts';
import type { LevelSummary } from '../engine/summary.ts';
import type { Result } from '../engine/types.ts';
import { readLevel } from '../engine/validate.ts';

/** A batch frees its thread after about this long, so that a long import delays nobody. */
const BATCH_MS = 500;
/** The thorough search for a level's par waits until somebody plays it. */
const SHORTEN_SECONDS = 0.05;

type FileSummary = { title: string | undefined; levels: LevelSummary[] };

/** The readers are loaded on demand: they would double a thread's start-up time and its memory. */
export async function summariseFile({ bytes }: { bytes: Uint8Array }): Promise<Result<FileSummary>> {
  const { openCollection } = await import('../engine/collection.ts');
  const { summariseEntry } = await import('../engine/summary.ts');
  const collection = openCollection(bytes);
  if (!collection.ok) return collection;
  return ok({ title: collection.value.title, levels: Array.from(collection.value, summariseEntry) });
}

/** Solves the first boards: as many as fit in one batch, and at least one. */
export function solveBoards(
  job: { boards: readonly (readonly string[])[]; seconds: number },
  { bytes = DEFAULT_SEARCH_BYTES } = {},
): SolveResult[] {
  const { boards, seconds } = job;
  const results: SolveResult[] = [];
  const deadline = performance.now() + BATCH_MS;
  for (const rows of boards) {
    const level = readLevel(rows);
    if (!level.ok) throw new Error(`A board that was accepted is unreadable: ${level.fault.message}`);
    results.push(solve(level.value, level.value.start, { seconds, bytes, shortenSeconds: SHORTEN_SECONDS }));
    if (performance.now() > deadline) break;
  }
  return results;
}
