import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { level, UNDECIDABLE, xsb } from '../support/boards.ts';
import { eventually, findButton, readStars } from '../support/bot/player.ts';
import { withoutRecords } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { fewestMoves } from '../support/exhaustive.ts';
import { scratch } from '../support/scratch.ts';

const world = useWorld();

/** Restarts the bot with one more pack, named `own`. */
const offer = (text, parSeconds) => world.restart([scratch({ 'own.xsb': xsb(text) })], { parSeconds });
const shown = async () => (await world.player().start('own')).text;
const listed = async () => (await world.player().slash('levels', { pack: 'own' })).text;
const totalStars = async (player) => /★ (\d+)/.exec((await player.slash('leaderboard')).text)[1];

test("an operator's level gets a proven par before anyone plays it, and keeps it", async () => {
  const board = '#######|#     #|# $@$ #|#.  . #|#######';
  await offer(board, 5);
  await eventually(async () => expect(await world.redis.hlen('sokoban:{global}:findings')).toBe(1));
  await offer(board, 0);
  expect(await listed()).toContain(`Par ${fewestMoves(level(board))} (proven)`);
});

test('a par that could not be proven is marked best known', async () => {
  const { rows } = loadCatalogue([], console.error).at({ pack: 'classics', number: 3 });
  await offer(['####', ...rows].join('|'), 2);
  await eventually(async () => expect(await listed()).toMatch(/Par \d+ \(best known\)/));
});

test("a pack's own solution is bettered, and the stars won against it stay", async () => {
  const pack = '########|#      #|#@$ .  #|########|Solution: udududRR';
  await offer(pack, 0);
  const player = world.player();
  expect(readStars(await player.play(await player.start('own'), 'udududRR'))).toBe('★★★');

  await offer(pack, 5);
  await eventually(async () => expect(await listed()).toContain('Par 2 (proven)'));
  expect(await totalStars(player)).toBe('3');
});

test('a player who beats a best-known par is told so, and sets it for everyone', async () => {
  const pack = '#########|#       #|#@$ .   #|#########|Solution: udududRR';
  await offer(pack, 0);
  const player = world.player();
  const won = await player.play(await player.start('own'), 'udRR');
  expect([readStars(won), won.text]).toEqual([
    '★★★',
    expect.stringContaining('the shortest solution ever found'),
  ]);

  await offer(pack, 0);
  const other = world.player();
  const equalled = await other.play(await other.start('own'), 'udRR');
  expect(equalled.text).toContain('That equals the best known solution');
});

test('a solve from before there was a par is raised once one is found', async () => {
  const board = '##########|#        #|#@$ .    #|##########';
  await offer(board, 0);
  const player = world.player();
  const won = await player.play(await player.start('own'), 'RR');
  expect([readStars(won), won.text]).toEqual(['★☆☆', expect.stringContaining('You may get more stars')]);
  await offer(board, 5);
  await eventually(async () => expect(await totalStars(player)).toBe('3'));
});

test('a level with no solution is named in the log, and its board says so', async () => {
  await offer('#########|#   #####|#@ $ $..#|#   #####|#########', 5);
  await eventually(() => expect(world.warnings).not.toEqual([]));
  // Each process may search the level, and name it.
  await eventually(async () => {
    const board = await world.player().start('own');
    expect([board.text, findButton(board, 'Hint').disabled]).toEqual([
      expect.stringContaining('This level is impossible'),
      true,
    ]);
  });
  await world.stop();
  expect(world.warnings.length).toBeLessThanOrEqual(world.processes);
  expect([...new Set(world.warnings.splice(0))]).toEqual([expect.stringContaining('own 1 cannot be solved')]);
  await world.restart();
});

test('a level that the search cannot decide has no par, and is not called unsolvable', async () => {
  const before = await world.redis.hlen('sokoban:{global}:findings');
  await offer(UNDECIDABLE, 1);
  await eventually(async () => expect(await world.redis.hlen('sokoban:{global}:findings')).toBe(before + 1));
  expect(await shown()).toMatch(/^(?!.*impossible).*\n0 moves\n/s);
});

test('a won game whose record has no par and no hint mark is shown against the present par', async () => {
  const player = world.player();
  const first = await player.start('1');
  const won = await player.play(first, 'rRR');
  const [key] = await world.redis.keys(`*${player.channel.guild}*:game:????????????`);
  const { win, ...state } = JSON.parse(await world.redis.hget(key, 'state'));
  await world.redis.hset(
    key,
    'state',
    JSON.stringify({ ...state, win: { credits: win.credits, shared: false } }),
  );
  const redrawn = await player.friend().press(first, 'r');
  expect(redrawn).not.toBe(won);
  expect(redrawn.text).toBe(withoutRecords(won).replace(/\n-# Today's.*/, ''));
});
