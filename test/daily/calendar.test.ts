import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addDays,
  computeStreak,
  dayAt,
  dayEnd,
  parseDay,
  weekday,
  weekStart,
} from '../../src/game/daily/calendar.ts';
import { parseZone, suggestZones } from '../../src/game/daily/time-zones.ts';

test('in any zone, a day ends at the first moment of a later one', () => {
  const zones = fc.oneof(
    fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
    fc.constantFrom('America/Santiago', 'America/Havana', 'Asia/Beirut', 'Australia/Lord_Howe', 'UTC+5:45'),
  );
  fc.assert(
    fc.property(zones, fc.integer({ min: Date.UTC(2025, 0), max: Date.UTC(2029, 0) }), (zone, at) => {
      const day = dayAt(at, zone);
      const end = dayEnd(day, zone);
      expect([end > at, dayAt(end - 1, zone), dayAt(end, zone)]).toEqual([true, day, addDays(day, 1)]);
      expect([weekday(weekStart(day)), weekStart(day) <= day, addDays(weekStart(day), 7) > day]).toEqual([
        1,
        true,
        true,
      ]);
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test.each([
  ['a midnight that is skipped', 'America/Santiago', '2026-09-05', '2026-09-06T04:00Z'],
  ['a last hour that comes twice', 'America/Santiago', '2026-04-04', '2026-04-05T04:00Z'],
  ['a midnight that comes twice', 'America/Havana', '2026-10-31', '2026-11-01T04:00Z'],
])('%s', (_, zone, day, end) => {
  expect(dayEnd(day, zone)).toBe(Date.parse(end));
});

test.each([
  ['2026-03-09', '2026-03-09'],
  [' 2026/3/9 ', '2026-03-09'],
  ['2026.03.09', '2026-03-09'],
  ['20260309', '2026-03-09'],
  ['２０２６年３月９日', '2026-03-09'],
  ['2028-02-29', '2028-02-29'],
  ['2026-02-29', undefined],
  ['2026-13-01', undefined],
  ['03/09/2026', undefined],
  ['26-03-09', undefined],
])('the date %j is %s', (text, day) => {
  expect(parseDay(text)).toBe(day);
});

test.each([
  [[], 0, 0],
  [['2027-01-01'], 1, 1],
  [['2026-12-31', '2026-12-30'], 2, 2],
  [['2026-12-29', '2026-12-30'], 0, 2],
  [['2026-12-20', '2026-12-21', '2026-12-22', '2026-12-31', '2027-01-01', '2027-01-01'], 2, 3],
  [['2027-01-01', '2027-01-02'], 2, 2],
])('on 2027-01-01, the days %j are a streak of %i and at best %i', (days, current, best) => {
  expect(computeStreak(days, '2027-01-01')).toEqual({ current, best });
});

test.each([
  ['europe/berlin', 'Europe/Berlin'],
  [' America / New York ', 'America/New_York'],
  ['new york', 'America/New_York'],
  ['Kolkata', 'Asia/Kolkata'],
  ['europe/kyiv', 'Europe/Kyiv'],
  ['us/eastern', 'US/Eastern'],
  ['gmt', 'UTC'],
  ['UTC+8', 'UTC+8'],
  ['GMT -05:00', 'UTC-5'],
  ['+0530', 'UTC+5:30'],
  ['UTC+15', undefined],
  ['UTC-13', undefined],
  ['Beijing', 'Asia/Shanghai'],
  ['BST', undefined],
  ['EST', undefined],
  ['Mars/Olympus', undefined],
  ['', undefined],
])('the zone %j is %s', (text, zone) => {
  expect(parseZone(text)).toBe(zone);
});

test('every zone that is suggested is read back as itself', () => {
  const zones = suggestZones('', 1000);
  expect(zones.length).toBeGreaterThan(300);
  expect(zones.map(parseZone)).toEqual(zones);
  expect(suggestZones('york', 25)).toEqual(['America/New_York']);
});
