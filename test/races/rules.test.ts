import { expect, test } from 'vitest';
import { raceTimeText } from '../../src/commands/races/race-message.ts';
import { TokenCipher } from '../../src/commands/races/tokens.ts';
import { decideFinish, listFinishers, RACE_MS } from '../../src/game/races/rules.ts';

// The bot's clock is an hour behind Discord's.
const source = { kind: 'race', race: 'r', stampedAt: 3_600_000, endsAt: RACE_MS };
const race = { id: 'r', level: { source }, racers: [{ user: '1' }, { user: '2' }], isClosed: false };

test.each([
  ['in time', RACE_MS - 1, RACE_MS, true],
  ['stamped just too late', RACE_MS - 1, RACE_MS + 1, false],
  ['received just too late', RACE_MS, RACE_MS - 1, false],
])('a win that is %s', (_, at, ms, counts) => {
  const { win, outcome } = decideFinish(
    race,
    source,
    { lurd: 'R' },
    {
      user: '1',
      request: '9',
      at,
      stampedAt: source.stampedAt + ms,
    },
  );
  expect([win?.finish.ms, outcome.ms]).toEqual(counts ? [ms, ms] : [undefined, undefined]);
});

test('two wins in one millisecond are ordered by their ids, beyond what a double can tell apart', () => {
  const racers = ['1587756294616383493', '1587756294616383492'].map((request, user) => ({
    user,
    finish: { ms: 5, request },
  }));
  expect(listFinishers({ racers }).map(({ user }) => user)).toEqual([1, 0]);
});

test.each([
  [0, '0:00.0'],
  [59_999, '0:59.9'],
  [67_450, '1:07.4'],
  [RACE_MS, '10:00.0'],
])('%i ms reads %s', (ms, text) => {
  expect(raceTimeText(ms)).toBe(text);
});

test('a stored token opens only for the same bot token', () => {
  const stored = new TokenCipher('one').encrypt('secret');
  expect([new TokenCipher('one').decrypt(stored), new TokenCipher('other').decrypt(stored)]).toEqual([
    'secret',
    undefined,
  ]);
});
