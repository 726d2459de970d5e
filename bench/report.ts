import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { HAS_SHARED } from '../test/support/shared.ts';
import { EXIT_NO_DATA, IS_SMOKE } from './size.ts';

export function needOutsideLevels() {
  if (HAS_SHARED) return;
  console.error('This benchmark reads its levels from ../shared/levels, which is not there.');
  process.exit(IS_SMOKE ? EXIT_NO_DATA : 1);
}

/** Keeps this process and all that it starts to one core, where `taskset` exists. */
export function pinToOneCore() {
  try {
    const [, core] = /(\d+)\s*$/.exec(
      execFileSync('taskset', ['-cp', String(process.pid)], { encoding: 'utf8' }),
    );
    execFileSync('taskset', ['-acp', core, String(process.pid)]);
  } catch {
    console.log('There is no taskset here, so the run is not held to one core.');
  }
  machine();
}

export function machine() {
  console.log(`${cpus()[0].model.trim()}, cores in use: ${availableParallelism()}, Node ${process.version}`);
}

export const heading = (title) => console.log(`\n${title}`);

/** One figure. A target that is not met fails a full-size run, after everything has been printed. */
export function figure(name, value, { target, isMet, beside } = {}) {
  if (isMet === false && !IS_SMOKE) process.exitCode = 1;
  const notes = [target !== undefined && `target ${target}: ${isMet ? 'met' : 'MISSED'}`, beside].filter(
    Boolean,
  );
  console.log(`  ${name.padEnd(48)} ${String(value).padEnd(22)} ${notes.join('; ')}`.trimEnd());
}

export function timed(work) {
  const began = performance.now();
  return { result: work(), ms: performance.now() - began };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const mediansByFifth = (values) =>
  [0, 1, 2, 3, 4].map((at) =>
    quantile(values.slice((at * values.length) / 5, ((at + 1) * values.length) / 5), 0.5),
  );
export const percent = (share) => `${(share * 100).toFixed(1)}%`;
export const duration = (ms) => (ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toFixed(1)} s`);
