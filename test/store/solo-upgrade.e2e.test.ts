// Format 4 moves solo games from the channel's public seat to their owners.
import { readFileSync } from 'node:fs';
import { MessageFlags } from 'discord-api-types/v10';
import { beforeEach, expect, test } from 'vitest';
import { isPrivate, moves } from '../support/bot/player.ts';
import { forget } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { dump, keysNaming, restore } from '../support/redis/dump.ts';

/** What the release of format 2 stored for the solo games of two players, in four channels. */
const STORED = JSON.parse(readFileSync(new URL('fixtures/format-2-solo.json', import.meta.url), 'utf8'));
const [ADA, BEN] = ['1001', '1002'];

const world = useWorld();
const player = (id, channel) =>
  world.player({ id, name: `p${id}` }, { id: channel, name: 'channel', guild: '3001' });
const summary = (board) =>
  [/^\*\*(.+?)\*\*.*(?: ·|\n-#) (.+) board/.exec(board.text).slice(1), moves(board)].flat();

beforeEach(async () => {
  await world.stop();
  await restore(world.redis, STORED);
  world.setClock('2026-12-22T12:01Z');
  await world.restart();
});

test("a seated and a shelved solo game become their owner's, and leave the shared board free", async () => {
  const [ada, ben] = [player(ADA, '2001'), player(BEN, '2001')];
  expect(summary(await ben.start('2'))).toEqual(['campaign 2', 'Shared', 0]);
  expect(summary(await ada.start())).toEqual(['campaign 3', "p1001's", 2]);
  expect(summary(await ada.start('2', { mode: 'solo' }))).toEqual(['campaign 2', "p1001's", 1]);
});

test.each([
  ['private', '2002', ['campaign 3', 'Private', 2], ['2', 'solo', 1]],
  ['solo', '2003', ['campaign 2', "p1002's", 1], ['3', 'private', 2]],
])(
  'of a solo and a private game, the %s one was used last, and the other waits',
  async (_, channel, last, other) => {
    const ben = player(BEN, channel);
    const [level, mode, count] = other;
    expect(summary(await ben.start())).toEqual(last);
    expect(moves(await ben.start(level, { mode }))).toBe(count);
  },
);

test('a button on its classic message works for the owner alone, and turns the message into a layout', async () => {
  const id = 'sokoban:undo:3R5LLFelPhCp:2';
  const refusal = await player(BEN, '2001').forge(id);
  expect([isPrivate(refusal), refusal.text]).toEqual([true, "This is someone else's board."]);
  const board = await player(ADA, '2001').forge(id);
  expect([moves(board), board.content, board.flags & MessageFlags.IsComponentsV2]).toEqual([
    1,
    '',
    MessageFlags.IsComponentsV2,
  ]);
});

test("a solo game that holds a friend's move is kept without its owner's id when they are erased", async () => {
  await forget(player(BEN, '2004'));
  expect(await keysNaming(world.redis, BEN)).toEqual([]);
  expect((await world.redis.lrange('sokoban:{s:3001}:game:SnywgRiybgfK:done', 0, -1))[0]).toContain(ADA);
});

test('the upgrade can be run again', async () => {
  await world.catchUp();
  const once = await dump(world.redis);
  await world.redis.set('sokoban:{global}:format', 3);
  await world.restart();
  await world.catchUp();
  expect(await dump(world.redis)).toEqual(once);
});
