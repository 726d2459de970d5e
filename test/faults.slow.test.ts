// The short version of `npm run bench:faults`.
import { describe, expect, test } from 'vitest';
import { level } from './support/boards.ts';
import { checkHistory } from './support/fault-run/check-history.ts';
import { faultRun } from './support/fault-run/fault-run.ts';
import { FAULTS } from './support/fault-run/faults.ts';
import { scratch } from './support/scratch.ts';

test('after one fault of each kind, every shown move is there once, and every score replays', async () => {
  const run = await faultRun({ seed: 7, count: Object.keys(FAULTS).length, channels: 8, folder: scratch() });
  expect([run.violations, run.stackTraces]).toEqual([[], []]);
  expect(Math.min(run.solves, run.refused)).toBeGreaterThan(0);
}, 240_000);

describe('the check finds', () => {
  test('the moves that a Redis without persistence loses', async () => {
    const { violations } = await faultRun({
      seed: 7,
      count: 1,
      kinds: ['kill -9 of Redis'],
      channels: 4,
      folder: scratch(),
      redisSettings: { appendonly: 'no' },
    });
    expect(violations.join()).toMatch(/lost action [1-9]/);
  });

  const hall = level('########|#@   $.#|########');
  const press = (more) => ({ press: { user: '1', move: 'r', hasReceipt: true, ...more } });
  const shown = (moves) => ({ shown: { revision: moves, moves } });
  const storedAfter = (moves) => ({
    revision: moves,
    play: { ...hall.start, player: hall.start.player + moves, moves, pushes: 0 },
    done: Array(moves).fill({ user: '1', action: { kind: 'steps', lurd: 'r' } }),
    undone: [],
  });

  test.each([
    [
      'nothing in presses whose answers were lost',
      [press({ hasReceipt: false }), press(), press(), shown(2)],
      2,
      /^$/,
    ],
    ['a press shown twice', [press(), shown(2), press()], 2, /showed a board/],
    ['a press stored twice', [press(), shown(1)], 2, /stores a history/],
    ['a refused press that counted', [press({ wasRefused: true })], 1, /had refused/],
    ['a move lost and made again', [press(), shown(1), shown(0), press()], 1, /went back/],
  ])('%s', (_, events, moves, violation) => {
    expect(checkHistory(hall, events, storedAfter(moves)).violation ?? '').toMatch(violation);
  });
});
