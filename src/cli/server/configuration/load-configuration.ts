import { fork } from 'node:child_process';
import type { Configuration } from './configuration.ts';

/** `readConfiguration`, in a process of its own. */
export function loadConfiguration(): Promise<Configuration> {
  const script = new URL('./configuration-process.js', import.meta.url);
  return new Promise((resolve, reject) => {
    fork(script, { execArgv: [], serialization: 'advanced' })
      .once('message', resolve)
      .once('error', reject)
      .once('close', (code, signal) =>
        reject(new Error(`Reading the settings and levels ended with ${signal ?? code}.`)),
      );
  });
}
