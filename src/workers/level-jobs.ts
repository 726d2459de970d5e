import { openCollection } from '../engine/collection.ts';
import { ok } from '../engine/result.ts';
import { type Answer, solve } from '../engine/solve.ts';
import { type Summary, summaryOf } from '../engine/summary.ts';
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
}): Result<{ title: string | undefined; levels: Summary[] }> {
  const collection = openCollection(bytes);
  if (!collection.ok) return collection;
  return ok({ title: collection.value.title, levels: Array.from(collection.value, summaryOf) });
}

/** Answers for the first boards: as many as one turn has time for, and at least one. */
export function judgeBoards({
  boards,
  seconds,
}: {
  boards: readonly (readonly string[])[];
  seconds: number;
}): Answer[] {
  const answers: Answer[] = [];
  const deadline = performance.now() + TURN_MS;
  for (const rows of boards) {
    const level = readLevel(rows);
    if (!level.ok) throw new Error(`A board that was accepted is unreadable: ${level.fault.message}`);
    answers.push(solve(level.value, level.value.start, { seconds, shortenSeconds: SHORTEN_SECONDS }));
    if (performance.now() > deadline) break;
  }
  return answers;
}
