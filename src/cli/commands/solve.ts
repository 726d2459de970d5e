import { countPushes } from '../../engine/moves/lurd.ts';
import { type Metric, type SolveResult, type SolverProgress, solve } from '../../engine/solve.ts';
import { shorten } from '../../game/pack.ts';
import { createLog, UsageError } from '../server/log.ts';
import { entriesOf, entryAt, secondsIn } from './level-file.ts';
import { watchReader } from './output.ts';

const DEFAULT_SECONDS = 10;
/** Where progress cannot overwrite itself, as in a log file, it gets a line this often. */
const LOGGED_PROGRESS_MS = 2000;

export interface SolveFlags {
  readonly level?: string;
  readonly seconds?: string;
  readonly optimal?: string;
  readonly json?: boolean;
}

const withCommas = (value: number): string => value.toLocaleString('en');
const counted = (value: number, one: string, many: string): string =>
  `${withCommas(value)} ${value === 1 ? one : many}`;
const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

function readFlags(flags: SolveFlags): { seconds: number; optimal: Metric | undefined } {
  const { optimal } = flags;
  const seconds = secondsIn(flags.seconds ?? DEFAULT_SECONDS);
  if (optimal !== undefined && optimal !== 'moves' && optimal !== 'pushes') {
    throw new UsageError('--optimal takes moves or pushes.');
  }
  return { seconds, optimal };
}

/** Progress goes to standard error, so that the results can be piped. */
function progressLine(name: string, began: number): { show(progress: SolverProgress): void; clear(): void } {
  const { stderr } = process;
  let loggedAt = began;
  const clear = (): void => {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  };
  const show = ({ phase, nodes }: SolverProgress): void => {
    const now = performance.now();
    if (!stderr.isTTY && now - loggedAt < LOGGED_PROGRESS_MS) return;
    loggedAt = now;
    clear();
    stderr.write(
      `${name}: ${phase}, ${withCommas(nodes)} positions, ${duration(now - began)}${stderr.isTTY ? '' : '\n'}`,
    );
  };
  return { show, clear };
}

function answerText(answer: SolveResult, metric: Metric | undefined, ms: number): string {
  if (answer.verdict === 'unsolvable') return `unsolvable, proven in ${duration(ms)}`;
  if (answer.verdict === 'unknown')
    return `unknown, as the search ran out of ${answer.ranOutOf} after ${duration(ms)}`;
  const { solution, optimal } = answer;
  const length = `${counted(solution.length, 'move', 'moves')}, ${counted(countPushes(solution), 'push', 'pushes')}`;
  return `solved in ${duration(ms)}: ${length}${optimal ? ` (fewest ${metric ?? 'moves'})` : ''}\n${solution}`;
}

function jsonOf(index: number, answer: SolveResult, ms: number): string {
  const solved = answer.verdict === 'solved' ? answer : undefined;
  return JSON.stringify({
    index,
    verdict: answer.verdict,
    solution: solved?.solution ?? null,
    moves: solved?.solution.length ?? null,
    pushes: solved ? countPushes(solved.solution) : null,
    optimal: solved?.optimal ?? false,
    ms: Math.round(ms),
  });
}

/** Solves the levels of a file one by one, and gives the exit code: 1 if any is refused. */
export async function solveFile(file: string, flags: SolveFlags): Promise<number> {
  const { seconds, optimal } = readFlags(flags);
  const all = entriesOf(file);
  const entries = flags.level === undefined ? all : [entryAt(all, flags.level, file)];
  const log = createLog([]);
  const tally = { solved: 0, unsolvable: 0, unknown: 0, refused: 0 };
  const started = performance.now();
  const isRead = watchReader();

  for (const { number: index, title, level } of entries) {
    const name = `Level ${index}${title && title !== String(index) ? ` (${shorten(title, 40)})` : ''}`;
    if (!level.ok) {
      tally.refused++;
      const error = level.fault.message;
      log.info(flags.json ? JSON.stringify({ index, error }) : `${name}: refused, as ${error}`);
      continue;
    }
    const began = performance.now();
    const progress = progressLine(`Level ${index}`, began);
    const onProgress = flags.json && !process.stderr.isTTY ? undefined : progress.show;
    const answer = solve(level.value, level.value.start, { seconds, optimal, onProgress });
    const ms = performance.now() - began;
    progress.clear();
    tally[answer.verdict]++;
    log.info(flags.json ? jsonOf(index, answer, ms) : `${name}: ${answerText(answer, optimal, ms)}`);
    if (!(await isRead())) return 0;
  }

  const counts = Object.entries(tally).filter(([verdict, levels]) => levels > 0 || verdict === 'solved');
  const summary = counts.map(([verdict, levels]) => `${withCommas(levels)} ${verdict}`).join(', ');
  const took = duration(performance.now() - started);
  if (!flags.json) log.info(`${counted(entries.length, 'level', 'levels')} in ${took}: ${summary}.`);
  return tally.refused > 0 ? 1 : 0;
}
