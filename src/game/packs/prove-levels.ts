import type { SolveResult } from '../../engine/solve.ts';
import type { LevelSummary } from '../../engine/summary.ts';
import type { Fault } from '../../engine/types.ts';
import type { ImportProgress, KeptLevel, PackLevel } from '../../model/packs.ts';
import { cleanTitle, toLevelRecords } from '../levels/pack.ts';

/** Every level gets a search this short first, so that a few hard ones cannot keep the easy ones undecided. */
const QUICK_SECONDS = 0.2;
const BOARDS_PER_JOB = 100;

export const UNSOLVABLE: Fault = { code: 'unsolvable', message: 'the solver proved that it has no solution' };

interface ProveOptions {
  /** The longest search of one level. */
  readonly seconds: number;
  /** Returns results for the first of the boards: at least one, unless `onProgress` will return false. */
  solve(boards: readonly (readonly string[])[], seconds: number): Promise<readonly SolveResult[]>;
  /** Returns false to leave the rest undecided. */
  onProgress(progress: ImportProgress): boolean;
}

export const lacksProof = (level: PackLevel): level is KeptLevel =>
  !('fault' in level) && level.solution === undefined;

/** A file's levels as a pack stores them. Those with a saved solution that wins need no search. */
export function toPackLevels(summaries: readonly LevelSummary[]): PackLevel[] {
  const records = new Map(toLevelRecords(summaries).map((record) => [record.number, record]));
  return summaries.map((summary): PackLevel => {
    const { number } = summary;
    if ('fault' in summary) return { number, title: cleanTitle(summary), fault: summary.fault };
    return {
      ...(records.get(number) as KeptLevel),
      solution: summary.solution,
      hasGap: summary.hasGap || undefined,
    };
  });
}

function withResult(level: KeptLevel, result: SolveResult): PackLevel {
  if (result.verdict === 'unknown') return level;
  if (result.verdict === 'unsolvable') return { number: level.number, title: level.title, fault: UNSOLVABLE };
  return {
    ...level,
    solution: result.solution,
    par: { moves: result.solution.length, proven: result.optimal },
  };
}

/** Searches the undecided levels of a file, which are numbered from 1 without gaps. */
export async function proveLevels(
  given: readonly PackLevel[],
  { seconds, solve, onProgress }: ProveOptions,
): Promise<PackLevel[]> {
  const levels = [...given];
  const rounds: ['quick' | 'long', number][] = [['quick', Math.min(seconds, QUICK_SECONDS)]];
  if (seconds > QUICK_SECONDS) rounds.push(['long', seconds]);
  for (const [round, limit] of rounds) {
    const due = limit > 0 ? levels.filter(lacksProof) : [];
    for (let done = 0; done < due.length; ) {
      const refused = levels.filter((level) => 'fault' in level).length;
      const accepted = levels.length - refused - levels.filter(lacksProof).length;
      if (!onProgress({ accepted, refused, round, done, due: due.length })) return levels;

      const boards = due.slice(done, done + BOARDS_PER_JOB).map(({ rows }) => rows);
      for (const result of await solve(boards, limit)) {
        const level = due[done++] as KeptLevel;
        levels[level.number - 1] = withResult(level, result);
      }
    }
  }
  return levels;
}
