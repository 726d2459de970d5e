import { generate } from '../engine/generate.ts';
import { type SolveResult, solve } from '../engine/solve.ts';
import type { Difficulty, Level, Position } from '../engine/types.ts';
import { printBoard } from '../engine/xsb.ts';
import type { Bitmaps } from '../render/picture.ts';
import { drawReplay, listReplaySprites, type Replay } from '../render/replay.ts';
import { solveBoards, summariseFile } from './level-jobs.ts';
import { buildSolutionPath, type SolutionPath } from './solution-path.ts';

/** A hint is wanted at once, so it makes do with a solution that is not the shortest. */
const HINT_SHORTEN_SECONDS = 0.15;

/** The share of a par's time that shortening may take, so that some is left for a proof. */
const PAR_SHORTEN_SHARE = 0.5;

interface JobHooks {
  /** Throws if the job is to give way. */
  readonly onProgress: () => void;
}

/** What a thread can be asked for. Inputs and outputs are plain data. */
const JOBS = {
  hint(
    { level, position, seconds }: { level: Level; position: Position; seconds: number },
    watch: JobHooks,
  ): { verdict: SolveResult['verdict']; path: SolutionPath } {
    const answer = solve(level, position, { ...watch, seconds, shortenSeconds: HINT_SHORTEN_SECONDS });
    const path = answer.verdict === 'solved' ? buildSolutionPath(level, position, answer.solution) : [];
    return { verdict: answer.verdict, path };
  },

  path({ level, solution }: { level: Level; solution: string }): SolutionPath {
    return buildSolutionPath(level, level.start, solution);
  },

  par(
    { level, known, seconds }: { level: Level; known: string | undefined; seconds: number },
    watch: JobHooks,
  ): SolveResult {
    const shortenSeconds = seconds * PAR_SHORTEN_SHARE;
    return solve(level, level.start, { ...watch, seconds, shortenSeconds, known, thorough: true });
  },

  generate(
    { difficulty, seed }: { difficulty: Difficulty; seed: number | string },
    watch: JobHooks,
  ): { rows: string[]; moves: number } {
    const { level, solution } = generate(difficulty, seed, watch.onProgress);
    return { rows: printBoard(level), moves: solution.length };
  },

  read: summariseFile,

  solveBoards: solveBoards,

  sprites: listReplaySprites,

  replay({ replay, stamps }: { replay: Replay; stamps: Bitmaps }): { gif: Uint8Array | undefined } {
    return { gif: drawReplay(replay, stamps) };
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobMessage {
  readonly name: JobName;
  readonly input: unknown;
  /** Shared with the pool, which sets it to 1 when the thread is needed for something more urgent. */
  readonly giveWay: Int32Array;
}

class GaveWay extends Error {}

/** Gives nothing if the job gave way. */
export function runJob({ name, input, giveWay }: JobMessage): unknown {
  const onProgress = (): void => {
    if (Atomics.load(giveWay, 0) !== 0) throw new GaveWay();
  };
  try {
    return JOBS[name](input as never, { onProgress });
  } catch (error) {
    if (error instanceof GaveWay) return undefined;
    throw error;
  }
}
