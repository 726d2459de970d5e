import { expect, test } from 'vitest';
import { selectRange } from '../../src/game/events/event-levels.ts';

/** Level 4 is broken. */
const LEVELS = [1, 2, 3, 5, 6].map((number) => ({ number }));

test.each([
  ['1-3', [1, 2, 3], '1–3'],
  [' 2 – 5 ', [2, 3, 5], '2–5'],
  ['１～２', [1, 2], '1–2'],
  ['5 to 6', [5, 6], '5–6'],
  ['1..2', [1, 2], '1–2'],
  ['6', [6], '6'],
  ['5-6, 1', [1, 5, 6], '5–6, 1'],
  ['1到2、5', [1, 2, 5], '1–2, 5'],
])('%j picks its levels', (text, numbers, range) => {
  expect(selectRange(LEVELS, text)).toEqual({ levels: numbers.map((number) => ({ number })), range });
});

test.each(['3-1', '0-2', '1-7', '1-', '-3', 'all', '1-2-3', ',', '1.5'])('%j is refused', (text) => {
  expect(() => selectRange(LEVELS, text)).toThrow('bad-range');
});
