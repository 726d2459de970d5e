import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { level, xsb } from '../support/boards.ts';
import { runCli } from '../support/cli/process.ts';
import { decodeFrames, decodePixels, meanDifference, renderPng } from '../support/pictures.ts';
import { scratch } from '../support/scratch.ts';

const [FIRST, SECOND] = ['######|#@ $.#|######', '#######|#.$  @#|#######'];
const FILE = `${xsb(FIRST)}\nSolution: 2r\n\n${xsb(SECOND)}\n\n${xsb('######|#@$$.#|######')}`;

async function render(...args) {
  const folder = scratch({ 'levels.xsb': FILE });
  const run = runCli(['render', 'levels.xsb', ...args], {}, folder);
  const code = await run.exited;
  const path = join(folder, args.at(-1) ?? 'none');
  return { code, out: run.out, err: run.err, bytes: existsSync(path) ? readFileSync(path) : undefined };
}

test('a PNG is the first level at its start, or the position that was asked for', async () => {
  expect(await render('--out', 'a.png')).toMatchObject({ code: 0, bytes: renderPng(level(FIRST)) });
  expect(await render('--level', '2', '--moves', '4L', '--theme', 'night', '--out', 'b.PNG')).toMatchObject({
    out: expect.stringMatching(/^Wrote b.PNG: level 2, 3 moves, solved, \d+ KB.\n$/),
    bytes: renderPng(level(SECOND), 'llL', { theme: 'night' }),
  });
});

test.each([
  [['--level', '2', '--moves', 'l'], SECOND, ['', 'l']],
  [[], FIRST, ['', 'r', 'rR']],
])('a GIF plays the moves, or else the saved solution: %j', async (args, board, lines) => {
  const left = [...lines];
  for (const frame of decodeFrames((await render(...args, '--out', 'a.gif')).bytes))
    expect(meanDifference(frame, (await decodePixels(renderPng(level(board), left.shift()))).data)).toBe(0);
  expect(left).toEqual([]);
});

test.each([
  [[], 'render needs --out'],
  [['--out', 'a.jpg'], '.png or .gif'],
  [['--out', 'no/a.png'], 'its folder does not exist'],
  [['--level', '4', '--out', 'a.png'], 'from 1 to 3'],
  [['--level', '3', '--out', 'a.png'], 'more boxes (2) than goals'],
  [['--level', '2', '--out', 'a.gif'], 'A GIF needs --moves'],
  [['--moves', 'ru', '--out', 'a.png'], 'step 2 of 2: up is blocked'],
  [['--moves', 'r?', '--out', 'a.png'], 'cannot read “r?”'],
  [['--theme', 'pink', '--out', 'a.png'], 'warehouse, night, contrast'],
  [['--seconds', '1', '--out', 'a.png'], '--seconds belongs to solve'],
])('%j is refused in one line, and nothing is written', async (args, why) => {
  const { code, err, bytes } = await render(...args);
  expect([code, err.trim().split('\n'), bytes]).toEqual([1, [expect.stringContaining(why)], undefined]);
});
