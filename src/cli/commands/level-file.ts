import type { CollectionEntry } from '../../engine/collection.ts';
import { readLevelFile } from '../../game/levels/level-files.ts';
import { shorten } from '../../game/text.ts';
import { UsageError } from '../usage-error.ts';

export function loadEntries(file: string): CollectionEntry[] {
  const entries = readLevelFile(file);
  if (typeof entries === 'string') throw new UsageError(`Cannot use ${file}: ${entries}.`);
  return entries;
}

/** The entry that `--level` names. */
export function selectEntry(
  entries: readonly CollectionEntry[],
  level: string,
  file: string,
): CollectionEntry {
  const entry = /^\d+$/.test(level) ? entries[Number(level) - 1] : undefined;
  if (!entry)
    throw new UsageError(`--level takes a number from 1 to ${entries.length}, the levels in ${file}.`);
  return entry;
}

export function parseSeconds(flag: string): number {
  const seconds = Number(flag);
  if (!(seconds > 0 && Number.isFinite(seconds)))
    throw new UsageError('--seconds takes a number above 0, such as 10 or 0.5.');
  return seconds;
}

export const formatEntryName = ({ number, title }: CollectionEntry): string =>
  `Level ${number}${title && title !== String(number) ? ` (${shorten(title, 40)})` : ''}`;
