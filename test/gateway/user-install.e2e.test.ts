import { expect, test } from 'vitest';
import { channel, moves } from '../support/bot/player.ts';
import { manager, ranks, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test('the commands are registered for both kinds of install, or for servers alone if the application says so', async () => {
  const registered = () =>
    world.discord.commands.map(({ integration_types, contexts }) =>
      [integration_types, contexts].join(' in '),
    );
  expect(registered()).toEqual(['0,1 in 0,1,2', '0,1 in 0']);
  world.discord.application.allowsUserInstall = false;
  await world.restart();
  expect([registered(), world.service.links.install, world.faults.splice(0).length]).toEqual([
    ['0 in 0,1', '0 in 0'],
    undefined,
    0,
  ]);
  world.discord.application.allowsUserInstall = true;
  await world.restart();
});

test.each([
  ['a server without the bot', {}],
  ['a group chat', { guild: undefined }],
])('in %s, friends share a game and a leaderboard, and no channel is touched', async (_, more) => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player(undefined, channel({ ...more, lacksBot: true }));
  const friend = player.friend();
  expect(moves(await friend.press(await player.press(await player.start('2'), 'u'), 'r'))).toBe(2);
  const won = await win(player, '1', 'rrr', 'together');
  await friend.play(await friend.press(await player.replayOn(won), 'Match this'), 'rrr');
  await player.press(await winDaily(player), 'Share');

  expect((await ranks(friend)).map(([, user]) => user)).toEqual([player.id, friend.id]);
  expect(await ranks(player.in(channel({ ...more, lacksBot: true })))).toEqual([]);
  expect(world.exchanges.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
});

test('there, a manager can set the zone, and is told why there can be no daily post', async () => {
  const admin = manager(world, channel({ lacksBot: true }));
  expect((await admin.admin('timezone', { zone: 'UTC+8' })).text).toContain('Time zone: UTC+8');
  expect((await admin.admin('daily-channel', { channel: admin.channel.id })).text).toContain(
    'Add me to the server first',
  );
});
