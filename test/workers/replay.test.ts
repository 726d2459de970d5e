import { expect, test } from 'vitest';
import { Pool, PoolClosed } from '../../src/workers/pool.ts';
import { runReplay } from '../../src/workers/replay.ts';
import { level } from '../support/boards.ts';
import { eventually } from '../support/bot/player.ts';
import { runProgram } from '../support/cli/process.ts';
import { renderGif } from '../support/pictures.ts';
import { watchThreads } from '../support/threads.ts';

const CLAIM = { owner: 'a', urgency: 'now' };
const REPLAY = {
  level: level('#######|#     #|#@$  .#|#######'),
  lurd: 'RRR',
  theme: 'night',
  maxBytes: 1e7,
  opensOnEnd: true,
};

test('a thread makes the same GIF, and can be ended in the middle of one', async () => {
  const threads = watchThreads();
  const pool = new Pool(1);
  expect(await runReplay(pool, REPLAY, CLAIM)).toEqual(renderGif(REPLAY));
  const long = runReplay(pool, { ...REPLAY, lurd: `${'urrrrlllld'.repeat(5000)}RRR` }, CLAIM).catch(
    (error) => error,
  );
  await eventually(() => expect(threads.busy()).toHaveLength(1));
  await pool.close();
  expect(await long).toBeInstanceOf(PoolClosed);
});

test.each([
  ['workers/jobs.ts', false],
  ['render/raster/atlas.ts', true],
])('node-canvas can crash the process from a thread, so whether %s loads it is %s', async (file, loads) => {
  const script = `await import('./src/${file}'); console.log(process.report.getReport().sharedObjects.some((path) => path.endsWith('canvas.node')))`;
  const run = runProgram(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {}, '.');
  await run.exited;
  expect(run.out.trim()).toBe(String(loads));
});
