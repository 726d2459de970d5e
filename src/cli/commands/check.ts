import { statSync } from 'node:fs';
import { type LevelSummary, summariseEntry } from '../../engine/summary.ts';
import { filesAt, LEVEL_EXTENSIONS } from '../../game/level-files.ts';
import { makePack } from '../../game/pack.ts';
import { gather, type PackFiles } from '../../game/pack-files.ts';
import { lacksProof, packLevelsOf, prove } from '../../game/proving.ts';
import type { PackLevel } from '../../store/pack-records.ts';
import { solveBoards } from '../../workers/level-jobs.ts';
import { createLog, UsageError } from '../server/log.ts';
import { entriesOf, secondsIn } from './level-file.ts';

export interface CheckFlags {
  readonly seconds?: string;
  readonly json?: boolean;
}

const log = createLog([]);

/** The levels as an import would leave them: one that is proven unsolvable is refused too. */
async function judged(
  levels: readonly LevelSummary[],
  seconds: number,
): Promise<{ levels: LevelSummary[]; undecided: number[] }> {
  const judge = async (boards: readonly (readonly string[])[], limit: number) =>
    solveBoards({ boards, seconds: limit });
  const proven = await prove(packLevelsOf(levels), { seconds, judge, onProgress: () => true });
  return {
    levels: levels.map((level, index) => {
      const verdict = proven[index] as PackLevel;
      return 'fault' in verdict ? { number: level.number, title: level.title, fault: verdict.fault } : level;
    }),
    undecided: proven.filter(lacksProof).map(({ number }) => number),
  };
}

function printJson(
  { name, levels, series }: PackFiles,
  inFolder: boolean,
  undecided: readonly number[] | undefined,
): void {
  for (const level of levels) {
    const { number: index, title = null } = level;
    const found =
      'fault' in level
        ? { error: level.fault.message }
        : {
            board: level.rows,
            author: level.author,
            verdict: undecided && (undecided.includes(index) ? 'unknown' : 'solved'),
          };
    console.log(
      JSON.stringify({ index, title, ...found, ...(inFolder && { pack: name, file: series?.[index - 1] }) }),
    );
  }
}

function printReport({ place, levels }: PackFiles, undecided: readonly number[] | undefined): void {
  const pack = makePack(place, levels, { builtIn: false, report: (line) => log.info(`${place}: ${line}`) });
  if (undecided?.length) log.info(`${place}: undecided: level ${undecided.join(', ')}`);
  const proven = undecided ? `, ${pack.levels.length - undecided.length} proven solvable` : '';
  log.info(`Playable levels in ${place}: ${pack.levels.length} of ${levels.length}${proven}.`);
}

/** Says what the bot would make of a file or a folder, and gives the exit code: 1 if any level is refused. */
export async function check(path: string, flags: CheckFlags): Promise<number> {
  const seconds = flags.seconds === undefined ? undefined : secondsIn(flags.seconds);
  const inFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  let isClean = true;
  const skip = (line: string): void => {
    isClean = false;
    log.warn(line);
  };
  const packs: PackFiles[] = inFolder
    ? gather([...filesAt(path, new Set(), skip)])
    : [{ name: path, place: path, levels: entriesOf(path).map(summariseEntry) }];
  if (packs.length === 0)
    throw new UsageError(`Cannot use ${path}: it holds no level file (${LEVEL_EXTENSIONS.join(', ')}).`);

  for (const pack of packs) {
    if (pack.skipped) {
      skip(`${pack.place}: ${pack.skipped}`);
      continue;
    }
    const { levels, undecided } =
      seconds === undefined ? { ...pack, undecided: undefined } : await judged(pack.levels, seconds);
    if (flags.json) printJson({ ...pack, levels }, inFolder, undecided);
    else printReport({ ...pack, levels }, undecided);
    if (levels.some((level) => 'fault' in level)) isClean = false;
  }
  return isClean ? 0 : 1;
}
