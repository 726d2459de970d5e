import { expect, test } from 'vitest';
import { generate } from '../../src/engine/generate.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { channel, findButton, isPrivate, moves, readStars } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const nameOn = (board) => /^\*\*random (\w+) (\d+)\*\*/.exec(board.text).slice(1);
const levelOn = (board) => generate(nameOn(board)[0], Number(nameOn(board)[1]));

test("a seed gives the generator's level with a proven par, by the command or by name", async () => {
  const { level, solution } = generate('easy', 42);
  const player = world.player();
  const board = await player.slowly('random', { difficulty: 'easy', seed: '42' });
  expect(nameOn(board)).toEqual(['easy', '42']);
  expect((await player.slash('export')).text).toContain(printBoard(level).join('\n'));
  expect((await player.type(board, solution)).text).toContain('Perfect! No solution is shorter.');
  expect(nameOn(await world.player().start('Random  Easy 42'))).toEqual(['easy', '42']);
});

test('a style is part of the name, and Next keeps it', async () => {
  const { level, solution } = generate('easy', 42, { style: 'loop' });
  const player = world.player();
  const board = await player.slowly('random', { difficulty: 'easy', seed: '42', style: 'loop' });
  expect((await player.slash('export')).text).toContain(printBoard(level).join('\n'));
  const won = await player.replayOn(await player.type(board, solution));
  expect(won.text).toContain('level:random loop easy 42');
  await player.press(won, 'Next');
  expect((await player.settled(won, /Solved/)).text).toMatch(/^\*\*random loop easy (?!42\*)\d+/);

  const friend = world.player();
  await friend.start('Random Easy Loop 42');
  expect((await friend.slash('export')).text).toContain(printBoard(level).join('\n'));
});

test('a word is a seed, and the difficulty is medium unless given', async () => {
  const one = await world.player().slowly('random', { seed: '@everyone **Friday**' });
  const other = await world.player().slowly('random', { seed: '@everyone **friday**', mode: 'private' });
  expect([nameOn(one)[0], nameOn(other), isPrivate(other)]).toEqual(['medium', nameOn(one), true]);
});

test('a win earns stars and no points, Next deals another, and the won game is not kept', async () => {
  const player = world.player();
  const board = await player.slowly('random', { difficulty: 'easy', mode: 'solo' });
  const won = await player.replayOn(await player.type(board, levelOn(board).solution));
  expect([readStars(won), won.text]).toEqual(['★★★', expect.stringContaining('Friends can play it too')]);
  expect((await player.slash('leaderboard')).text).toContain('Nobody has solved');
  expect((await player.in(channel({ guild: undefined })).slash('leaderboard')).text).toContain('0 levels');

  await player.press(won, 'Next');
  const next = await player.settled(won, /Solved/);
  expect([nameOn(next)[0], moves(next), next.text]).toEqual([
    'easy',
    0,
    expect.stringContaining(`${player.name}'s board`),
  ]);
  expect(nameOn(next)).not.toEqual(nameOn(board));
  const keys = await world.redis.keys(`sokoban:{s:${player.channel.guild}}:*`);
  expect(keys.filter((key) => /:(game|shelf):/.test(key))).toHaveLength(1);
});

test("an unfinished one is kept under its name, takes hints, and opens on the caller's own board in a busy channel", async () => {
  const player = world.player();
  const board = await player.slowly('random', { difficulty: 'easy', seed: '7' });
  const hinted = await player.followHint(board);
  const friend = player.friend();
  const busy = await friend.slowly('random', { difficulty: 'easy', seed: '8' });
  expect([nameOn(busy), busy.text]).toEqual([
    ['easy', '8'],
    expect.stringContaining(`${friend.name}'s board`),
  ]);

  expect(findButton(await player.start('1'), 'Resume').custom_id).toContain('random easy 7');
  expect(moves(await player.start('random easy 7'))).toBe(moves(hinted));
});
