import { expect, test } from 'vitest';
import { channel, person } from '../support/bot/player.ts';
import { forget, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';

const world = useWorld();

async function lookAround(player) {
  for (const view of ['all', 'week', 'daily']) await player.slash('leaderboard', { view });
  await player.slash('stats');
}

test('nothing is stored about someone who only looks, or is looked up', async () => {
  const player = world.player();
  const onlooker = player.friend({ name: 'Onlooker' });
  await win(player, '1', 'rrr');
  await lookAround(onlooker);
  await player.slash('stats', { user: onlooker.id });
  expect([await keysNaming(world.redis, onlooker.id), await keysNaming(world.redis, 'Onlooker')]).toEqual([
    [],
    [],
  ]);
});

test("the data file has each server's name for a player, and after forget none comes back", async () => {
  const here = world.player(person({ name: 'Quillon' }));
  const there = world.player({ ...here.person, name: 'Quillon the Bold' });
  const direct = here.in(channel({ guild: undefined }));
  for (const player of [here, there, direct]) await win(player, '1', 'rrr');
  expect(await keysNaming(world.redis, 'Quillon')).toHaveLength(2);

  const { attachments } = await forget(here);
  const { servers } = JSON.parse(world.discord.files.read(attachments[0].id).toString());
  expect([here, there].map((player) => servers[player.channel.guild].name)).toEqual([
    'Quillon',
    'Quillon the Bold',
  ]);
  for (const player of [here, there, direct]) await lookAround(player);
  expect([await keysNaming(world.redis, here.id), await keysNaming(world.redis, 'Quillon')]).toEqual([
    [],
    [],
  ]);
});
