import { expect, test } from 'vitest';
import { Backlog } from '../../src/commands/routing/rate-limit/backlog.ts';
import { DelayEstimator } from '../../src/commands/routing/rate-limit/delay-estimator.ts';

function backlogOf(...arrivals) {
  const backlog = new Backlog();
  for (const [count, at] of arrivals) for (let id = 0; id < count; id++) backlog.tryAdd(`${at} ${id}`, at, 0);
  return backlog;
}

test('a few slow requests are no backlog, nor are many fresh ones until they or the next are late', () => {
  const isRefused = (now, delay) => !backlogOf([50, 0], [100, 5000]).tryAdd('next', now, delay);
  expect([isRefused(5001, 0), isRefused(6000, 0), isRefused(5001, 1000)]).toEqual([false, true, true]);
  expect([199, 200].map((count) => !backlogOf([count, 0]).tryAdd('next', 1, 0))).toEqual([false, true]);
});

test('for a second after a refusal, not even a fresh crowd is added to', () => {
  const at = (now, count) => {
    const backlog = backlogOf([64, now]);
    expect(backlog.tryAdd('late', 0, 1000)).toBe(false);
    for (let id = count; id < 64; id++) backlog.remove(`${now} ${id}`);
    return !backlog.tryAdd('next', now, 0);
  };
  expect([at(900, 64), at(900, 63), at(1100, 64)]).toEqual([true, false, false]);
});

test('a clock that is far ahead makes one interaction seem late, and no more', () => {
  const delays = new DelayEstimator();
  expect([delays.estimate(50), delays.estimate(9000)]).toEqual([50, 9000]);
  delays.recordAccepted(9000);
  expect([delays.estimate(9100), delays.estimate(13_000)]).toEqual([100, 4000]);
});

test('a clock that is 2 s ahead is learned from three answers, and one late arrival teaches nothing', () => {
  const after = (...ages) => {
    const delays = new DelayEstimator();
    for (const age of ages) delays.recordAccepted(age);
    return delays.estimate(2100);
  };
  expect([after(2050, 2020, 2080), after(20, 30, 2050)]).toEqual([80, 2080]);
});

test('a wrong clock sheds nobody in a crowd, even before it is learned', () => {
  const backlog = new Backlog();
  const admitted = Array.from({ length: 100 }, (_, at) => backlog.tryAdd(`${at}`, at, 2000 + at));
  expect(admitted).not.toContain(false);
});
