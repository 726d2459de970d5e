import { expect, test } from 'vitest';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

const folder = scratch({
  'mixed.txt': '; Good\n  #####\n  #@$.#\n  #####\n\n#####\n#@* #\n#####\n',
  'good.txt': '#####\n#@$.#\n#####\nSolution: l',
  'stuck.txt': '#####\n#@$.#\n#####\n\n######\n#$ @ #\n#   .#\n######\n',
  'maps/set01.sok': '#####\n#@$.#\n#####\nAuthor: Ada',
  'maps/set01.sol': 'r',
  'maps/set02.sok': '######\n#@$ .#\n######',
  'maps/set02.sol': 'l',
});

async function cli(...args) {
  const run = runCli(args, {}, folder);
  return { code: await run.exited, out: run.out, err: run.err };
}

test('check --json prints one object for each level', async () => {
  const { code, out } = await cli('check', 'mixed.txt', '--json');
  expect(
    out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { index: 1, title: 'Good', board: ['#####', '#@$.#', '#####'] },
    { index: 2, title: null, error: 'the board at line 6 starts solved: every box is already on a goal' },
  ]);
  expect(code).toBe(1);
});

test('check tells people what is playable, and which solutions do not win', async () => {
  expect(await cli('check', 'good.txt')).toEqual({
    code: 0,
    out: 'good.txt: no par for level 1: the Solution line is not LURD that wins\nPlayable levels in good.txt: 1 of 1.\n',
    err: '',
  });
});

test('check --seconds also refuses what the solver proves unsolvable', async () => {
  expect((await cli('check', 'stuck.txt')).code).toBe(0);
  expect(await cli('check', 'stuck.txt', '--seconds', '1')).toEqual({
    code: 1,
    out: 'stuck.txt: skipped level 2: the solver proved that it has no solution\nPlayable levels in stuck.txt: 1 of 2, 1 proven solvable.\n',
    err: '',
  });
});

test('a folder is checked as its packs, with the solutions beside the levels', async () => {
  expect((await cli('check', 'maps')).out).toBe(
    'maps (set): no par for level 2: the Solution line is not LURD that wins\nPlayable levels in maps (set): 2 of 2.\n',
  );
  const [first] = (await cli('check', 'maps', '--json')).out.split('\n');
  expect(JSON.parse(first)).toMatchObject({ index: 1, author: 'Ada', pack: 'set', file: 'maps/set01.sok' });
});

test.each([
  [['check', 'missing.txt'], 'Cannot use missing.txt: there is no such file.'],
  [['check'], 'check takes one file: sokoban-bot check FILE'],
  [['doctor', 'now'], 'Unknown command "doctor now". See sokoban-bot --help.'],
  [['--seconds', '1', 'check', 'missing.txt'], 'Cannot use missing.txt: there is no such file.'],
  [['generate', '--out', '--json'], "Option '--out' argument is ambiguous. See sokoban-bot --help."],
  [['dance'], 'Unknown command "dance". See sokoban-bot --help.'],
  [['--fast'], "Unknown option '--fast'. See sokoban-bot --help."],
])('%j is refused in one line', async (args, line) => {
  expect(await cli(...args)).toEqual({ code: 1, out: '', err: `${line}\n` });
});
