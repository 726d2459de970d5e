import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { redact } from '../redact.ts';
import { UsageError } from '../usage-error.ts';

export const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EEXIST: 'it exists already',
  ENOSPC: 'the disk is full',
};

/** Prints a line that may hold text from a level file, without its terminal controls. */
export const print = (line: string): void => console.log(redact(line));

export const warn = (line: string): void => console.error(redact(line));

/** Warns of a file that was left out. The command goes on, and exits with 1. */
export function reportSkipped(line: string): void {
  process.exitCode = 1;
  warn(line);
}

/** Writes the file that `--out` names. */
export function writeOut(path: string, content: string | Uint8Array, flag = 'w'): void {
  try {
    writeFileSync(path, content, { flag });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'its folder does not exist' : FILE_ERRORS[code];
    throw new UsageError(`Cannot write ${path}: ${reason ?? message}.`);
  }
}

/** Returns a function that lets pending output go out, then tells whether standard output still has a reader. */
export function watchStdout(): () => Promise<boolean> {
  // The stream stays `writable` after its reader has gone. Only a failed write shows it.
  let isOpen = true;
  process.stdout.once('error', () => {
    isOpen = false;
  });
  return () => setImmediate().then(() => isOpen);
}
