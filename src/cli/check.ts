import { printBoard } from '../engine/xsb.ts';
import { readLevelFile } from '../game/pack-files.ts';
import { createLog, UsageError } from './log.ts';

/** Reports on each level of a file, and gives the exit code: 1 if any is refused. */
export function check(file: string, json: boolean): number {
  const entries = readLevelFile(file);
  if (typeof entries === 'string') throw new UsageError(`Cannot use ${file}: ${entries}.`);

  const log = createLog([]);
  for (const { number: index, title, level } of entries) {
    if (json) {
      const verdict = level.ok ? { board: printBoard(level.value) } : { error: level.fault.message };
      console.log(JSON.stringify({ index, title: title ?? null, ...verdict }));
    } else if (!level.ok) {
      log.info(`Level ${index}${title ? ` (${title})` : ''}: ${level.fault.message}.`);
    }
  }
  const playable = entries.filter(({ level }) => level.ok).length;
  if (!json) log.info(`Playable levels in ${file}: ${playable} of ${entries.length}.`);
  return playable === entries.length ? 0 : 1;
}
