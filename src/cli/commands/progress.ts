// The progress line and the figures that `solve` and `optimize` print.
import { countPushes } from '../../engine/moves/lurd.ts';
import type { SolverProgress } from '../../engine/solve.ts';

/** How often progress gets a new line where it cannot overwrite itself, as in a log file. */
const LOGGED_PROGRESS_MS = 2000;

export const withCommas = (value: number): string => value.toLocaleString('en');
export const formatCount = (value: number, one: string, many: string): string =>
  `${withCommas(value)} ${value === 1 ? one : many}`;
export const formatTime = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;

export const formatLength = (lurd: string): string =>
  `${formatCount(lurd.length, 'move', 'moves')}, ${formatCount(countPushes(lurd), 'push', 'pushes')}`;

/** Progress goes to standard error, so that the results can be piped. */
export function createProgressLine(
  name: string,
  startedAt: number,
): { show(progress: SolverProgress): void; clear(): void } {
  const { stderr } = process;
  let loggedAt = startedAt;
  const clear = (): void => {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
  };
  const show = ({ phase, nodes }: SolverProgress): void => {
    const now = performance.now();
    if (!stderr.isTTY && now - loggedAt < LOGGED_PROGRESS_MS) return;
    loggedAt = now;
    clear();
    stderr.write(
      `${name}: ${phase}, ${withCommas(nodes)} positions, ${formatTime(now - startedAt)}${stderr.isTTY ? '' : '\n'}`,
    );
  };
  return { show, clear };
}
