import { Command } from '@commander-js/extra-typings';
import { countPushes } from '../../engine/moves/lurd.ts';
import { type SolveResult, solve } from '../../engine/solve.ts';
import type { Metric } from '../../engine/solver/exact-search.ts';
import { UsageError } from '../usage-error.ts';
import { formatEntryName, loadEntries, parseSeconds, selectEntry } from './level-file.ts';
import { print, watchStdout } from './output.ts';
import { createProgressLine, formatCount, formatLength, formatTime, withCommas } from './progress.ts';

function parseMetric(flag: string): Metric {
  if (flag !== 'moves' && flag !== 'pushes') throw new UsageError('--optimal takes moves or pushes.');
  return flag;
}

function formatResult(result: SolveResult, metric: Metric | undefined, ms: number): string {
  if (result.verdict === 'unsolvable') return `unsolvable, proven in ${formatTime(ms)}`;
  if (result.verdict === 'unknown')
    return `unknown, as the search ran out of ${result.ranOutOf} after ${formatTime(ms)}`;
  const { solution, optimal } = result;
  return `solved in ${formatTime(ms)}: ${formatLength(solution)}${optimal ? ` (fewest ${metric ?? 'moves'})` : ''}\n${solution}`;
}

function formatJson(index: number, result: SolveResult, ms: number): string {
  const solved = result.verdict === 'solved' ? result : undefined;
  return JSON.stringify({
    index,
    verdict: result.verdict,
    solution: solved?.solution ?? null,
    moves: solved?.solution.length ?? null,
    pushes: solved ? countPushes(solved.solution) : null,
    optimal: solved?.optimal ?? false,
    ms: Math.round(ms),
  });
}

/** Exits with 1 if any level is refused. */
export const command = new Command('solve')
  .description('solve the levels of a file')
  .argument('<FILE>')
  .option('--level <N>', 'only level N, counting from 1')
  .option('--seconds <S>', 'the time for each level (default 10)', parseSeconds, 10)
  .option('--optimal <moves>', 'prove the fewest moves; or --optimal pushes', parseMetric)
  .option('--json', 'print one object for each level')
  .action(async (file, { seconds, optimal, json, ...flags }) => {
    const all = loadEntries(file);
    const entries = flags.level === undefined ? all : [selectEntry(all, flags.level, file)];
    const tally = { solved: 0, unsolvable: 0, unknown: 0, refused: 0 };
    const runStartedAt = performance.now();
    const isStdoutOpen = watchStdout();

    for (const entry of entries) {
      const { number: index, level } = entry;
      const name = formatEntryName(entry);
      if (!level.ok) {
        tally.refused++;
        const error = level.fault.message;
        print(json ? JSON.stringify({ index, error }) : `${name}: refused, as ${error}`);
        continue;
      }
      const startedAt = performance.now();
      const progress = createProgressLine(`Level ${index}`, startedAt);
      const onProgress = json && !process.stderr.isTTY ? undefined : progress.show;
      const result = solve(level.value, level.value.start, { seconds, optimal, onProgress });
      const ms = performance.now() - startedAt;
      progress.clear();
      tally[result.verdict]++;
      print(json ? formatJson(index, result, ms) : `${name}: ${formatResult(result, optimal, ms)}`);
      if (!(await isStdoutOpen())) return;
    }

    const counts = Object.entries(tally).filter(([verdict, levels]) => levels > 0 || verdict === 'solved');
    const summary = counts.map(([verdict, levels]) => `${withCommas(levels)} ${verdict}`).join(', ');
    const took = formatTime(performance.now() - runStartedAt);
    if (!json) print(`${formatCount(entries.length, 'level', 'levels')} in ${took}: ${summary}.`);
    if (tally.refused > 0) process.exitCode = 1;
  });
