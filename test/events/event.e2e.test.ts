import { PermissionFlagsBits } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { Cleanup } from '../../src/cli/server/cleanup.ts';
import { snowflake } from '../../src/playground/stand-in/world.ts';
import { xsb } from '../support/boards.ts';
import { DAY, endEvent, postsIn, startEvent } from '../support/bot/contests.ts';
import { channel, findButton, findMenu, isPrivate, listLabels, moves } from '../support/bot/player.ts';
import { forget, manager, ranks, readRows, win } from '../support/bot/results.ts';
import { rethrow, useWorld } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';

const world = useWorld();

const FIRST = '######|#@ $.#|######';
/** Level n is solved by n + 1 steps to the right. */
const CUP = xsb(`${FIRST}||#######|#@  $.#|#######||########|#@   $.#|########`);

async function cup(options, where) {
  const admin = manager(world, where);
  await admin.import('cup.xsb', CUP);
  return { admin, post: await startEvent(admin, { pack: 'cup', ...options }) };
}

const standings = async (player) => readRows(await player.slash('event'));
const fileOf = (message) => world.discord.files.read(message.attachments[0].id).toString();
const holders = (role, ...players) =>
  players.map((player) => world.discord.roles.heldBy(player.channel.guild, player.person).includes(role));

async function catchUpAfter(ms) {
  world.skew += ms;
  await world.catchUp();
}

test('a cup on an imported pack runs from its announcement to its podium, and its results stay', async () => {
  const { admin, post } = await cup({ name: 'Winter *Cup* @everyone' });
  const [ann, ben] = [admin.friend(), admin.friend()];
  expect(post.text).toContain('### 🏆 Winter \\*Cup\\* \\@everyone\n-# cup · 3 levels');

  const first = await ann.press(post, 'Play');
  expect([isPrivate(first), first.text]).toEqual([true, expect.stringContaining('**cup 1** · 🏆 Winter')]);
  const second = await ann.press(await ann.play(first, 'rr'), 'Next');
  const won = await ann.play(second, 'rlrrr');
  expect(won.text).toContain(': 2 of 3 solved');
  expect((await ann.press(post, 'Play')).text).toContain('**cup 3**');
  await win(ben, 'cup 2', 'rrr');
  expect(readRows(await ben.press(post, 'Standings'))).toEqual([
    [1, ann.id, '2/3 · 7 moves'],
    [2, ben.id, '1/3 · 3 moves'],
  ]);

  await catchUpAfter(3 * DAY - 60_000);
  expect(postsIn(admin)).toHaveLength(1);
  await catchUpAfter(60_000);
  await catchUpAfter(DAY);
  const [, podium, ...more] = postsIn(admin);
  expect([podium.text, more]).toEqual([expect.stringContaining(`2 players\n**${ann.name} wins!`), []]);
  expect(podium.text).toContain(
    `Best on level 1 · 2 moves · ${ann.name}\n-# Best on level 2 · 3 moves · ${ben.name}`,
  );
  expect(podium.attachments.map(({ filename }) => filename)).toEqual(['replay-1.gif', 'replay-2.gif']);

  await win(ben, 'cup 1', 'rr');
  const last = await ben.slash('event');
  expect([readRows(last), last.text.includes('Ended'), last.components]).toEqual([
    readRows(podium),
    true,
    [],
  ]);
  expect([(await ben.press(post, 'Play')).text, await ranks(ann)]).toEqual(['That event is over.', []]);
});

test('standings go by levels, then moves, then who got there first', async () => {
  const { admin } = await cup();
  const [ann, ben, cy] = [admin.friend(), admin.friend(), admin.friend()];
  await win(ann, 'cup 1', 'rlrr');
  await Promise.all([cy, ben].map((player) => player.start('cup 1')));
  await Promise.all([cy, ben].map((player) => player.slash('move', { moves: 'rr' })));
  const tied = (await standings(admin)).map(([rank, user]) => [rank, user]);
  expect([tied.map(([rank]) => rank), tied[2][1]]).toEqual([[1, 2, 3], ann.id]);

  expect((await win(ann, 'cup 1', 'rr')).text).toContain('saves you 2 moves');
  const leader = [ben, cy].find(({ id }) => id === tied[0][1]);
  expect((await win(leader, 'cup 1', 'rr')).text).toContain('Your 2 moves from before still count');
  expect((await standings(admin)).map(([rank, user]) => [rank, user])).toEqual(tied);
  await win(ann, 'cup 3', 'rlrlrlrrrr');
  expect((await standings(admin))[0]).toEqual([1, ann.id, '2/3 · 12 moves']);
});

test('a range of a built-in pack is played in order, and earns its usual stars too', async () => {
  const admin = manager(world);
  const post = await startEvent(admin, { levels: '1-2' });
  expect(post.text).toContain('campaign 1–2 · 2 levels');
  await win(admin, '2', 'urrdLL');
  const won = await admin.play(await admin.press(post, 'Play'), 'rrr');
  expect([won.text.includes('2 of 2 solved'), findButton(won, 'Next'), (await ranks(admin))[0][2]]).toEqual([
    true,
    undefined,
    '★ 6 · 9 moves',
  ]);
  expect((await admin.press(post, 'Play')).text).toContain('no other level of this event left');
  expect(isPrivate(await admin.start('3', { mode: 'together' }))).toBe(false);
});

describe('a solve does not count', () => {
  test('if its moves were made before the event, however they come back', async () => {
    const admin = manager(world);
    const [early, almost] = [admin.friend(), admin.friend()];
    await early.play(await early.start('1', { mode: 'private' }), 'rrr');
    await win(almost, '1', 'rr');
    const post = await startEvent(admin, { levels: '1' });

    for (const undo of [1, 2, 3]) {
      let board;
      for (let step = 0; step < undo; step++) board = await early.slash('undo');
      for (let step = 0; step < undo; step++) board = await early.press(board, 'redo');
      expect(board.text).toContain('do not count for the event');
    }
    expect((await almost.start('1')).text).toContain('do not count for the event');
    expect(moves(await almost.press(post, 'Play'))).toBe(0);
    await almost.slash('undo');
    expect((await almost.slash('move', { moves: 'r' })).text).toContain('do not count for the event');
    expect(await standings(admin)).toEqual([]);

    await almost.play(await almost.press(post, 'Play'), 'rr');
    await almost.play(await almost.press(post, 'Play'), 'r');
    expect(await standings(admin)).toEqual([[1, almost.id, '1/1 · 3 moves']]);
  });

  test('after a hint in another place', async () => {
    const admin = manager(world);
    const post = await startEvent(admin, { levels: '1-2' });
    const alone = admin.in(channel({ guild: undefined }));
    await alone.hint(await alone.start('1'));
    expect((await admin.press(post, 'Play')).text).toContain('**campaign 2**');
    const board = await admin.start('1');
    for (const message of [board, await admin.play(board, 'rrr')])
      expect(message.text).toContain('You had help');
    expect(await standings(admin)).toEqual([]);
  });

  test('just past the deadline, before the event has been closed', async () => {
    const { admin, post } = await cup();
    const [ann, ben] = [admin.friend(), admin.friend()];
    const [one, other] = await Promise.all(
      [ann, ben].map(async (player) => player.play(await player.press(post, 'Play'), 'r')),
    );
    const { endsAt } = JSON.parse(
      await world.redis.hget(`sokoban:{s:${admin.channel.guild}}:event`, 'running'),
    );
    world.setClock(endsAt - 30_000);
    await ann.press(one, 'r');
    world.setClock(endsAt);
    expect((await ben.press(other, 'r')).text).toContain('The event has ended, so this does not count');
    expect(await standings(admin)).toEqual([[1, ann.id, '1/3 · 2 moves']]);
  });

  test('in another server, which sees nothing of the event', async () => {
    const admin = manager(world);
    const post = await startEvent(admin, { levels: '1' });
    const away = admin.in(channel());
    const won = await away.play(await away.start('1'), 'rrr');
    await away.replayOn(won);
    expect([isPrivate(won), await standings(admin)]).toEqual([false, []]);
    expect((await away.slash('event')).text).toContain('no event here');
    expect((await away.forge(findButton(post, 'Play').custom_id)).text).toBe('That event is over.');
  });
});

describe('while it runs, its levels', () => {
  test('open only on private boards, however they are asked for', async () => {
    const admin = manager(world);
    await admin.import('cup.xsb', CUP);
    await admin.import('copy.xsb', xsb(`#####|#@$.#|#####||${FIRST}`), { name: 'copy' });
    const before = await admin.play(await admin.start('copy 1', { mode: 'together' }), 'r');
    await startEvent(admin, { pack: 'cup' });
    const friend = admin.friend();
    const picker = await friend.slash('levels', { pack: 'cup' });
    for (const board of [
      await admin.start('cup 1', { mode: 'together' }),
      await admin.start('cup 2', { mode: 'solo' }),
      await admin.start('copy 2'),
      await friend.press(before, 'Next'),
      await friend.choose(picker, listLabels(findMenu(picker))[2]),
      await friend.forge('sokoban:open:together:cup 1'),
    ])
      expect([isPrivate(board), board.text]).toEqual([true, expect.stringContaining('🏆')]);
  });

  test('pause a public game, which goes on afterwards', async () => {
    const admin = manager(world);
    const friend = admin.friend();
    const shared = await admin.play(await admin.start('1'), 'r');
    await startEvent(admin, { levels: '1' });
    const refusal = await friend.press(shared, 'r');
    expect(refusal.text).toContain('played on private boards');
    for (const board of [await friend.press(refusal, 'Play my own'), await admin.start()])
      expect([isPrivate(board), moves(board)]).toEqual([true, 0]);
    await endEvent(admin);
    expect(moves(await friend.press(shared, 'r'))).toBe(2);
  });

  test('have no hint, solution, replay, review or exported moves', async () => {
    const admin = manager(world);
    await win(admin, '2', 'udurrdLL');
    const review = await admin.settled(await admin.slash('review'));
    await win(admin, '1', 'rrr');
    const post = await startEvent(admin, { levels: '2' });
    const board = await admin.press(post, 'Play');
    const suffix = findButton(board, 'u').custom_id.replace('sokoban:up:', '');
    expect([
      findButton(board, 'Hint').disabled,
      findButton(await admin.openMore(board), 'Show solution'),
    ]).toEqual([true, undefined]);
    const refusals = [await admin.slash('hint'), await admin.forge(`sokoban:more-solution:${suffix}`)];

    const won = await admin.play(board, 'urrdLL');
    await world.idle();
    expect([admin.see(won).attachments[0].filename, findButton(won, 'Review')]).toEqual([
      'board.png',
      undefined,
    ]);
    refusals.push(
      await admin.slash('review'),
      await admin.press(review, 'Play from here'),
      await admin.slash('export'),
    );
    for (const { text } of refusals)
      expect([text.includes('in an event'), /urrdll/i.test(text)]).toEqual([true, false]);
    const exported = await admin.slash('export', { pack: 'campaign' });
    expect(exported.text).toContain('1 level left out');
    for (const file of [exported, await admin.slash('forget')].map(fileOf))
      expect([file.includes('rRR'), /urrdll/i.test(file)]).toEqual([true, false]);

    await endEvent(admin);
    expect((await admin.slash('export')).text).toContain('urrdLL');
  });

  test('cannot be removed with their pack', async () => {
    const admin = manager(world);
    const question = await admin.press(await admin.import('cup.xsb', CUP), 'Remove');
    await startEvent(admin, { pack: 'cup' });
    const remove = () => admin.forge(question.components[0].components[1].custom_id);
    for (const refusal of [await remove(), await admin.admin('remove-pack', { pack: 'cup' })])
      expect(refusal.text).toContain('An event uses this pack');
    await endEvent(admin);
    expect((await remove()).text).toContain('Removed');
    expect((await admin.slash('event')).text).toContain('🏆 Event');
  });
});

describe('the role', () => {
  test('passes from winner to winner, and stays when nobody plays', async () => {
    const role = snowflake();
    const admin = manager(world);
    const [ann, ben] = [admin.friend(), admin.friend()];
    for (const [winner, expected] of [
      [ann, [true, false]],
      [ann, [true, false]],
      [ben, [false, true]],
      [undefined, [false, true]],
    ]) {
      expect((await startEvent(admin, { levels: '1', role })).text).toContain(`The winner gets <@&${role}>`);
      expect(await standings(admin)).toEqual([]);
      if (winner) await win(winner, '1', 'rrr');
      expect((await endEvent(admin)).text).toContain(
        winner ? `goes to ${winner.name}` : 'nobody solved a level',
      );
      expect(holders(role, ann, ben)).toEqual(expected);
    }
  });

  test.each([
    ['the bot lacks Manage Roles', { forbidsRoles: true }, {}, 'I need the Manage Roles permission'],
    ["it is above the bot's", {}, { position: 11 }, 'Move my role above'],
    ['it belongs to an app', {}, { isManaged: true }, 'lets nobody hand out'],
    ['it can ban', {}, { permissions: PermissionFlagsBits.BanMembers }, 'has moderator permissions'],
  ])('is refused at the start if %s', async (_, place, more, reason) => {
    const admin = manager(world, channel(place));
    const role = snowflake();
    world.discord.roles.in(admin.channel.guild).set(role, { id: role, ...more });
    expect((await admin.admin('event-start', { pack: 'campaign', days: '1', role })).text).toContain(reason);
    expect([postsIn(admin), (await admin.slash('event')).text.includes('no event here')]).toEqual([[], true]);
  });

  test('cannot be the one that anyone takes for the daily ping', async () => {
    const admin = manager(world);
    const [prize, ping] = [snowflake(), snowflake()];
    await admin.settled(await admin.admin('daily-channel', { channel: admin.channel.id }));
    await admin.admin('daily-channel', { role: ping });
    const refusals = [await admin.admin('event-start', { pack: 'campaign', days: '1', role: ping })];
    await startEvent(admin, { role: prize });
    refusals.push(await admin.admin('daily-channel', { role: prize }));
    await admin.admin('daily-channel', { off: 'true' });
    for (const { text } of refusals) expect(text).toContain('needs another as its prize');
  });

  test('that has gained powers since is not given, and the podium still goes out', async () => {
    const admin = manager(world);
    const role = snowflake();
    await startEvent(admin, { levels: '1', role });
    await win(admin, '1', 'rrr');
    world.discord.roles
      .in(admin.channel.guild)
      .set(role, { id: role, permissions: PermissionFlagsBits.Administrator });
    expect([(await endEvent(admin)).text.includes('goes to'), holders(role, admin)]).toEqual([
      false,
      [false],
    ]);
    expect((await admin.admin('show')).text).toMatch(/did not get the role.*moderator permissions/);
  });
});

test.each([
  [{ pack: 'nothing' }, {}, 'no pack called'],
  [{ levels: '190-210' }, {}, 'within `1-200`'],
  [{}, { forbidsPosts: true }, 'I need View Channel and Send Messages'],
  [{}, { lacksBot: true }, 'Add me to the server first'],
])('a start with %j in %j is refused', async (options, place, reason) => {
  const admin = manager(world, channel(place));
  expect((await admin.admin('event-start', { pack: 'campaign', days: '1', ...options })).text).toContain(
    reason,
  );
  expect((await admin.admin('event-end')).text).toBe('No event is running.');
});

test('a server has one event at a time, and an old question ends no later one', async () => {
  const admin = manager(world);
  const start = () => admin.admin('event-start', { pack: 'campaign', days: '1' });
  const other = admin.friend({ isModerator: true });
  await Promise.all([start(), other.admin('event-start', { pack: 'classics', days: '1' })]);
  await world.idle();
  expect([postsIn(admin).length, (await start()).text]).toEqual([
    1,
    expect.stringContaining('An event is running'),
  ]);
  const question = await admin.admin('event-end');
  const podium = await endEvent(admin);
  const [announcement] = postsIn(admin);
  expect([announcement.text.includes('Ended'), findButton(announcement, 'Play')]).toEqual([true, undefined]);
  await startEvent(admin);
  for (const old of [announcement, podium])
    expect((await admin.press(old, 'Standings')).text).toContain('has replaced its standings');
  expect((await admin.press(question, 'End event')).text).toBe('That event is over.');
  expect((await admin.admin('show')).text).toContain('Event: 200 levels');
});

describe('the podium is posted once', () => {
  test('after downtime, by one of several processes', async () => {
    const { admin } = await cup();
    await win(admin, 'cup 1', 'rr');
    await world.stop();
    world.skew += 30 * DAY;
    world.discord.latency = () => 50;
    const cleanup = new Cleanup();
    const others = await Promise.all([world.startProcess(cleanup), world.startProcess(cleanup)]);
    await Promise.all(others.map(({ scheduler }) => scheduler.catchUp()));
    await cleanup.run(rethrow);
    await world.restart();
    await catchUpAfter(DAY);
    expect(postsIn(admin).map(({ text }) => text.includes('wins'))).toEqual([false, true]);
  });

  test.each([false, true])('when Discord fails, with effect: %s', async (takesEffect) => {
    const { admin } = await cup();
    await win(admin, 'cup 1', 'rr');
    world.discord.injectError = (method, path) =>
      method === 'POST' && path.startsWith('/channels') ? { answer: 'serverError', takesEffect } : undefined;
    await endEvent(admin);
    expect((await admin.admin('show')).text).toContain('podium is not posted yet');
    expect((await admin.admin('event-start', { pack: 'cup', days: '1' })).text).toContain('still posting');
    world.discord.injectError = undefined;
    world.discordSkew += DAY;
    await catchUpAfter(DAY);
    expect([
      postsIn(admin).length,
      world.warnings.splice(0).filter((line) => !line.includes('Server Error')),
    ]).toEqual([2, []]);
    expect((await admin.admin('show')).text).not.toContain('podium');
  });

  test('without replays where files are forbidden', async () => {
    const { admin } = await cup({}, channel({ forbidsFiles: true }));
    await win(admin, 'cup 1', 'rr');
    expect([(await endEvent(admin)).text.includes('wins!'), world.faults.splice(0)]).toEqual([
      true,
      [expect.stringContaining('50013')],
    ]);
  });
});

test('remove-scores takes an entrant out, and redo does not bring them back', async () => {
  const { admin } = await cup();
  const cheat = admin.friend();
  await win(cheat, 'cup 1', 'rr');
  await admin.settled(
    await admin.press(await admin.admin('remove-scores', { user: cheat.id }), 'Delete scores'),
    /cannot be undone/,
  );
  await cheat.press(await cheat.slash('undo'), 'redo');
  expect(await standings(admin)).toEqual([]);
});

test('forget leaves nothing of a winner, even of the pack that they made for the event', async () => {
  const admin = manager(world);
  const maker = admin.friend({ name: 'Quillon' });
  await maker.fill(
    await maker.settled(await maker.fill(await maker.slash('create'), 'Text', { board: xsb(FIRST) })),
    'Publish',
  );
  const role = snowflake();
  await startEvent(admin, { pack: 'Quillon', role });
  await win(maker, 'Quillon 1', 'rr');
  await endEvent(admin);
  const post = await startEvent(admin, { pack: 'Quillon' });
  for (const player of [maker, admin]) await win(player, 'Quillon 1', 'rr');
  expect(JSON.parse(fileOf(await maker.slash('forget'))).servers[admin.channel.guild]).toMatchObject({
    eventSolves: [{}],
    eventRoles: [role],
  });

  await forget(maker);
  expect(await keysNaming(world.redis, maker.id)).toEqual([]);
  expect((await keysNaming(world.redis, 'Quillon')).filter((key) => key.includes(':event'))).toEqual([]);
  expect((await admin.press(post, 'Play')).text).toContain('has been removed');
  expect(readRows(await endEvent(admin))).toEqual([[1, admin.id, '1/1 · 2 moves']]);
});

test("a server's erasure takes its event, and nothing is posted there", async () => {
  const admin = manager(world);
  const { guild } = admin.channel;
  world.discord.gateway.join(guild);
  await startEvent(admin, { days: '60', role: snowflake() });
  await win(admin, '1', 'rrr');
  await world.idle();
  world.discord.gateway.leave(guild);
  await expect.poll(() => world.redis.zscore('sokoban:{global}:removed', `s:${guild}`)).not.toBeNull();
  await catchUpAfter(31 * DAY);
  expect(await keysNaming(world.redis, guild)).toEqual([]);
  await catchUpAfter(31 * DAY);
  expect(postsIn(admin)).toHaveLength(1);
});
