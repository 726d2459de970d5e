import type { SolveResult } from '../engine/solve.ts';
import type { LevelSummary } from '../engine/summary.ts';
import type { Fault } from '../engine/types.ts';
import type { ImportProgress, KeptLevel, PackLevel } from '../store/pack-records.ts';
import { recordsOf, titleOf } from './pack.ts';

export const DEFAULT_IMPORT_SECONDS = 5;
/** Every level gets this first, so that a few hard ones cannot keep the easy ones undecided. */
const QUICK_SECONDS = 0.2;
const BOARDS_PER_JOB = 100;

const UNSOLVABLE: Fault = { code: 'unsolvable', message: 'the solver proved that it has no solution' };

interface Prover {
  /** The longest search of one level. */
  readonly seconds: number;
  /** Answers for at least the first of the boards. */
  judge(boards: readonly (readonly string[])[], seconds: number): Promise<readonly SolveResult[]>;
  /** Returns false to leave the rest undecided. */
  onProgress(progress: ImportProgress): boolean;
}

export const lacksProof = (level: PackLevel): level is KeptLevel =>
  !('fault' in level) && level.solution === undefined;

/** A file's levels as a pack stores them. Those with a saved solution that wins are proven already. */
export function packLevelsOf(summaries: readonly LevelSummary[]): PackLevel[] {
  const records = new Map(recordsOf(summaries).map((record) => [record.number, record]));
  return summaries.map((summary): PackLevel => {
    const { number } = summary;
    if ('fault' in summary) return { number, title: titleOf(summary), fault: summary.fault };
    return {
      ...(records.get(number) as KeptLevel),
      solution: summary.solution,
      hasGap: summary.hasGap || undefined,
    };
  });
}

function decided(level: KeptLevel, answer: SolveResult): PackLevel {
  if (answer.verdict === 'unknown') return level;
  if (answer.verdict === 'unsolvable') return { number: level.number, title: level.title, fault: UNSOLVABLE };
  return {
    ...level,
    solution: answer.solution,
    par: { moves: answer.solution.length, proven: answer.optimal },
  };
}

/** Searches the undecided levels of a file, which are numbered from 1 without gaps. */
export async function prove(
  given: readonly PackLevel[],
  { seconds, judge, onProgress }: Prover,
): Promise<PackLevel[]> {
  const levels = [...given];
  const rounds = [
    ['quick', Math.min(seconds, QUICK_SECONDS)],
    ...(seconds > QUICK_SECONDS ? [['long', seconds]] : []),
  ];
  for (const [round, limit] of rounds as ['quick' | 'long', number][]) {
    const due = limit > 0 ? levels.filter(lacksProof) : [];
    for (let done = 0; done < due.length; ) {
      const refused = levels.filter((level) => 'fault' in level).length;
      const accepted = levels.length - refused - levels.filter(lacksProof).length;
      if (!onProgress({ accepted, refused, round, done, due: due.length })) return levels;

      const boards = due.slice(done, done + BOARDS_PER_JOB).map(({ rows }) => rows);
      for (const answer of await judge(boards, limit)) {
        const level = due[done++] as KeptLevel;
        levels[level.number - 1] = decided(level, answer);
      }
    }
  }
  return levels;
}
