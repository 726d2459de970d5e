import { statSync } from 'node:fs';
import { Command } from '@commander-js/extra-typings';
import { summariseEntry } from '../../engine/summary.ts';
import { findLevelFiles, LEVEL_EXTENSIONS } from '../../game/levels/level-files.ts';
import { makePack } from '../../game/levels/pack.ts';
import { groupIntoPacks, type PackFiles } from '../../game/levels/pack-files.ts';
import { lacksProof, proveLevels, toPackLevels } from '../../game/packs/prove-levels.ts';
import type { PackLevel } from '../../model/packs.ts';
import { solveBoards } from '../../workers/level-jobs.ts';
import { UsageError } from '../usage-error.ts';
import { loadEntries, parseSeconds } from './level-file.ts';
import { print, reportSkipped } from './output.ts';

interface CheckedPack extends PackFiles {
  /** The levels that the solver could not decide. Unset if it did not run. */
  readonly undecided?: readonly number[];
}

/** Runs the solver as an import does, so a level that is proven unsolvable is refused too. */
async function provePack(pack: PackFiles, seconds: number): Promise<CheckedPack> {
  const { levels } = pack;
  const solve = async (boards: readonly (readonly string[])[], limit: number) =>
    solveBoards({ boards, seconds: limit });
  const proven = await proveLevels(toPackLevels(levels), { seconds, solve, onProgress: () => true });
  return {
    ...pack,
    levels: levels.map((level, index) => {
      const verdict = proven[index] as PackLevel;
      return 'fault' in verdict ? { number: level.number, title: level.title, fault: verdict.fault } : level;
    }),
    undecided: proven.filter(lacksProof).map(({ number }) => number),
  };
}

function printJson({ name, levels, series, undecided }: CheckedPack, inFolder: boolean): void {
  for (const level of levels) {
    const { number: index, title = null } = level;
    const details =
      'fault' in level
        ? { error: level.fault.message }
        : {
            board: level.rows,
            author: level.author,
            verdict: undecided && (undecided.includes(index) ? 'unknown' : 'solved'),
          };
    console.log(
      JSON.stringify({
        index,
        title,
        ...details,
        ...(inFolder && { pack: name, file: series?.[index - 1] }),
      }),
    );
  }
}

function printReport({ place, levels, undecided }: CheckedPack): void {
  const pack = makePack(place, levels, { builtIn: false, report: (line) => print(`${place}: ${line}`) });
  if (undecided?.length) print(`${place}: undecided: level ${undecided.join(', ')}`);
  const proven = undecided ? `, ${pack.levels.length - undecided.length} proven solvable` : '';
  print(`Playable levels in ${place}: ${pack.levels.length} of ${levels.length}${proven}.`);
}

/** Exits with 1 if any level is refused or any file is skipped. */
export const command = new Command('check')
  .description('say which levels of a file or a folder can be played, and why not')
  .argument('<FILE>')
  .option(
    '--seconds <S>',
    'also prove each level, as an import does, searching for up to S seconds',
    parseSeconds,
  )
  .option('--json', 'print one object for each level')
  .action(async (path, { seconds, json }) => {
    const inFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const packs: PackFiles[] = inFolder
      ? groupIntoPacks([...findLevelFiles(path, new Set(), reportSkipped)])
      : [{ name: path, place: path, levels: loadEntries(path).map(summariseEntry) }];
    if (packs.length === 0)
      throw new UsageError(`Cannot use ${path}: it holds no level file (${LEVEL_EXTENSIONS.join(', ')}).`);

    for (const pack of packs) {
      if (pack.skipped) {
        reportSkipped(`${pack.place}: ${pack.skipped}`);
        continue;
      }
      const checked = seconds === undefined ? pack : await provePack(pack, seconds);
      if (json) printJson(checked, inFolder);
      else printReport(checked);
      if (checked.levels.some((level) => 'fault' in level)) process.exitCode = 1;
    }
  });
