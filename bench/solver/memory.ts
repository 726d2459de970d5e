import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { figure, heading } from '../report.ts';

const LIMIT_MB = 512;

/** A process of its own does the work, so that the peak is that of one worker and little else. */
export function benchMemory() {
  heading('Peak memory of a process with one worker, after each job in turn');
  const script = fileURLToPath(new URL('./memory-jobs.ts', import.meta.url));
  const jobs = JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, script], { encoding: 'utf8' }),
  );
  for (const { name, megabytes, ending } of jobs) {
    figure(name, `${megabytes} MB`, {
      target: `under ${LIMIT_MB}`,
      isMet: megabytes < LIMIT_MB,
      beside: ending,
    });
  }
}
