import { expect, test } from 'vitest';
import { Backlog } from '../../src/commands/routing/rate-limit/backlog.ts';
import { DelayEstimator } from '../../src/commands/routing/rate-limit/delay-estimator.ts';

function backlogOf(...arrivals) {
  const backlog = new Backlog();
  for (const [count, at] of arrivals) for (let id = 0; id < count; id++) backlog.add(`${at} ${id}`, at);
  return backlog;
}

test('a few slow requests are no backlog, nor are many fresh ones until they or the next are late', () => {
  const isTooLong = (now, delay) => backlogOf([50, 0], [100, 5000]).isTooLong(now, delay);
  expect([isTooLong(5001, 0), isTooLong(6000, 0), isTooLong(5001, 1000)]).toEqual([false, true, true]);
  expect([199, 200].map((count) => backlogOf([count, 0]).isTooLong(1, 0))).toEqual([false, true]);
});

test('for a second after a refusal, not even a fresh crowd is added to', () => {
  const at = (now, count) => {
    const backlog = backlogOf([64, now]);
    expect(backlog.isTooLong(0, 1000)).toBe(true);
    for (let id = count; id < 64; id++) backlog.remove(`${now} ${id}`);
    return backlog.isTooLong(now, 0);
  };
  expect([at(900, 64), at(900, 63), at(1100, 64)]).toEqual([true, false, false]);
});

test('a clock that is ahead makes one interaction seem late, and no more', () => {
  const lateness = new DelayEstimator();
  expect([lateness.estimate(50), lateness.estimate(9000)]).toEqual([50, 9000]);
  lateness.recordInTime(9000);
  expect([lateness.estimate(9100), lateness.estimate(13_000)]).toEqual([100, 4000]);
});
