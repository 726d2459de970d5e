import { getHeapStatistics } from 'node:v8';
import { generate } from '../engine/generate.ts';
import { reviewSolution } from '../engine/review/review.ts';
import { type SolveResult, solve } from '../engine/solve.ts';
import type { Difficulty, Level, LevelStyle, Position, SolutionReview } from '../engine/types.ts';
import { printBoard } from '../engine/xsb.ts';
import type { Bitmaps } from '../render/picture.ts';
import { drawReplay, listReplaySprites, type Replay } from '../render/replay.ts';
import { collectGarbage } from './collect-garbage.ts';
import { solveBoards, summariseFile } from './level-jobs.ts';
import { buildSolutionPath, type SolutionPath } from './solution-path.ts';

/** A hint must be quick, so its solution need not be the shortest. */
const HINT_SHORTEN_SECONDS = 0.15;

/** Shortening gets only this share of the time, to leave some for a proof. */
const PAR_SHORTEN_SHARE = 0.5;

/** A shorter job leaves too little garbage to be worth a collection. */
const COLLECT_AFTER_MS = 30;
/** Of a search's memory. Collecting after every job would make an import take half as much CPU again. */
const COLLECT_ABOVE_SHARE = 0.25;

interface JobHooks {
  /** Throws if the job is preempted. */
  readonly onProgress: () => void;
  /** The memory that a search may use. */
  readonly bytes: number;
}

/** The jobs that a thread can run. Inputs and outputs are plain data. */
const JOBS = {
  hint(
    { level, position, seconds }: { level: Level; position: Position; seconds: number },
    hooks: JobHooks,
  ): { verdict: SolveResult['verdict']; path: SolutionPath } {
    const result = solve(level, position, { ...hooks, seconds, shortenSeconds: HINT_SHORTEN_SECONDS });
    const path = result.verdict === 'solved' ? buildSolutionPath(level, position, result.solution) : [];
    return { verdict: result.verdict, path };
  },

  path({ level, solution }: { level: Level; solution: string }): SolutionPath {
    return buildSolutionPath(level, level.start, solution);
  },

  par(
    { level, known, seconds }: { level: Level; known: string | undefined; seconds: number },
    hooks: JobHooks,
  ): SolveResult {
    const shortenSeconds = seconds * PAR_SHORTEN_SHARE;
    return solve(level, level.start, { ...hooks, seconds, shortenSeconds, known, thorough: true });
  },

  review(
    { level, lurd, seconds }: { level: Level; lurd: string; seconds: number },
    hooks: JobHooks,
  ): SolutionReview {
    return reviewSolution(level, lurd, { ...hooks, seconds });
  },

  generate(
    { difficulty, seed, style }: { difficulty: Difficulty; seed: number | string; style?: LevelStyle },
    hooks: JobHooks,
  ): { rows: string[]; moves: number } {
    const { level, solution } = generate(difficulty, seed, { style, onStep: hooks.onProgress });
    return { rows: printBoard(level), moves: solution.length };
  },

  read: summariseFile,

  solveBoards,

  sprites: listReplaySprites,

  replay({ replay, bitmaps }: { replay: Replay; bitmaps: Bitmaps }): { gif: Uint8Array | undefined } {
    return { gif: drawReplay(replay, bitmaps) };
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface JobMessage {
  readonly name: JobName;
  readonly input: unknown;
  /** Shared with the pool, which sets it to 1 to preempt the job. */
  readonly cancelFlag: Int32Array;
  readonly searchBytes: number;
}

class Preempted extends Error {}

/** Returns undefined if the job was preempted. */
export function runJob({ name, input, cancelFlag, searchBytes }: JobMessage): unknown {
  const onProgress = (): void => {
    if (Atomics.load(cancelFlag, 0) !== 0) throw new Preempted();
  };
  const began = performance.now();
  try {
    return JOBS[name](input as never, { onProgress, bytes: searchBytes });
  } catch (error) {
    if (error instanceof Preempted) return undefined;
    throw error;
  } finally {
    // V8 would let some 64 MB of tables and frames pile up first, which a small host cannot spare.
    const { used_heap_size: heap, external_memory: external } = getHeapStatistics();
    if (performance.now() - began > COLLECT_AFTER_MS && heap + external > searchBytes * COLLECT_ABOVE_SHARE)
      setImmediate(collectGarbage);
  }
}
