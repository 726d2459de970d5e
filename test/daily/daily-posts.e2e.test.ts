import { expect, test } from 'vitest';
import { Cleanup } from '../../src/cli/server/cleanup.ts';
import { postsIn } from '../support/bot/contests.ts';
import { channel, findButton, isPrivate, readGrid } from '../support/bot/player.ts';
import { forget, manager, readRows, winDaily } from '../support/bot/results.ts';
import { rethrow, useWorld } from '../support/bot/world.ts';

const world = useWorld();
const ROLE = '900000000000000077';

const daysIn = (player) => postsIn(player).map(({ text }) => /Daily puzzle (\S+)/.exec(text)[1]);
const refusals = () => [...new Set(world.faults.splice(0))];

async function pick(player, more) {
  const message = await player.admin('daily-channel', { channel: player.channel.id, ...more });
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
  // As `postOnce` leaves things before it has Discord's answer.
  const at = Date.parse('2027-03-02T00:00Z');
  const claimed = { channel: player.channel.id, firstTriedAt: at, claimedAt: at, mayExist: true };
  await world.redis.hset(
    `sokoban:{${scope}}:posts`,
    `daily 2027-03-02 ${player.channel.id}`,
    JSON.stringify(claimed),
  );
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

test('a channel where the bot may not post is refused when it is picked, and the old one stays', async () => {
  const { player } = await subscribed();
  const closed = player.in(channel({ guild: player.channel.guild, forbidsPosts: true }));
  const answer = await player.admin('daily-channel', { channel: closed.channel.id });
  expect(answer.text).toContain(`I need View Channel and Send Messages in <#${closed.channel.id}>`);
  expect((await player.admin('show')).text).toContain(`Daily post: <#${player.channel.id}>`);
});

test('a refused post is explained to the manager, and tried again after an hour', async () => {
  const { player } = await subscribed();
  player.channel.forbidsPosts = true;
  await catchUpAt('2027-03-02T12:00Z');
  expect([(await player.admin('show')).text, refusals()]).toEqual([
    expect.stringContaining('I need View Channel and Send Messages'),
    [expect.stringContaining('50013')],
  ]);

  player.channel.forbidsPosts = false;
  await catchUpAt('2027-03-02T12:30Z');
  expect(daysIn(player)).toEqual(['2027-03-01']);
  await catchUpAt('2027-03-02T13:01Z');
  expect([daysIn(player), (await player.admin('show')).text.includes('failed')]).toEqual([
    ['2027-03-01', '2027-03-02'],
    false,
  ]);

  world.discord.channels.byId.delete(player.channel.id);
  await catchUpAt('2027-03-03T00:00Z');
  expect([(await player.admin('show')).text, refusals()]).toEqual([
    expect.stringContaining('that channel is gone'),
    [expect.stringContaining('10003')],
  ]);
});

test('while Discord answers 500, the manager is told that the post is not out', async () => {
  world.discord.injectError = (_, path) =>
    path.startsWith('/channels') ? { answer: 'serverError' } : undefined;
  const { player, answer } = await subscribed();
  for (const { text } of [answer, await player.admin('show')])
    expect(text).toContain('The last post failed: Discord did not confirm it');
  expect(world.warnings.splice(0)).toHaveLength(1);
  world.discord.injectError = undefined;
  await catchUpAt('2027-03-01T12:02Z');
  expect([daysIn(player), (await player.admin('show')).text.includes('failed')]).toEqual([
    ['2027-03-01'],
    false,
  ]);
});

test("in Los Angeles at 18:00, setting the zone second replaces tomorrow's post with today's", async () => {
  await world.redis.del('sokoban:{global}:due-posts');
  world.setClock('2027-03-01T18:00-08:00');
  const player = manager(world);
  await pick(player);
  await player.settled(await player.admin('timezone', { zone: 'Los Angeles' }));
  expect(daysIn(player)).toEqual(['2027-03-01']);
  expect((await player.press(postsIn(player)[0], 'Play')).text).toContain('**daily 2027-03-01**');
  await catchUpAt('2027-03-02T00:00-08:00');
  expect(daysIn(player)).toEqual(['2027-03-01', '2027-03-02']);
});

test('moving the channel away and back posts once in each', async () => {
  const { player } = await subscribed();
  const there = player.in(channel({ guild: player.channel.guild }));
  world.discordSkew += 60 * 60_000;
  for (const each of [there, player, there]) await pick(each);
  expect([daysIn(player), daysIn(there)]).toEqual([['2027-03-01'], ['2027-03-01']]);
});

test.each([{}, { forbidsFiles: true }])(
  'in %j the post lists who has solved it, and is edited at most once a minute',
  async (place) => {
    const { player } = await subscribed(place);
    refusals();
    const friends = Array.from({ length: 12 }, (_, at) =>
      player.friend(at > 1 ? { name: `${'🎉'.repeat(10)}${'*'.repeat(20)}` } : {}),
    );
    const [posted] = postsIn(player);
    const listed = async (time) => {
      await world.idle();
      await catchUpAt(time);
      return [Number(/Today: solved by (\d+)/.exec(player.see(posted).text)?.[1]), player.see(posted).edits];
    };
    await winDaily(friends[0]);
    expect(await listed('2027-03-01T12:05:00Z')).toEqual([1, 1]);
    for (const friend of friends.slice(1)) await winDaily(friend, { pairs: 1 });
    expect(await listed('2027-03-01T12:05:50Z')).toEqual([1, 1]);
    expect(await listed('2027-03-01T12:06:05Z')).toEqual([12, 2]);
    expect(await listed('2027-03-01T12:30Z')).toEqual([12, 2]);
    const post = player.see(posted);
    expect([readRows(post).length, readRows(post)[0][1], post.text.includes('and 2 more')]).toEqual([
      5,
      friends[0].id,
      true,
    ]);
    expect([post.attachments, readGrid(post)]).toEqual([posted.attachments, readGrid(posted)]);

    await forget(friends[0]);
    expect(await listed('2027-03-01T12:40Z')).toEqual([11, 3]);
    expect(player.see(posted).text).not.toContain(friends[0].id);
  },
);

test('a post that was deleted is not edited a second time', async () => {
  const { player } = await subscribed();
  world.discord.messages.delete(postsIn(player)[0].id);
  for (const time of ['2027-03-01T13:00Z', '2027-03-01T14:00Z']) {
    await winDaily(player.friend());
    await world.idle();
    await catchUpAt(time);
  }
  expect([world.faults.splice(0), postsIn(player)]).toEqual([[expect.stringContaining('10008')], []]);
});

test('it pings a role, once, which members take and drop with a button', async () => {
  const { player } = await subscribed();
  const friend = player.friend();
  expect((await player.admin('daily-channel', { role: ROLE })).text).toContain(
    `It pings <@&${ROLE}>.\nDefault`,
  );
  await catchUpAt('2027-03-02T00:00Z');
  const post = postsIn(player)[1];
  await winDaily(friend);
  await world.idle();
  await catchUpAt('2027-03-02T00:05Z');
  expect([player.see(post).edits, world.faults.splice(0)]).toEqual([1, [`pinged ${ROLE}`]]);

  for (const [answer, roles] of [
    ['I will ping you', [ROLE]],
    ['no longer ping you', []],
  ]) {
    expect((await friend.press(post, 'Ping me')).text).toContain(answer);
    expect(world.discord.roles.heldBy(player.channel.guild, friend.person)).toEqual(roles);
  }
  await player.admin('daily-channel', { off: 'true' });
  expect((await friend.press(post, 'Ping me')).text).toContain('no longer pings anyone');
});

test('a role that the bot cannot hand out or ping is explained, and @everyone is refused', async () => {
  await world.redis.del('sokoban:{global}:due-posts');
  const player = manager(world, channel({ forbidsRoles: true }));
  const { guild } = player.channel;
  world.discord.roles.in(guild).set(ROLE, { id: ROLE, forbidsMentions: true });
  expect((await player.admin('daily-channel', { role: ROLE })).text).toContain('Choose a `channel`');
  expect((await pick(player, { role: guild })).text).toContain('choose another role');
  expect((await pick(player, { role: ROLE })).text).toMatch(
    /ping is silent.*no \*\*Ping me\*\* button. I need the Manage Roles/s,
  );
  expect([findButton(postsIn(player)[0], 'Ping me'), world.faults.splice(0)]).toEqual([
    undefined,
    [`pinged ${ROLE}`],
  ]);
});
