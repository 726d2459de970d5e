import { expect, test } from 'vitest';
import { Cleanup } from '../../src/cli/server/cleanup.ts';
import { channel, isPrivate, readGrid } from '../support/bot/player.ts';
import { manager, readRows, winDaily } from '../support/bot/results.ts';
import { rethrow, useWorld } from '../support/bot/world.ts';

const world = useWorld();

const postsIn = (player) => player.visitor.messages().filter(({ cause }) => !cause.id);
const daysIn = (player) => postsIn(player).map(({ text }) => /Daily puzzle (\S+)/.exec(text)[1]);
const refusals = () => [...new Set(world.faults.splice(0))];

async function pick(player) {
  const message = await player.admin('daily-channel', { channel: player.channel.id });
  return player.settled(message, /^$/);
}

/** A server whose posts begin at noon on a Monday. Those of earlier tests stop. */
async function subscribed(more) {
  await world.redis.del('sokoban:{global}:due-posts');
  world.setClock('2027-03-01T12:00Z');
  const player = manager(world, channel(more));
  return { player, answer: await pick(player) };
}

async function catchUpAt(time) {
  world.setClock(time);
  await world.catchUp();
}

test("each day's puzzle is posted at midnight, with Play and yesterday's results", async () => {
  const { player, answer } = await subscribed();
  expect(answer.text).toContain(`Daily post: <#${player.channel.id}>`);
  const friend = player.friend();
  const board = await friend.press(postsIn(player)[0], 'Play');
  expect([isPrivate(board), board.text]).toEqual([true, expect.stringContaining('daily 2027-03-01')]);
  await winDaily(friend);

  await player.admin('timezone', { zone: 'Europe/Berlin' });
  await pick(player);
  await catchUpAt('2027-03-01T22:59:30Z');
  expect(daysIn(player)).toEqual(['2027-03-01']);
  await catchUpAt('2027-03-01T23:00Z');
  await catchUpAt('2027-03-02T08:00Z');
  expect(daysIn(player)).toEqual(['2027-03-01', '2027-03-02']);
  const post = postsIn(player)[1];
  expect([readRows(post), post.attachments[0].filename]).toEqual([
    [[1, friend.id, expect.stringContaining('★★★')]],
    'board.png',
  ]);
  expect(post.text).toContain('Server streak: 1 day');

  expect((await player.admin('daily-channel')).text).toContain('Daily post: <#');
  await player.admin('daily-channel', { off: 'true' });
  await catchUpAt('2027-03-03T08:00Z');
  expect(daysIn(player)).toHaveLength(2);
});

test('a zone that turns the date is pointed out, and can be taken back before it has a post made', async () => {
  const { player } = await subscribed();
  expect((await player.admin('timezone', { zone: 'Auckland' })).text).toContain(
    'changed the date from 2027-03-01',
  );
  await catchUpAt('2027-03-01T12:05Z');
  await player.admin('timezone', { zone: 'UTC' });
  await catchUpAt('2027-03-01T12:30Z');
  expect(daysIn(player)).toEqual(['2027-03-01']);
  await player.admin('timezone', { zone: 'Auckland' });
  await catchUpAt('2027-03-01T12:41Z');
  expect(daysIn(player)).toEqual(['2027-03-01', '2027-03-02']);
});

test('several processes make one request for it', async () => {
  const { player } = await subscribed();
  const cleanup = new Cleanup();
  const others = [await world.startProcess(cleanup), await world.startProcess(cleanup)];
  world.discord.latency = () => 50;
  world.exchanges.length = 0;
  world.setClock('2027-03-02T00:00Z');
  await Promise.all([world.service, ...others].map(({ scheduler }) => scheduler.catchUp()));
  await cleanup.run(rethrow);
  await world.restart();
  await world.catchUp();
  expect(daysIn(player)).toEqual(['2027-03-01', '2027-03-02']);
  expect(world.exchanges.filter(({ path }) => path.startsWith('/channels'))).toHaveLength(1);
});

test('after downtime, only the present day is posted', async () => {
  const { player } = await subscribed();
  world.setClock('2027-03-04T15:00Z');
  await world.restart();
  await world.catchUp();
  expect(daysIn(player)).toEqual(['2027-03-01', '2027-03-04']);
});

test.each([
  ['after Discord took it', false],
  ['before it went out', true],
])('a process that died %s leaves one post', async (_, isLost) => {
  const { player } = await subscribed();
  await catchUpAt('2027-03-02T00:00Z');
  const scope = `s:${player.channel.guild}`;
  // As `claim` leaves things, with no `end`.
  const begun = {
    day: '2027-03-01',
    begun: `2027-03-02 ${player.channel.id}`,
    'begun-at': Date.parse('2027-03-02T00:00Z'),
  };
  await world.redis.hset(`sokoban:{${scope}}:daily-post`, begun);
  await world.redis.zadd('sokoban:{global}:due-posts', 0, scope);
  if (isLost) world.discord.messages.delete(postsIn(player)[1].id);
  // A shared result has the same Play button, and is no post.
  await player.press(await winDaily(player), 'Share');

  world.discordSkew += 60 * 60_000;
  await catchUpAt('2027-03-02T01:00Z');
  expect(daysIn(player)).toEqual(['2027-03-01', '2027-03-02']);
});

test('where files are forbidden, it is posted as emoji', async () => {
  const { player } = await subscribed({ forbidsFiles: true });
  expect([readGrid(postsIn(player)[0]), refusals()]).toEqual([
    expect.stringMatching(/[@+]/),
    ['refused with 50013: Missing Permissions'],
  ]);
});

test('a refused post is explained to the manager, and tried again after an hour', async () => {
  const { player, answer } = await subscribed({ forbidsPosts: true });
  expect([answer.text, refusals()]).toEqual([
    expect.stringContaining('I need View Channel and Send Messages'),
    [expect.stringContaining('50013')],
  ]);

  player.channel.forbidsPosts = false;
  await catchUpAt('2027-03-01T12:30Z');
  expect(daysIn(player)).toEqual([]);
  await catchUpAt('2027-03-01T13:01Z');
  expect([daysIn(player), (await player.admin('show')).text.includes('failed')]).toEqual([
    ['2027-03-01'],
    false,
  ]);

  world.discord.channels.byId.delete(player.channel.id);
  await catchUpAt('2027-03-02T00:00Z');
  expect([(await player.admin('show')).text, refusals()]).toEqual([
    expect.stringContaining('that channel is gone'),
    [expect.stringContaining('10003')],
  ]);
});
