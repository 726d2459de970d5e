import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate } from '../support/bot/player.ts';
import { readOwnRows, readRows } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { scratch } from '../support/scratch.ts';

const packs = scratch({ 'mine.xsb': xsb('#######|#@  $.#|#######|') });
const world = useWorld({ levelPaths: [packs] });

/** Each row as rank, user, stars, moves. */
const rowsOf = (message) =>
  readRows(message).map(([rank, user, score]) => [rank, user, ...score.match(/\d+/g).map(Number)]);
const ranking = async (player) => rowsOf(await player.slash('leaderboard'));
const solve = async (player, level, lurd) =>
  player.play(await player.start(level, { mode: 'private' }), lurd);

test('an empty leaderboard says how to get on it', async () => {
  expect((await world.player().slash('leaderboard')).text).toContain('Nobody has solved a level here yet');
});

test('players rank by stars, then by fewest moves, and equal results share a rank', async () => {
  const best = world.player();
  const [twin, otherTwin, slow] = [best.friend(), best.friend(), best.friend()];
  await solve(best, '1', 'rrr');
  await solve(best, '2', 'urrdll');
  await solve(twin, '1', 'rrr');
  await solve(otherTwin, '1', 'rrr');
  await solve(slow, '2', 'urrdll');
  const board = await best.slash('leaderboard');
  const rows = rowsOf(board);
  expect(board.text).toContain('You have solved 2 levels');
  expect(rows.map(([rank]) => rank)).toEqual([1, 2, 2, 4]);
  expect(rows).toEqual(
    expect.arrayContaining([
      [1, best.id, 6, 9],
      [2, twin.id, 3, 3],
      [2, otherTwin.id, 3, 3],
      [4, slow.id, 3, 6],
    ]),
  );
});

test('only the best result on a level counts, however often it is won', async () => {
  const player = world.player();
  await solve(player, '1', 'rlrrr');
  expect(await ranking(player)).toEqual([[1, player.id, 1, 5]]);
  await solve(player, '1', 'rrr');
  await player.press(await player.slash('undo'), 'redo');
  await solve(player, '1', 'rlrlrrr');
  expect(await ranking(player)).toEqual([[1, player.id, 3, 3]]);

  expect((await player.slash('leaderboard')).text).toContain('You have solved 1 level.');

  const solves = (await world.redis.hvals(`sokoban:{s:${player.channel.guild}}:solves`)).map((json) =>
    JSON.parse(json),
  );
  expect(solves).toHaveLength(3);
  expect(solves).toContainEqual({
    level: expect.any(String),
    lurd: 'rRR',
    players: { [player.id]: 2 },
    at: expect.any(Number),
    hinted: false,
    par: { moves: 3, proven: true },
    day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  });
});

test('a shared solve gives each pusher one star, and one who only walked none', async () => {
  const walker = world.player();
  const [first, second] = [walker.friend(), walker.friend()];
  const won = await second.press(
    await first.press(await walker.press(await walker.start('1'), 'r'), 'r'),
    'r',
  );
  expect(won.text).toContain('A team solve earns ★ each');
  expect((await ranking(walker)).sort()).toEqual([
    [1, first.id, 1, 3],
    [1, second.id, 1, 3],
  ]);
});

test("a solve counts in its own server, across that server's channels, and in no other", async () => {
  const player = world.player();
  await solve(player.in(channel({ guild: player.channel.guild })), '1', 'rrr');
  const direct = player.in(channel({ guild: undefined }));
  await solve(direct, '2', 'urrdll');
  expect(await ranking(player)).toEqual([[1, player.id, 3, 3]]);
  expect(await ranking(player.in(channel()))).toEqual([]);
  expect((await direct.slash('leaderboard')).text).toContain('★ 6 · 2 levels · 9 moves');
});

test("pages show the caller's row exactly once, and anyone else who turns one gets a private copy", async () => {
  const last = world.player();
  const others = Array.from({ length: 11 }, () => last.friend());
  for (const player of others) await solve(player, '1', 'rrr');
  await solve(last, '1', 'rlrrr');

  const first = await last.slash('leaderboard');
  expect([rowsOf(first).length, findButton(first, 'Previous').disabled]).toEqual([11, true]);
  const ownRow = [12, last.id, '★ 1 · 5 moves'];
  expect([readOwnRows(first), readRows(first).at(-1)]).toEqual([[ownRow], ownRow]);

  const leader = others.find(({ id }) => id === rowsOf(first)[0][1]);
  const copy = await leader.press(first, 'Next');
  expect([isPrivate(copy), readOwnRows(copy), rowsOf(copy).map(([rank]) => rank)]).toEqual([
    true,
    [[1, leader.id, '★ 3 · 3 moves']],
    [1, 1, 12],
  ]);

  const second = await last.press(first, 'Next');
  expect([second.id, rowsOf(second).map(([rank]) => rank), findButton(second, 'Next').disabled]).toEqual([
    first.id,
    [1, 12],
    true,
  ]);
  expect(readOwnRows(second)).toEqual([ownRow]);
  const strangers = await last.friend().slash('leaderboard');
  expect([rowsOf(strangers).length, readOwnRows(strangers)]).toEqual([10, []]);
  expect(strangers.text).toContain('Solve a level to get a rank');
});

test('a solve with no par earns one star, raised once there is a par', async () => {
  const player = world.player();
  await solve(player, 'mine 1', 'rrr');
  expect(await ranking(player)).toEqual([[1, player.id, 1, 3]]);

  appendFileSync(join(packs, 'mine.xsb'), 'Solution: rrR\n');
  await world.restart();
  expect(await ranking(player)).toEqual([[1, player.id, 3, 3]]);
  expect((await player.suggest('mine'))[0].name).toContain('★★★');
});
