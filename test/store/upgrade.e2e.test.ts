import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { xsb } from '../support/boards.ts';
import { moves } from '../support/bot/player.ts';
import { forget, ranks, readStats, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { afterUpgrade, dump, keysNaming, restore } from '../support/redis/dump.ts';

/** All that a release of format 1 stored for two players, with solves on 18 and 22 December 2026. */
const FORMAT_1 = JSON.parse(readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));
const MINE = xsb('#######|#@  $.#|#######|Solution: rrR||########|#@   $.#|########');

const world = useWorld({ packs: { 'mine.xsb': MINE } });

async function upgraded() {
  await world.stop();
  await restore(world.redis, FORMAT_1);
  world.setClock('2026-12-25T12:00Z');
  await world.restart();
  await world.catchUp();
  return ['1001', '1002'].map((id) =>
    world.player({ id, name: `p${id}`, isModerator: true }, { id: '2001', name: 'channel', guild: '3001' }),
  );
}

test('an upgrade changes nothing that was stored, and one that was cut short can be run again', async () => {
  await upgraded();
  const once = await dump(world.redis);
  expect(once).toMatchObject({
    ...afterUpgrade(FORMAT_1),
    'sokoban:{global}:format': { string: String(FORMAT_VERSION) },
  });
  await world.redis.set('sokoban:{global}:format', 1);
  await world.restart();
  await world.catchUp();
  expect(await dump(world.redis)).toEqual(once);
});

test('old solves count on the new boards', async () => {
  const [one, two] = await upgraded();
  expect(await ranks(one)).toEqual([
    [1, one.id, '★ 6 · 6 moves'],
    [2, two.id, '★ 4 · 13 moves'],
  ]);
  expect(await ranks(one, { view: 'week' })).toEqual([
    [1, two.id, '★ +4'],
    [2, one.id, '★ +2'],
  ]);
  expect(await ranks(one, { level: '1' })).toEqual([
    [1, one.id, '3 moves'],
    [1, one.id, '2 pushes'],
  ]);
  expect(await ranks(one, { level: '2' })).toEqual([]);
  expect(await readStats(two, { user: one.id })).toContain('Rank 1 of 2 · 4 records');
  expect((await win(two, '1', 'rrr')).text).toContain('Server record tied');
  expect((await one.forge('sokoban:ranks:1:1001')).text).toContain('👈');
  world.setClock('2026-12-20T12:00Z');
  expect(await ranks(one, { view: 'week' })).toEqual([[1, one.id, '★ +4']]);
});

test('old games go on, by their old buttons too', async () => {
  const [one, two] = await upgraded();
  const board = await two.forge('sokoban:redo:7KIJZ5y9qHFW:5');
  expect([moves(board), board.text]).toEqual([4, expect.stringContaining('👽')]);
  expect((await two.play(board, 'll')).text).toContain('Solved in 6 moves');
  expect((await one.start('3')).text).toContain('**campaign 3**');
});

test('old data can be forgotten, reset, and left to expire', async () => {
  const [one, two] = await upgraded();
  await forget(one);
  expect(await keysNaming(world.redis, '1001')).toEqual([]);
  await two.press(await two.admin('reset-leaderboard'), 'Reset leaderboard');
  expect(await world.redis.keys('*:best:*')).toEqual([]);
  world.setClock('2027-12-26T12:00Z');
  await world.catchUp();
  expect(await world.redis.keys('*{[su]:*')).toEqual([]);
});
