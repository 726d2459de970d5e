import { expect, test } from 'vitest';
import { MAX_SHELVED_GAMES, MAX_SHELVED_MOVES } from '../../src/game/play/shelf-limit.ts';
import { MAX_SOLVE_BYTES } from '../../src/game/scores/prune-solves.ts';
import { createKeys } from '../../src/store/keys.ts';
import { xsb } from '../support/boards.ts';
import { isPrivate, moves } from '../support/bot/player.ts';
import { checkRecount } from '../support/bot/recount.ts';
import { win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { dump } from '../support/redis/dump.ts';

const world = useWorld({ packs: { 'room.xsb': xsb('#######|#     #|# @$ .#|#     #|#######') } });
const keys = createKeys('sokoban');
const scopeOf = (player) => `s:${player.channel.guild}`;

async function storedSolves(player) {
  await world.idle();
  return (await world.redis.hvals(keys.solves(scopeOf(player))))
    .map((json) => JSON.parse(json).lurd.length)
    .sort((a, b) => a - b);
}

test("a player's solves of a level are limited, and their bests, records and older solves stay", async () => {
  const player = world.player();
  const wander = (times, end = 'rr') => win(player, 'room 1', `${times}(ud)${end}`);
  // A solve from before the limit is in no log.
  await wander(45_000);
  await world.idle();
  await world.redis.del(keys.solveLog(scopeOf(player), player.id));
  // The fewest moves, with four pushes, and the fewest pushes, in many moves.
  await wander(1, 'rurrdldllurr');
  await wander(40_000);
  for (let times = 10_000; times < 10_006; times++) await wander(times, 'rurrdldllurr');

  expect(await storedSolves(player)).toEqual([14, 20_020, 20_022, 80_002, 90_002]);
  expect(20_020 + 20_022).toBeLessThan(MAX_SOLVE_BYTES);
  expect(await world.redis.scard(keys.userSolves(scopeOf(player), player.id))).toBe(5);
  await checkRecount(world.redis, player.channel.guild);
});

test('ever better long solves replace each other', async () => {
  const player = world.player();
  for (const times of [49_000, 48_000, 47_000]) await win(player, 'room 1', `${times}(ud)rr`);
  // The first of them holds the record in pushes.
  expect(await storedSolves(player)).toEqual([94_002, 98_002]);
  await checkRecount(world.redis, player.channel.guild);
});

/** Puts entries on the player's own shelf, as if they had left so many games there. */
async function fillShelf(player, count, fields) {
  const entries = Array.from({ length: count }, (_, at) => {
    const level = { id: `gone${at}`, pack: 'gone', number: at + 1 };
    const entry = {
      game: `game-${at}`,
      level,
      owner: player.id,
      isSolo: true,
      moves: 5,
      won: false,
      at,
      ...fields,
    };
    return [`${level.id}:solo`, JSON.stringify(entry)];
  });
  await world.redis.hset(keys.privateShelf(scopeOf(player), player.channel.id, player.id), entries.flat());
}

test.each([
  ['games', MAX_SHELVED_GAMES - 1, 5],
  ['moves', 10, MAX_SHELVED_MOVES / 10 - 0.3],
])(
  'at the limit of %s a won game makes room, and an unfinished one is never lost',
  async (_, count, size) => {
    const player = world.player();
    const start = (level) => player.start(level, { mode: 'solo' });
    await fillShelf(player, count, { size });
    await win(player, '1', 'rrr', 'solo');
    await player.press(await start('2'), 'u');
    await player.press(await start('room 1'), 'u');
    expect(JSON.stringify(await dump(world.redis, `*{${scopeOf(player)}}:game:*`))).not.toContain(
      'First push',
    );

    await player.slash('move', { moves: 'dudu' });
    const refusal = await start('4');
    expect([isPrivate(refusal), refusal.text]).toEqual([
      true,
      expect.stringContaining('too many saved games'),
    ]);
    expect(moves(await start('room 1'))).toBe(5);
    await player.slash('restart');
    expect([moves(await start('4')), moves(await start('2'))]).toEqual([0, 1]);
  },
);

test('games that were stored before the limit count for nothing, and stay', async () => {
  const player = world.player();
  await fillShelf(player, MAX_SHELVED_GAMES + 5, { won: true });
  await player.press(await player.start('2', { mode: 'solo' }), 'u');
  await player.start('3', { mode: 'solo' });
  expect(await world.redis.hlen(keys.privateShelf(scopeOf(player), player.channel.id, player.id))).toBe(
    MAX_SHELVED_GAMES + 6,
  );
});

test('moves that were undone count too, since redo keeps them', async () => {
  const player = world.player();
  await player.start('room 1', { mode: 'solo' });
  await player.slash('move', { moves: '500(ud)' });
  await player.slash('undo');
  await player.start('2', { mode: 'solo' });
  const [entry] = await world.redis.hvals(keys.privateShelf(scopeOf(player), player.channel.id, player.id));
  expect(JSON.parse(entry).size).toBe(1000);
});
