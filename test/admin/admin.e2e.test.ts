import { describe, expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate, moves } from '../support/bot/player.ts';
import { manager, ranks, readStats, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { dump } from '../support/redis/dump.ts';

const world = useWorld();
const PACK = xsb('#####|#@$.#|#####');
const VIEWS = [{}, { view: 'week' }, { view: 'daily' }, { level: '1' }];

const storedFor = ({ channel }) => dump(world.redis, `*{s:${channel.guild}}*`);
const usersOn = async (player) =>
  Promise.all(VIEWS.map(async (view) => [...new Set((await ranks(player, view)).map(([, user]) => user))]));

test('every command needs Manage Server, whoever Discord lets use it', async () => {
  const member = world.player();
  const values = { zone: 'UTC', pack: 'p', user: member.id, days: '1' };
  const { options, default_member_permissions } = world.discord.commands[1];
  expect(default_member_permissions).toBe('32');
  for (const { name, options: own = [] } of options) {
    const given = own.filter(({ required }) => required).map((option) => [option.name, values[option.name]]);
    const answer = await member.admin(name, Object.fromEntries(given));
    expect([name, isPrivate(answer), answer.text]).toEqual([
      name,
      true,
      'You need the Manage Server permission.',
    ]);
  }
  expect(await storedFor(member)).toEqual({});
});

test('a zone that is unknown or ambiguous is refused, and the old one stays', async () => {
  const admin = manager(world);
  await admin.admin('timezone', { zone: 'new york' });
  for (const zone of ['CST', '@everyone **x**'])
    expect((await admin.admin('timezone', { zone })).text).toContain('Unknown time zone');
  expect((await admin.admin('show')).text).toContain('America\\/New\\_York');
});

test('the default mode is together until a manager sets it, and holds in that server only', async () => {
  const admin = manager(world);
  const shownMode = ({ text }) => /Default mode: (\w+)/.exec(text)[1];
  const asked = await admin.admin('default-mode');
  expect([shownMode(asked), asked.text.includes('saved'), await storedFor(admin)]).toEqual([
    'together',
    false,
    {},
  ]);

  const saved = await admin.admin('default-mode', { mode: 'solo' });
  expect([isPrivate(saved), saved.text]).toEqual([true, expect.stringContaining('saved')]);
  await admin.friend().admin('default-mode', { mode: 'private' });
  const later = [
    await admin.admin('show'),
    await admin.admin('default-mode'),
    await admin.in(channel()).admin('show'),
  ];
  expect([saved, ...later].map(shownMode)).toEqual(['solo', 'solo', 'solo', 'together']);
});

describe('who may import', () => {
  const mayImport = async (player) => (await player.import('p.xsb', PACK)).text.includes('1 level ready');

  test.each([
    [{ who: 'everyone' }, [true, true, true]],
    [{ who: 'moderators' }, [true, false, false]],
    [{ who: 'nobody' }, [false, false, false]],
    [{ role: '77' }, [true, true, false]],
  ])('%j', async (values, allowed) => {
    const admin = manager(world);
    world.discord.gateway.join(admin.channel.guild, ['77']);
    await admin.admin('imports', values);
    const found = [];
    for (const player of [admin, admin.friend({ roles: ['77'] }), admin.friend()])
      found.push(await mayImport(player));
    expect(found).toEqual(allowed);
  });

  test('holds for the editor, at the button and when its form is sent', async () => {
    const admin = manager(world);
    const member = admin.friend();
    const editor = await member.settled(
      await member.fill(await member.slash('create'), 'Text', { board: PACK }),
    );
    const opener = member.tap(editor, 'Publish');
    await opener.acknowledged;
    await admin.admin('imports', { role: '77' });
    const sent = await member.answer(member.visitor.submit(opener, { pack: ['mine'] }));
    for (const answer of [sent, await member.press(editor, 'Publish')])
      expect(answer.text).toContain('only <@&77> and moderators can');
  });
});

describe('a destructive step', () => {
  async function busyServer() {
    world.setClock('2027-03-01T12:00Z');
    const admin = manager(world);
    const [cheat, honest] = [admin.friend(), admin.friend()];
    await admin.import('p.xsb', PACK);
    await win(cheat, '1', 'rrr');
    await win(honest, '1', 'rlrrr');
    await winDaily(cheat);
    await winDaily(honest, { pairs: 1 });
    const board = await honest.play(await honest.start('2'), 'u');
    return { admin, cheat, honest, board };
  }

  test.each([
    ['end-game', 'End game'],
    ['remove-pack', 'Remove pack'],
    ['remove-scores', 'Delete scores'],
    ['reset-leaderboard', 'Reset leaderboard'],
  ])(
    '%s asks first, can be cancelled, and checks the permission again on the button',
    async (name, label) => {
      const { admin, cheat } = await busyServer();
      const before = await storedFor(admin);
      const question = await admin.admin(
        name,
        { 'remove-pack': { pack: 'P' }, 'remove-scores': { user: cheat.id } }[name],
      );
      admin.person.isModerator = false;
      expect([isPrivate(question), (await admin.press(question, label)).text]).toEqual([
        true,
        'You need the Manage Server permission.',
      ]);
      expect(await admin.press(question, 'Cancel')).toMatchObject({
        text: expect.stringContaining('Nothing was changed'),
        components: [],
      });
      expect(await storedFor(admin)).toEqual(before);
    },
  );

  test("ends a channel's game, from another channel too, and never the one that took its place", async () => {
    const { admin, honest, board } = await busyServer();
    const office = admin.in(channel({ guild: admin.channel.guild }));
    const question = await office.admin('end-game', { channel: admin.channel.id });
    const next = await honest.play(await honest.start('1'), 'r');
    expect((await office.press(question, 'End game')).text).toContain('**campaign 2**');
    expect((await honest.press(board, 'r')).text).toContain('That game is over');
    expect(moves(await honest.press(next, 'r'))).toBe(2);

    await admin.press(await admin.admin('end-game'), 'End game');
    expect((await admin.admin('end-game')).text).toContain('There is no shared game');
    expect(moves(await admin.friend().start('2'))).toBe(0);
  });

  test('is not taken on an old question', async () => {
    const { admin } = await busyServer();
    const question = await admin.admin('reset-leaderboard');
    world.skew += 16 * 60_000;
    expect((await admin.press(question, 'Reset leaderboard')).text).toContain('has expired');
    expect(await ranks(admin)).toHaveLength(2);
  });

  test.each([
    ['remove-scores', 'Delete scores'],
    ['reset-leaderboard', 'Reset leaderboard'],
  ])("%s is not undone by a friend's undo and redo on an old win", async (name, label) => {
    const admin = manager(world);
    const [player, friend] = [admin.friend(), admin.friend()];
    await win(player, '1', 'rrr', 'together');
    await admin.press(await admin.admin(name, name === 'remove-scores' ? { user: player.id } : {}), label);
    await admin.settled(admin.visitor.messages().at(-1), /cannot be undone/);
    expect((await friend.press(await friend.slash('undo'), 'redo')).text).toContain('Solved');
    expect(await usersOn(admin)).toEqual(VIEWS.map(() => []));
    await win(player, '1', 'rrr', 'together');
    expect(await ranks(admin)).toHaveLength(1);
  });

  async function clear(admin, name, player) {
    const [label, options] =
      name === 'remove-scores' ? ['Delete scores', { user: player.id }] : ['Reset leaderboard'];
    await admin.settled(await admin.press(await admin.admin(name, options), label), /cannot be undone/);
  }

  test.each(['remove-scores', 'reset-leaderboard'])(
    "%s is not undone on the player's own old board",
    async (name) => {
      const admin = manager(world);
      const player = admin.friend();
      await player.play(await player.start('1'), 'rrr');
      await clear(admin, name, player);
      const wins = [await player.press(await player.slash('undo'), 'redo')];
      await player.slash('undo');
      wins.push(await player.play(await player.slash('undo'), 'rr'));
      await player.slash('restart');
      wins.push(await player.slash('undo'));
      expect(await ranks(admin)).toEqual([]);
      await player.slash('restart');
      await player.slash('move', { moves: 'rrr' });
      expect(await ranks(admin)).toHaveLength(1);
      for (const won of wins)
        expect([
          won.text.includes('removed this score'),
          won.text.includes('former'),
          findButton(won, 'Match this'),
        ]).toEqual([true, false, undefined]);
    },
  );

  test('remove-scores closes the challenges of the player, and no others', async () => {
    const admin = manager(world);
    const cheat = admin.friend();
    const [theirs, honest] = [await win(cheat, '1', 'rrr', 'solo'), await win(admin, '1', 'rrr', 'solo')];
    await cheat.play(await cheat.press(honest, 'Match this'), 'rrr');
    await clear(admin, 'remove-scores', cheat);
    expect((await admin.press(theirs, 'Match this')).text).toContain('has closed');
    expect((await cheat.press(honest, 'Match this')).text).toContain(`Match ${admin.name}`);
  });

  test.each(['remove-scores', 'reset-leaderboard'])(
    '%s takes nothing from a shared game that is won later',
    async (name) => {
      const admin = manager(world);
      const [player, friend] = [admin.friend(), admin.friend()];
      await win(player, '2', 'urrdLL');
      const almost = await player.play(await player.start('1', { mode: 'together' }), 'rr');
      await clear(admin, name, player);
      expect((await friend.press(almost, 'r')).text).toMatch(
        new RegExp(`Well done, (p|<@)${player.id}>?, ${friend.name}!`),
      );
      expect(await readStats(player)).toMatch(/★ 1 · 1 level.*Campaign: 2 of/s);
    },
  );

  test('a reset does not call a day unsolved that the streak counts', async () => {
    const admin = manager(world);
    await winDaily(admin);
    await clear(admin, 'reset-leaderboard');
    expect((await admin.slash('leaderboard', { view: 'daily' })).text).toMatch(
      /\nIt was solved here, but the results were removed.\n🔥 Server streak: 1/,
    );
  });

  test('removes a pack, with its challenges', async () => {
    const { admin, honest } = await busyServer();
    const won = await win(honest, 'p 1', 'r', 'together');
    const { data } = await admin.visitor.suggest('sokoban-admin remove-pack', { pack: '' }, 'pack')
      .acknowledged;
    await admin.press(await admin.admin('remove-pack', { pack: data.choices[0].value }), 'Remove pack');
    expect((await admin.start('p 1')).text).toContain('There is no level');
    expect((await admin.press(won, 'Match this')).text).toContain('has been removed');
  });

  test("removes a player's scores from every board here, and passes their records on", async () => {
    const { admin, cheat, honest } = await busyServer();
    const elsewhere = cheat.in(channel());
    await win(elsewhere, '1', 'rrr');
    await admin.press(await admin.admin('remove-scores', { user: cheat.id }), 'Delete scores');
    expect(await usersOn(admin)).toEqual(VIEWS.map(() => [honest.id]));
    expect(await readStats(honest)).toContain('Rank 1 of 1 · 2 records');
    expect(await readStats(cheat)).toMatch(/★ 0 · .*Campaign: 1 of/s);
    expect(await ranks(elsewhere)).toHaveLength(1);
    expect((await admin.admin('remove-scores', { user: cheat.id })).text).toContain('has no scores');
  });

  test('resets the leaderboard, once however often the press is delivered, and leaves games and packs', async () => {
    const { admin, cheat, honest, board } = await busyServer();
    const question = await admin.admin('reset-leaderboard');
    expect(question.text).toContain('of 2 players');
    const press = admin.visitor.press(question.id, findButton(question, 'Reset leaderboard').custom_id);
    await admin.answer(press);
    expect(await usersOn(admin)).toEqual(VIEWS.map(() => []));
    expect([moves(await honest.press(board, 'r')), (await win(cheat, 'p 1', 'r')).text]).toEqual([
      2,
      expect.stringContaining('Solved'),
    ]);

    await win(cheat, '1', 'rrr');
    await world.restart();
    world.deliverAgain(press);
    await admin.admin('show');
    expect(await ranks(admin)).toEqual([[1, cheat.id, '★ 3 · 3 moves']]);
  });
});
