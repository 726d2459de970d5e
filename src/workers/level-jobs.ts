import { openCollection } from '../engine/collection.ts';
import { ok } from '../engine/result.ts';
import { type SolveResult, solve } from '../engine/solve.ts';
import { type LevelSummary, summariseEntry } from '../engine/summary.ts';
import type { Result } from '../engine/types.ts';
import { readLevel } from '../engine/validate.ts';

/** A thread is given back about this often, so that a long import keeps nobody waiting. */
const TURN_MS = 500;
/** A level's par is searched for in earnest once somebody plays it. */
const SHORTEN_SECONDS = 0.05;

export function summariseFile({
  bytes,
}: {
  bytes: Uint8Array;
}): Result<{ title: string | undefined; levels: LevelSummary[] }> {
  const collection = openCollection(bytes);
  if (!collection.ok) return collection;
  return ok({ title: collection.value.title, levels: Array.from(collection.value, summariseEntry) });
}

/** Answers for the first boards: as many as one turn has time for, and at least one. */
export function solveBoards({
  boards,
  seconds,
}: {
  boards: readonly (readonly string[])[];
  seconds: number;
}): SolveResult[] {
  const answers: SolveResult[] = [];
  const deadline = performance.now() + TURN_MS;
  for (const rows of boards) {
    const level = readLevel(rows);
    if (!level.ok) throw new Error(`A board that was accepted is unreadable: ${level.fault.message}`);
    answers.push(solve(level.value, level.value.start, { seconds, shortenSeconds: SHORTEN_SECONDS }));
    if (performance.now() > deadline) break;
  }
  return answers;
}
