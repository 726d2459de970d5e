import { expect, test } from 'vitest';
import { channel, eventually } from '../support/bot/player.ts';
import { manager, ranks, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';

const world = useWorld();
const DAY = 24 * 60 * 60_000;

const isKept = async (id) => (await world.redis.keys(`*{?:${id}}*`)).length > 0;

async function after(days) {
  world.skew += days * DAY;
  await world.catchUp();
}

async function installed() {
  const player = manager(world);
  world.discord.gateway.join(player.channel.guild);
  await win(player, '1', 'rrr', 'together');
  return { player, guild: player.channel.guild };
}

async function remove(guild) {
  world.discord.gateway.leave(guild);
  await eventually(async () =>
    expect(await world.redis.zscore('sokoban:{global}:removed', `s:${guild}`)).not.toBeNull(),
  );
}

test("a server's data goes 30 days after the bot is removed, and its players' own stays", async () => {
  const [{ player, guild }, other] = [await installed(), await installed()];
  await player.settled(await player.admin('daily-channel', { channel: player.channel.id }), /^$/);
  await remove(guild);
  const messages = player.visitor.messages().length;
  await after(29.9);
  await world.restart();
  expect([await isKept(guild), player.visitor.messages().length]).toEqual([true, messages]);
  await after(0.2);
  expect(await keysNaming(world.redis, guild)).toEqual([]);
  expect((await player.in(channel({ guild: undefined })).slash('leaderboard')).text).toContain('★ 3');
  expect(await ranks(other.player)).toHaveLength(1);
});

test('an outage is not a removal, through a restart too', async () => {
  const { guild } = await installed();
  world.discord.gateway.beginOutage(guild);
  await after(31);
  await world.restart();
  await after(31);
  await after(400);
  expect(await isKept(guild)).toBe(true);
});

test('a server that takes the bot back in time keeps its data, even if the bot was off then', async () => {
  const [online, offline] = [await installed(), await installed()];
  for (const { guild } of [online, offline]) await remove(guild);
  await after(20);
  world.discord.gateway.join(online.guild);
  await world.stop();
  world.discord.gateway.join(offline.guild);
  world.skew += 20 * DAY;
  await world.restart();
  await after(31);
  expect([await isKept(online.guild), await isKept(offline.guild)]).toEqual([true, true]);
});

test('a removal while the bot was off counts from its next start', async () => {
  const { guild } = await installed();
  await world.stop();
  world.discord.gateway.leave(guild);
  world.skew += 50 * DAY;
  await world.restart();
  await world.catchUp();
  await after(29);
  expect(await isKept(guild)).toBe(true);
  await after(2);
  expect(await isKept(guild)).toBe(false);
});

test('with a user install, data goes after a year without play, and a mere move is play', async () => {
  const [idle, busy] = [0, 1].map(() => world.player(undefined, channel({ lacksBot: true })));
  const lapsed = busy.friend();
  for (const player of [idle, lapsed, idle.in(channel({ guild: undefined }))]) await win(player, '1', 'rrr');
  const board = await busy.press(await busy.start('2'), 'u');

  await after(364);
  await busy.press(board, 'd');
  expect(await isKept(idle.channel.guild)).toBe(true);
  await after(2);
  for (const id of [idle.channel.guild, idle.id, lapsed.id])
    expect(await keysNaming(world.redis, id)).toEqual([]);
  expect((await busy.start()).text).toContain('\n2 moves');
});

test("an idle player's data is kept for as long as a server that has the bot holds some", async () => {
  const { player, guild } = await installed();
  await after(800);
  expect([await isKept(guild), await isKept(player.id)]).toEqual([true, true]);
  await remove(guild);
  await after(31);
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});

test('a server where people play on through a user install counts as one that never had the bot', async () => {
  const { player, guild } = await installed();
  await remove(guild);
  await after(10);
  await player.in({ ...player.channel, lacksBot: true }).start('2');
  await world.idle();
  await after(354);
  expect(await isKept(guild)).toBe(true);
  world.infos.length = 0;
  await after(12);
  expect(await keysNaming(world.redis, guild)).toEqual([]);
  await eventually(() =>
    expect(world.infos).toContain(`Erased the data of server ${guild}, after a year without play.`),
  );
});

test("a player's erasure is logged without their id", async () => {
  const { player } = await installed();
  world.infos.length = 0;
  const question = await player.slash('forget');
  await player.answer(player.visitor.press(question.id, question.components[0].components[1].custom_id));
  await eventually(() => expect(world.infos).toEqual(["Erased a player's data, at their request."]));
});
