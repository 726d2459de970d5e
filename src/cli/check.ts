import { printBoard } from '../engine/xsb.ts';
import { makePack } from '../game/pack.ts';
import { entriesOf } from './level-file.ts';
import { createLog } from './log.ts';

/** Says what the bot would make of a file, and gives the exit code: 1 if any level is refused. */
export function check(file: string, json: boolean): number {
  const entries = entriesOf(file);

  if (json) {
    for (const { number: index, title = null, level } of entries) {
      const verdict = level.ok ? { board: printBoard(level.value) } : { error: level.fault.message };
      console.log(JSON.stringify({ index, title, ...verdict }));
    }
  } else {
    const log = createLog([]);
    const { levels } = makePack(file, entries, {
      builtIn: false,
      report: (line) => log.info(`${file}: ${line}`),
    });
    log.info(`Playable levels in ${file}: ${levels.length} of ${entries.length}.`);
  }
  return entries.every(({ level }) => level.ok) ? 0 : 1;
}
