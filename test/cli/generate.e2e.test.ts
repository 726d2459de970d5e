import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSavedSolution, readCollection } from '../../src/engine/collection.ts';
import { generate } from '../../src/engine/generate.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { unwrap } from '../support/boards.ts';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

const folder = scratch({ 'taken.xsb': 'mine' });

async function cli(line) {
  const run = runCli(['generate', ...line.split(' ')], {}, folder);
  return { code: await run.exited, out: run.out, err: run.err };
}

test('a seed gives one pack, as JSON, as text and as a file, and each level has a seed of its own', async () => {
  const flags = '--difficulty medium --count 3 --seed 5';
  const [json, text] = await Promise.all([
    cli(`${flags} --json`),
    cli(flags),
    cli(`${flags} --out pack.xsb`),
  ]);
  const made = json.out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([json.code, made.length, made[0].seed, made[0].ms]).toEqual([0, 3, 5, expect.any(Number)]);
  expect(made.map(({ board }) => board)).toEqual(
    made.map(({ seed }) => printBoard(generate('medium', seed).level)),
  );

  const entries = unwrap(readCollection(Buffer.from(text.out)));
  expect(entries.map((entry) => [printBoard(entry.level.value), findSavedSolution(entry)])).toEqual(
    made.map(({ board, solution }) => [board, solution]),
  );
  expect(readFileSync(join(folder, 'pack.xsb'), 'utf8')).toBe(text.out);
});

test('a style gives its own level, whose title is its name in the bot', async () => {
  const { out } = await cli('--difficulty easy --style Two_Rooms --seed 5');
  const [{ title, level }] = unwrap(readCollection(Buffer.from(out)));
  expect([title, level.value]).toEqual([
    'random two-rooms easy 5',
    generate('easy', 5, { style: 'two-rooms' }).level,
  ]);
});

test.each([
  [
    '--difficulty easy --style maze',
    '--style takes one of goal-room, symmetric, two-rooms, pattern, loop, pillars.',
  ],
  ['--count 2', 'generate needs --difficulty with one of easy, medium, hard, expert.'],
  ['--difficulty easy --count 0', '--count takes a whole number from 1 to 10000.'],
  ['--difficulty easy --out taken.xsb', 'Cannot write taken.xsb: it exists already.'],
])('%s is refused in one line', async (line, message) => {
  expect(await cli(line)).toEqual({ code: 1, out: '', err: `${message}\n` });
});
