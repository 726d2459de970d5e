import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyedQueue } from '../../src/game/keyed-queue.ts';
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
