import { expect, test } from 'vitest';
import { parseLurd } from '../../src/engine/moves/lurd.ts';

test.each([
  ['', ''],
  ['lUrD', 'lurd'],
  ['3r2(dL)', 'rrrdldl'],
  [' l u\r\n12r ', `lu${'r'.repeat(12)}`],
  ['u2(l2(rd))(u)', 'ulrdrdlrdrdu'],
  ['100000l', 'l'.repeat(100_000)],
])('reads %j', (text, directions) => {
  expect(parseLurd(text).value.join('')).toBe(directions);
});

test.each([
  ['lux', '"x" is not l, u, r or d at character 3'],
  ['l)', '")" closes no group at character 2'],
  ['l2(u', '"(" is never closed at character 3'],
  ['l3', 'a count repeats nothing at character 2'],
  ['100001l', 'limit of 100,000'],
  ['999(999(999(l)))', 'limit of 100,000'],
  ['60000l(60000r)', 'limit of 100,000'],
  [`${'9'.repeat(400)}()`, 'limit of 100,000'],
])('refuses case %#', (text, message) => {
  expect(parseLurd(text).fault.message).toContain(message);
});
