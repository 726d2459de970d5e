import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTypedLine } from '../../src/engine/moves/box-moves.ts';
import { playTypedLine } from '../../src/engine/moves/play-line.ts';
import { parseTypedMoves } from '../../src/engine/moves/typed-moves.ts';
import { initialPlay } from '../../src/engine/play.ts';
import { findNamedSquare } from '../../src/render/names.ts';
import { hallLevel, level, SEEDED } from '../support/boards.ts';

function read(text) {
  const line = parseTypedLine(text);
  const print = ({ box, directions, goal }) =>
    [box && `${box}:`, directions.join(''), goal && `>${goal}`].join('');
  return line.problem?.kind ?? line.parts.map(print).join(' ');
}

test.each([
  ['A up 2', 'A:uu'],
  ['a up ×2', 'A:uu'],
  ['B to 3', 'B:>3'],
  ['b to goal 3', 'B:>3'],
  ['push box AB onto 12', 'AB:>12'],
  ['A up 2 left, B to 3', 'A:uul B:>3'],
  ['A up x2 left B to 3 C ⬇️', 'A:uul B:>3 C:d'],
  ['A right to 2', 'A:r>2'],
  ['left 2, A down then up', 'll A:d u'],
  ['A up\nB down\nrr', 'A:u B:d rr'],
  ['B3 up 2, C4 to D5', 'B3:uu C4:>D5'],
  ['B3 to D5 C4 left', 'B3:>D5 C4:l'],
  ['A 上2，B 到 3', 'A:uu B:>3'],
  ['把A往上推2格，再把B推到3', 'A:uu B:>3'],
  ['A 向右 2 格', 'A:rr'],
  ['box V up', 'V:u'],
  ['||A up, B to 1||', 'A:u B:>1'],
  ['r r right', 'letters-and-words'],
  ['B到1号，C 到 目標 2', 'B:>1 C:>2'],
  ['B→2', 'arrow-or-goal'],
  ['B to', 'unnamed-goal'],
  ['A up hello', 'unknown'],
  ['A up 60000, B up 60000', 'too-many'],
  ["['down', 'up', 'left']", 'dul'],
  ['["d", "U"]', 'du'],
  ['||DuLLr||', 'dullr'],
  ['Solution: ||[r, r]||', 'rr'],
  ['2[ul]', 'unknown'],
  ['v up', 'du'],
  ['up x2 left', 'uul'],
])('%j reads as %s', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test('a line that reads as plain steps never becomes a box move', () => {
  const words = [...'audvx23(),>^上', 'up', 'left', 'to', 'go', ' ', ' ', ' '];
  let readable = 0;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 6 }), (parts) => {
      const [plain, line] = [parseTypedMoves, parseTypedLine].map((parse) => parse(parts.join('')));
      if (!plain.problem && ++readable) expect(line.parts).toEqual([{ directions: plain.directions }]);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
  expect(readable).toBeGreaterThan(300);
});

const ROOM = level('########|#      #|#  $ . #|#@   $.#|########');
const play = (text, played = ROOM) =>
  playTypedLine(played, initialPlay(played), parseTypedLine(text).parts, findNamedSquare);

test.each([
  ['A right 2', { lurd: 'ruRR' }],
  ['B3 to B5, C5 to C6', { lurd: 'ruRRdR' }],
  ['B to 2, A to 1, left, A left', { lurd: 'rrrRllluRR' }],
  ['A right, A up 2', { lurd: 'ruR', stop: { box: 'A', direction: 'u', distance: 2 } }],
  ['B to 1', { lurd: '', stop: { box: 'B', goal: '1' } }],
  ['A right, up 2', { lurd: 'ruRu', stop: { taken: 4, typed: 5, next: 'u' } }],
  ['A right, C up', { problem: { kind: 'no-box', text: 'C' } }],
  ['A to 3', { problem: { kind: 'no-goal', text: '3' } }],
  ['A to A1', { problem: { kind: 'no-goal', text: 'A1' } }],
])('%s is played as %j', (text, expected) => {
  const { lurd, ...rest } = play(text);
  // Two walks of the same length are as good.
  const pushesAndLength = (moves) => moves?.replace(/[lurd]/g, '.');
  expect({ lurd: pushesAndLength(lurd), ...rest }).toEqual({
    ...expected,
    lurd: pushesAndLength(expected.lurd),
  });
});

test('a huge board takes only a few box moves in one line', () => {
  expect(play('A to 1, '.repeat(16), hallLevel(100, 3))).toEqual({
    problem: { kind: 'too-many-boxes', limit: 15 },
  });
});
