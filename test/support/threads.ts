import { onTestFinished } from 'vitest';

/** The threads that are started from now until the test ends. */
export function watchThreads() {
  const all = [];
  const add = (thread) => all.push(thread);
  process.on('worker', add);
  onTestFinished(() => process.off('worker', add));

  const idleBefore = new Map();
  /** Those that have not been idle since the last call. One that is still loading counts too. */
  const busy = () =>
    all.filter((thread) => {
      const { idle, active } = thread.performance.eventLoopUtilization();
      const wasBusy = active > 0 && idle === idleBefore.get(thread);
      idleBefore.set(thread, idle);
      return wasBusy;
    });
  return { all, busy };
}
