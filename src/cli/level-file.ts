import type { Entry } from '../engine/collection.ts';
import { readLevelFile } from '../game/pack-files.ts';
import { UsageError } from './log.ts';

/** The entries of the level file that a command was given. */
export function entriesOf(file: string): Entry[] {
  const entries = readLevelFile(file);
  if (typeof entries === 'string') throw new UsageError(`Cannot use ${file}: ${entries}.`);
  return entries;
}
