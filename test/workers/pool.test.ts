import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from '../../src/workers/fair-queue.ts';
import {
  JobFailed,
  MAX_WAITING,
  MAX_WAITING_PER_OWNER,
  Pool,
  PoolClosed,
  QueueFull,
} from '../../src/workers/pool.ts';
import { level, UNDECIDABLE } from '../support/boards.ts';
import { eventually } from '../support/bot/player.ts';
import { watchThreads } from '../support/threads.ts';

const easy = level('######|#@$ .#|######');
const hard = level(UNDECIDABLE);

function newPool(threads) {
  const pool = new Pool(threads);
  onTestFinished(() => pool.close());
  const hint = (played, seconds, owner) =>
    pool.run('hint', { level: played, position: played.start, seconds }, { owner, urgency: 'now' });
  const par = (played, seconds, urgency) =>
    pool.run('par', { level: played, seconds }, { owner: 'pars', urgency });
  /** A job that outlasts the test. */
  const endless = (job) => {
    const state = { ended: false };
    job.catch(() => {}).finally(() => Object.assign(state, { ended: true }));
    return state;
  };
  return { pool, hint, par, endless };
}

test('a hint job gives a signpost for each push', async () => {
  const { verdict, path } = await newPool(1).hint(easy, 10, 'a');
  expect([verdict, path.map(([, push]) => push)]).toEqual([
    'solved',
    [
      { box: 8, direction: 'r', left: 2 },
      { box: 9, direction: 'r', left: 1 },
    ],
  ]);
});

test('owners take turns, and each keeps its own order', () => {
  const queue = new FairQueue();
  for (const name of ['a1', 'a2', 'a3', 'b1', 'c1', 'c2']) queue.add({ owner: name[0], name });
  const order = Array.from({ length: queue.size }, () => {
    const [item] = queue.heads();
    queue.take(item);
    return item.name;
  });
  expect([order.join(' '), queue.size]).toEqual(['a1 b1 c1 a2 c2 a3', 0]);
});

describe('turns', () => {
  test("a server's backlog does not delay another's hint", async () => {
    const { hint } = newPool(1);
    const order = [];
    // No job gets a short try, which would depend on how long the thread takes to start.
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    await Promise.all([...'aaaab'].map((owner) => hint(easy, 10, owner).then(() => order.push(owner))));
    expect(order.join('')).toBe('aabaa');
  });

  test('a short job passes sixteen long ones, none of which is lost', async () => {
    const { pool, hint, endless } = newPool(2);
    const hogs = Array.from({ length: 16 }, (_, at) => endless(hint(hard, 600, `server ${at}`)));
    expect((await hint(easy, 10, 'b')).verdict).toBe('solved');
    const generated = await pool.run(
      'generate',
      { difficulty: 'easy', seed: 1 },
      { owner: 'b', urgency: 'now' },
    );
    expect([generated.moves > 0, hogs.some(({ ended }) => ended)]).toEqual([true, false]);
    await eventually(() => expect(pool.load).toEqual({ running: 2, waiting: 14 }));
  });

  test('a search keeps to the memory that the pool allows', async () => {
    const pool = new Pool(1, 2 ** 20);
    onTestFinished(() => pool.close());
    const result = await pool.run('par', { level: hard, seconds: 600 }, { owner: 'a', urgency: 'now' });
    expect(result).toEqual({ verdict: 'unknown', ranOutOf: 'memory' });
  });

  test('one server never has every thread', async () => {
    const { hint, endless } = newPool(2);
    const hogs = [endless(hint(hard, 600, 'a')), endless(hint(hard, 600, 'a'))];
    expect((await hint(easy, 10, 'b')).verdict).toBe('solved');
    expect(hogs).toEqual([{ ended: false }, { ended: false }]);
  });

  test.each(['soon', 'idle'])('a %s job gives way to a hint, and is not lost', async (urgency) => {
    const { hint, par } = newPool(1);
    const order = [];
    await Promise.all([
      par(hard, 1, urgency).then(({ verdict }) => order.push(verdict)),
      hint(easy, 10, 'a').then(({ verdict }) => order.push(verdict)),
    ]);
    expect(order).toEqual(['solved', 'unknown']);
  });

  test('the sweep gives way to the par of a level in play', async () => {
    const { par, endless } = newPool(2);
    const sweep = endless(par(hard, 600, 'idle'));
    expect([await par(easy, 10, 'soon'), sweep]).toEqual([
      { verdict: 'solved', solution: 'RR', optimal: true },
      { ended: false },
    ]);
  });
});

test('the queue is bounded for each server and in all, and closing rejects what is left', async () => {
  const { pool, hint } = newPool(1);
  const jobs = [];
  const add = (owner) => jobs.push(hint(hard, 600, owner).catch((error) => error));
  for (let count = 0; count <= MAX_WAITING_PER_OWNER; count++) add('a');
  await expect(hint(easy, 10, 'a')).rejects.toBeInstanceOf(QueueFull);
  for (let count = MAX_WAITING_PER_OWNER; count < MAX_WAITING; count++) add(`other ${count}`);
  await expect(hint(easy, 10, 'b')).rejects.toBeInstanceOf(QueueFull);

  await pool.close();
  expect((await Promise.all(jobs)).filter((error) => error instanceof PoolClosed)).toHaveLength(
    MAX_WAITING + 1,
  );
  await expect(hint(easy, 10, 'b')).rejects.toBeInstanceOf(PoolClosed);
});

test('a dead thread costs the one answer that it was working on', async () => {
  const threads = watchThreads();
  const { hint } = newPool(1);
  await hint(easy, 10, 'a');
  const doomed = hint(hard, 600, 'a').catch((error) => error);
  await eventually(() => expect(threads.busy()).toHaveLength(1));
  const [thread] = threads.busy();
  const waiting = hint(easy, 10, 'a');
  await thread.terminate();
  expect(await doomed).toBeInstanceOf(JobFailed);
  expect((await waiting).verdict).toBe('solved');
});

test('a thread that dies while idle costs nothing', async () => {
  const threads = watchThreads();
  const { hint } = newPool(1);
  await hint(easy, 10, 'a');
  await threads.all[0].terminate();
  expect((await hint(easy, 10, 'a')).verdict).toBe('solved');
});
