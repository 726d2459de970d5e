import { expect, test } from 'vitest';
import { level, UNDECIDABLE, wins, xsb } from '../support/boards.ts';
import { BIN, runCli, runProgram } from '../support/cli/process.ts';
import { fewestMoves, fewestPushes } from '../support/exhaustive.ts';
import { scratch } from '../support/scratch.ts';

const EASY = '######|#@$ .#|######';
/** No solution has both the fewest moves and the fewest pushes. */
const TWO_MINIMA = '########|# #    #|#  .@  #|##$ $#.#|# .    #|#      #|########';
const folder = scratch({
  'two.txt': xsb(`${EASY}||${TWO_MINIMA}`),
  'endless.txt': xsb([EASY, ...Array(2000).fill(UNDECIDABLE)].join('||')),
  'mixed.txt': xsb(`; Easy|${EASY}||######|#$ @ #|#   .#|######||${UNDECIDABLE}||#####|#@* #|#####`),
});

async function solve(...args) {
  const run = runCli(['solve', ...args], {}, folder);
  return { code: await run.exited, out: run.out, err: run.err };
}

test('--json prints one object for each level, and nothing else', async () => {
  const { code, out, err } = await solve('mixed.txt', '--json', '--seconds', '1');
  const none = { solution: null, moves: null, pushes: null, optimal: false, ms: expect.any(Number) };
  expect(out.trim().split('\n').map(JSON.parse)).toEqual([
    {
      index: 1,
      verdict: 'solved',
      solution: 'RR',
      moves: 2,
      pushes: 2,
      optimal: true,
      ms: expect.any(Number),
    },
    { index: 2, verdict: 'unsolvable', ...none },
    { index: 3, verdict: 'unknown', ...none },
    { index: 4, error: expect.stringContaining('starts solved') },
  ]);
  expect([code, err]).toEqual([1, '']);
});

test('people get progress, a line for each level and a summary', async () => {
  const { out, err } = await solve('mixed.txt', '--seconds', '3');
  expect(out.replace(/[\d.]+ m?s\b/g, 'T').split('\n')).toEqual([
    'Level 1 (Easy): solved in T: 2 moves, 2 pushes (fewest moves)',
    'RR',
    'Level 2: unsolvable, proven in T',
    'Level 3: unknown, as the search ran out of time after T',
    expect.stringMatching(/^Level 4: refused, as .*starts solved/),
    '4 levels in T: 1 solved, 1 unsolvable, 1 unknown, 1 refused.',
    '',
  ]);
  expect(err).toMatch(/^Level 3: searching, [\d,]+ positions/);
});

test('--level picks one level, and --optimal what to have fewest of', async () => {
  const answers = await Promise.all(
    ['moves', 'pushes'].map((metric) => solve('two.txt', '--level', '2', '--optimal', metric, '--json')),
  );
  const [moves, pushes] = answers.map(({ out }) => JSON.parse(out));
  const played = level(TWO_MINIMA);
  expect([moves.moves, pushes.pushes]).toEqual([fewestMoves(played), fewestPushes(played)]);
  expect(moves.pushes).toBeGreaterThan(pushes.pushes);
  for (const { index, optimal, solution } of [moves, pushes]) {
    expect([index, optimal, wins(played, solution)]).toEqual([2, true, true]);
  }
});

test('it stops when its reader has gone', async () => {
  const line = '"$0" "$1" solve endless.txt --seconds 0.5 | head -1';
  const run = runProgram('sh', ['-c', line, process.execPath, BIN], {}, folder);
  expect([await run.exited, run.out]).toEqual([0, expect.stringMatching(/^Level 1: solved.*\n$/)]);
});

test.each([
  [[], 'solve takes one file: sokoban-bot solve FILE'],
  [['missing.txt'], 'Cannot use missing.txt: there is no such file.'],
  [['mixed.txt', '--level', '5'], '--level takes a number from 1 to 4, the levels in mixed.txt.'],
  [['mixed.txt', '--seconds', 'soon'], '--seconds takes a number above 0, such as 10 or 0.5.'],
  [['mixed.txt', '--optimal', 'lines'], '--optimal takes moves or pushes.'],
])('solve %j is refused in one line', async (args, line) => {
  expect(await solve(...args)).toEqual({ code: 1, out: '', err: `${line}\n` });
});
