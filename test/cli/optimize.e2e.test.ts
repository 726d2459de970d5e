import { expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

const EASY = xsb('#######|#@ $ .#|#######');
const folder = scratch({
  'mixed.sok': [`${EASY}\nSolution: rlrlrRR`, EASY, `${EASY}\nSolution: rR`, xsb('#####|#@* #|#####')].join(
    '\n\n',
  ),
  'one.xsb': EASY,
  'one.sol': 'rlrrr',
});

async function optimize(line) {
  const run = runCli(['optimize', ...line.split(' ')], {}, folder);
  return { code: await run.exited, out: run.out, err: run.err };
}

test('--json prints one object for each level, with the cause where there is nothing to shorten', async () => {
  const { code, out, err } = await optimize('mixed.sok --json');
  expect(out.trim().split('\n').map(JSON.parse)).toEqual([
    { index: 1, solution: 'rRR', moves: 3, pushes: 2, optimal: true },
    { index: 2, error: 'it has no saved solution' },
    { index: 3, error: 'its saved moves do not win' },
    { index: 4, error: expect.stringContaining('starts solved') },
  ]);
  expect([code, err]).toEqual([1, '']);
});

test.each([
  ['one.xsb', /^Level 1: 2 moves saved in .*: 3 moves, 2 pushes \(fewest moves\)\nrRR\n$/],
  ['mixed.sok --level 2 --moves 3r --seconds 1', /^Level 2: nothing shorter found in .*\nrRR\n$/],
])('%s prints the result', async (line, expected) => {
  expect(await optimize(line)).toEqual({ code: 0, out: expect.stringMatching(expected), err: '' });
});

test.each([
  ['mixed.sok --moves rrr', '--moves needs --level'],
  ['one.xsb --moves ru', 'move 2 is blocked'],
  ['one.xsb --moves rr', 'do not win'],
  ['one.xsb --moves rx', '"x" is not l, u, r or d'],
])('%s is refused', async (line, why) => {
  expect(await optimize(line)).toEqual({ code: 1, out: '', err: expect.stringContaining(why) });
});
