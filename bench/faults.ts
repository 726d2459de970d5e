// Usage: npm run bench:faults -- [faults] [seed]

import { faultRun } from '../test/support/fault-run/fault-run.ts';
import { BUILT_BOT, withFolder } from './bot.ts';
import { duration, figure, heading } from './report.ts';
import { size } from './size.ts';

const [count = size(240, 1), seed = 1] = process.argv.slice(2).map(Number);
const CHANNELS = size(24, 4);

const began = performance.now();
const run = await withFolder((folder) =>
  faultRun({ seed, count, channels: CHANNELS, folder, program: BUILT_BOT }),
);

heading(
  `${count} faults with seed ${seed}, among ${2 * CHANNELS} players, in ${duration(performance.now() - began)}`,
);
for (const name of [...new Set(run.faults)].sort())
  figure(name, run.faults.filter((each) => each === name).length);

heading('Play');
figure('games', run.games);
figure('presses', run.presses, { beside: `${run.refused} were told that they did not count` });
figure('boards shown', run.boardsShown);
figure('scores replayed', run.solves);
for (const [name, found] of [
  ['moves lost or repeated, and scores that differ', run.violations],
  ['stack traces in the log', run.stackTraces],
]) {
  figure(name, found.length, { target: 0, isMet: found.length === 0 });
  for (const line of new Set(found)) console.log(line);
}
