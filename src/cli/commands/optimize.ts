import { Command } from '@commander-js/extra-typings';
import { type CollectionEntry, findSavedSolution } from '../../engine/collection.ts';
import { countPushes, parseLurd } from '../../engine/moves/lurd.ts';
import { type Optimized, optimize } from '../../engine/optimize.ts';
import { initialPlay, walk } from '../../engine/play.ts';
import { isWon } from '../../engine/rules.ts';
import type { Level } from '../../engine/types.ts';
import { UsageError } from '../usage-error.ts';
import { formatEntryName, loadEntries, parseSeconds, selectEntry } from './level-file.ts';
import { print, watchStdout } from './output.ts';
import { createProgressLine, formatCount, formatLength, formatTime } from './progress.ts';

function replayMoves(level: Level, moves: string): string {
  const directions = parseLurd(moves);
  if (!directions.ok) throw new UsageError(`Cannot use --moves: ${directions.fault.message}.`);
  const { play, lurd } = walk(level, initialPlay(level), directions.value);
  if (isWon(level, play)) return lurd;
  const cause =
    lurd.length < directions.value.length
      ? `move ${lurd.length + 1} is blocked`
      : 'they do not win the level';
  throw new UsageError(`Cannot use --moves: ${cause}.`);
}

/** The solution to start from, or why there is none. */
function findGiven(
  entry: CollectionEntry,
  moves: string | undefined,
): { level: Level; given: string } | { error: string } {
  if (!entry.level.ok) return { error: entry.level.fault.message };
  const level = entry.level.value;
  const given = moves === undefined ? findSavedSolution(entry) : replayMoves(level, moves);
  if (given !== undefined) return { level, given };
  const hasMoves = entry.savedMoves.length + entry.claimedSolutions.length > 0;
  return { error: hasMoves ? 'its saved moves do not win' : 'it has no saved solution' };
}

function formatResult(given: string, { solution, optimal }: Optimized, ms: number): string {
  const saved = given.length - solution.length;
  const change = saved > 0 ? `${formatCount(saved, 'move', 'moves')} saved` : 'nothing shorter found';
  return `${change} in ${formatTime(ms)}: ${formatLength(solution)}${optimal ? ' (fewest moves)' : ''}\n${solution}`;
}

/** Exits with 1 if any level is left out. */
export const command = new Command('optimize')
  .description("shorten the solutions of a file's levels")
  .argument('<FILE>')
  .option('--level <N>', 'only level N, counting from 1')
  .option('--moves <LURD>', "start from this solution, and not the file's")
  .option('--seconds <S>', 'the time for each level (default 10)', parseSeconds, 10)
  .option('--json', 'print one object for each level')
  .action(async (file, { moves, seconds, json, ...flags }) => {
    const all = loadEntries(file);
    const entries = flags.level === undefined ? all : [selectEntry(all, flags.level, file)];
    if (moves !== undefined && entries.length > 1)
      throw new UsageError(`${file} has ${entries.length} levels, so --moves needs --level.`);
    const isStdoutOpen = watchStdout();

    for (const entry of entries) {
      const [index, name, found] = [entry.number, formatEntryName(entry), findGiven(entry, moves)];
      if ('error' in found) {
        process.exitCode = 1;
        print(json ? JSON.stringify({ index, ...found }) : `${name}: left out, as ${found.error}`);
        continue;
      }
      const startedAt = performance.now();
      const progress = createProgressLine(`Level ${index}`, startedAt);
      const onProgress = json && !process.stderr.isTTY ? undefined : progress.show;
      const result = optimize(found.level, found.given, { seconds, onProgress });
      progress.clear();
      const { solution, optimal } = result;
      print(
        json
          ? JSON.stringify({
              index,
              solution,
              moves: solution.length,
              pushes: countPushes(solution),
              optimal,
            })
          : `${name}: ${formatResult(found.given, result, performance.now() - startedAt)}`,
      );
      if (!(await isStdoutOpen())) return;
    }
  });
