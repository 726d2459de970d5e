import { writeFileSync } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { UsageError } from '../server/log.ts';

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EEXIST: 'it exists already',
};

/** Writes the file that `--out` names. */
export function writeOut(path: string, content: string | Uint8Array, flag = 'w'): void {
  try {
    writeFileSync(path, content, { flag });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot write ${path}: ${WRITE_FAULTS[code ?? ''] ?? message}.`);
  }
}

/** Gives a check that lets what was printed go out, and says whether anyone still reads it. */
export function watchReader(): () => Promise<boolean> {
  // Standard output stays `writable` after its reader has gone. Only the failed write tells.
  let isRead = true;
  process.stdout.once('error', () => {
    isRead = false;
  });
  return async () => {
    await breathe();
    return isRead;
  };
}
