import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyedQueue } from '../../src/game/keyed-queue.ts';
import { RequestQueue, WriteConflict } from '../../src/game/request-queue.ts';
import { SingleFlight } from '../../src/game/single-flight.ts';

test('a keyed queue runs the tasks of one key in order and one at a time, whether they fail or not', async () => {
  const tasks = fc.array(fc.record({ key: fc.constantFrom('a', 'b', 'c'), fails: fc.boolean() }));
  const property = fc.asyncProperty(fc.scheduler(), tasks, async (scheduler, planned) => {
    const queue = new KeyedQueue();
    const events = { a: [], b: [], c: [] };
    const results = planned.map(({ key, fails }, at) =>
      queue.run(key, async () => {
        events[key].push(`begin ${at}`);
        await scheduler.schedule(Promise.resolve());
        events[key].push(`end ${at}`);
        if (fails) throw new Error('failed');
      }),
    );
    const settled = await scheduler.waitFor(Promise.allSettled(results));
    expect(settled.map(({ status }) => status === 'rejected')).toEqual(planned.map(({ fails }) => fails));
    for (const [key, seen] of Object.entries(events)) {
      expect(seen).toEqual(
        planned.flatMap((task, at) => (task.key === key ? [`begin ${at}`, `end ${at}`] : [])),
      );
      expect(queue.has(key)).toBe(false);
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 100 });
});

test('a key of a keyed queue does not wait for another', async () => {
  const queue = new KeyedQueue();
  queue.run('stuck', () => new Promise(() => {}));
  expect([await queue.run('free', async () => 'done'), queue.has('stuck')]).toEqual(['done', true]);
});

test('callers share a single flight, and the next one after it runs anew, even after a failure', async () => {
  const flight = new SingleFlight();
  let runs = 0;
  const task = async () => ++runs;
  expect(await Promise.all(['a', 'a', 'b'].map((key) => flight.run(key, task)))).toEqual([1, 1, 2]);
  await expect(flight.run('a', () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(await flight.run('a', task)).toBe(3);
});

function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

const from = (user) => ({ channel: '1', user });

test('a request waits for its own game and its own player, and for no other board in the channel', async () => {
  const queue = new RequestQueue();
  const begun = [];
  const run = (user, game) => queue.run(from(user), game, async () => begun.push(`${user} ${game}`));
  const stuck = deferred();
  queue.run(from('ada'), 'shared', () => stuck.promise);
  const waiting = [run('ben', 'shared'), run('ada', undefined)];
  await Promise.all([run('cy', 'own'), run('di', undefined)]);
  expect(begun).toEqual(['cy own', 'di undefined']);
  stuck.resolve();
  await Promise.all(waiting);
  expect(begun).toHaveLength(4);
});

test('a command that keeps losing to the presses of a game waits its turn among them', async () => {
  const queue = new RequestQueue();
  let isPressing = true;
  const press = deferred();
  queue.run(from('ada'), 'shared', () => press.promise);
  let attempts = 0;
  const command = queue.run(from('ben'), undefined, async () => {
    attempts++;
    if (isPressing) throw new WriteConflict('shared');
  });
  await setImmediate();
  isPressing = false;
  press.resolve();
  await command;
  expect(attempts).toBe(3);
});
