import { expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate } from '../support/bot/player.ts';
import {
  manager,
  ranks,
  readRows,
  readStats,
  readTime,
  solveOpenLevel,
  win,
  winDaily,
} from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld({
  packs: {
    'room.xsb': `${xsb('########|#      #|#@$ .  #|########|')}Solution: RR\n`,
    'bend.xsb': xsb('#######|#     #|#@$   #|#  .  #|#     #|#######'),
  },
});

const recordsOf = ({ text }) => text.split('\n').filter((line) => line.startsWith('🏆'));

test("a week turns on Monday in the server's zone, and counts only what was gained in it", async () => {
  const veteran = manager(world);
  const newcomer = veteran.friend();
  await veteran.admin('timezone', { zone: 'America/Los_Angeles' });
  world.setClock('2027-03-08T07:59Z');
  await win(veteran, '1', 'rlrrr');
  await win(veteran, '2', 'urrdll');
  const sunday = await veteran.slash('leaderboard', { view: 'week' });
  expect([readRows(sunday), readTime(sunday)]).toEqual([[[1, veteran.id, '★ +4']], '2027-03-08T08:00Z']);

  world.setClock('2027-03-08T08:00Z');
  const monday = await veteran.slash('leaderboard', { view: 'week' });
  // That week is an hour short.
  expect([readRows(monday), readTime(monday)]).toEqual([[], '2027-03-15T07:00Z']);
  await win(veteran, '1', 'rrr');
  await win(veteran, '2', 'urrdll');
  await win(newcomer, '1', 'rrr');
  expect(await ranks(veteran, { view: 'week' })).toEqual([
    [1, newcomer.id, '★ +3'],
    [2, veteran.id, '★ +2'],
  ]);
  expect((await ranks(veteran))[0][1]).toBe(veteran.id);
});

test('a record is announced when it is taken or equalled, and equal results share it', async () => {
  const first = world.player();
  const [second, third] = [first.friend(), first.friend()];
  // A level's first solve beats nobody.
  expect(recordsOf(await win(first, '1', 'rlrrr'))).toEqual([]);
  expect(recordsOf(await win(second, '1', 'rrr'))).toEqual(['🏆 New server record: 3 moves (was 5)']);
  expect(recordsOf(await win(second, '1', 'rrr'))).toEqual([]);
  expect(recordsOf(await win(third, '1', 'rrr'))).toEqual(['🏆 Server record tied: 3 moves · 2 pushes']);
  const rows = await ranks(first, { level: '1' });
  expect(rows.map(([rank, , result]) => `${rank} ${result}`)).toEqual([
    '1 3 moves',
    '1 3 moves',
    '3 5 moves',
    '1 2 pushes',
    '1 2 pushes',
    '1 2 pushes',
  ]);
});

test('fewest moves and fewest pushes can come from different solves', async () => {
  const player = world.player();
  await win(player, 'bend 1', 'RRurrdLulD');
  await win(player, 'bend 1', 'ududududRurD');
  expect(await ranks(player, { view: 'level' })).toEqual([
    [1, player.id, '10 moves'],
    [1, player.id, '2 pushes'],
  ]);
});

test('of two wins at once, only one is told that it took the record', async () => {
  const one = world.player();
  const players = [one, world.player(undefined, channel({ guild: one.channel.guild }))];
  await win(one.friend(), '1', 'rlrrr');
  await Promise.all(players.map((player) => player.start('1')));
  const wins = await Promise.all(players.map((player) => player.slash('move', { moves: 'rrr' })));
  expect(wins.flatMap(recordsOf).sort()).toEqual([
    '🏆 New server record: 3 moves (was 5)',
    '🏆 Server record tied: 3 moves · 2 pushes',
  ]);
});

test('a shared or a hinted solve takes no record', async () => {
  const player = world.player();
  const shared = await player.friend().press(await player.play(await player.start('1'), 'rr'), 'r');
  const hinted = await player.play(await player.hint(await player.start('1')), 'rrr');
  expect([shared, hinted].map(recordsOf)).toEqual([[], []]);
  expect((await player.slash('leaderboard', { level: '1' })).text).toContain('No records yet');
});

test('random and imported levels add no points to any board, even with the board of a ranked level', async () => {
  const player = world.player();
  await player.slowly('random', { difficulty: 'easy', seed: '1' });
  await player.slash('move', { moves: await solveOpenLevel(player) });
  await player.import('copy.xsb', xsb('########|#      #|#@$ .  #|########'));
  expect(recordsOf(await win(player, 'copy 1', 'RR'))).toEqual([]);
  for (const options of [{}, { view: 'week' }, { view: 'daily' }, { level: 'room 1' }])
    expect(await ranks(player, options)).toEqual([]);
  for (const level of ['copy 1', 'random easy 1'])
    expect((await player.slash('leaderboard', { level })).text).toContain('are not ranked');
});

test('a winning press that is delivered again, after a restart and an undo, adds nothing', async () => {
  const player = world.player();
  const press = player.tap(await player.play(await player.start('1'), 'rr'), 'r');
  await player.answer(press);
  const undone = await player.slash('undo');
  await world.restart();
  world.deliverAgain(press);
  await player.press(undone, 'redo');
  expect([await ranks(player), await ranks(player, { view: 'week' })]).toEqual([
    [[1, player.id, '★ 3 · 3 moves']],
    [[1, player.id, '★ +3']],
  ]);
});

test('buttons switch the view and keep it from page to page, in a private copy for anyone else', async () => {
  const player = world.player();
  const others = Array.from({ length: 11 }, () => player.friend());
  for (const other of others) await win(other, '1', 'rrr');
  const all = await player.slash('leaderboard');
  expect(findButton(all, 'Next').custom_id).toBe(`sokoban:ranks:2:${player.id}`);

  const week = await player.press(await player.press(all, 'This week'), 'Next');
  expect([week.id, readRows(week)]).toEqual([all.id, [[1, expect.any(String), '★ +3']]]);
  const copy = await others[0].press(week, 'Daily');
  expect([isPrivate(copy), copy.text]).toEqual([true, expect.stringContaining('Daily puzzle')]);
  const records = await player.press(await player.slash('leaderboard', { level: 'first push' }), 'Next');
  expect([readRows(records).length, records.text]).toEqual([10, expect.stringContaining('Page 2 of 3')]);
});

test('the level view asks for a level if there is none in play', async () => {
  expect((await world.player().slash('leaderboard', { view: 'level' })).text).toContain('Choose a level');
});

test('nothing of one server shows in another', async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = manager(world);
  await player.admin('timezone', { zone: 'Europe/Paris' });
  await player.admin('imports', { who: 'moderators' });
  await player.import('ours.xsb', xsb('#####|#@$.#|#####'));
  const won = await win(player, '1', 'rrr', 'together');
  await winDaily(player);

  const visitor = player.in(channel());
  const stranger = visitor.friend();
  for (const options of [{}, { view: 'week' }, { view: 'daily' }, { level: '1' }]) {
    expect(await ranks(player, options)).not.toEqual([]);
    const { text } = await stranger.slash('leaderboard', options);
    expect([text.includes(player.id), text.includes('streak')]).toEqual([false, false]);
  }
  const stats = await readStats(stranger, { user: player.id });
  expect(stats).toMatch(/★ 0 · 0 levels.*\n.* 0 records\nDaily streak: 0 days · best 0\nCampaign: 0 of/);
  expect((await visitor.admin('show')).text).toMatch(/Time zone: UTC.*levels: everyone/s);
  expect((await visitor.admin('remove-pack', { pack: 'ours' })).text).toContain('has no pack');
  expect((await stranger.forge(findButton(won, 'Match this').custom_id)).text).toContain('has closed');
});

test("nobody can move or see another's private board, even with its buttons' ids", async () => {
  const owner = world.player();
  const board = await owner.play(await owner.start('2', { mode: 'private' }), 'u');
  const friend = owner.friend({ isModerator: true });
  expect(friend.visitor.messages()).toEqual([]);

  const [, game] = /^sokoban:\w+:([\w-]+)/.exec(findButton(board, 'u').custom_id);
  const ids = [
    'right',
    'undo',
    'restart',
    'emoji',
    'next',
    'hint-box',
    'type',
    'more',
    'more-restart',
    'more-skip',
    'more-solution',
    'more-type',
    'more-emoji',
  ].flatMap((name) => [0, 1].map((revision) => `sokoban:${name}:${game}:${revision}`));
  const answers = [await friend.start(`saved ${game}`)];
  for (const id of [...ids, `sokoban:admin:${Date.now() + world.skew}:end-game:${owner.channel.id}:${game}`])
    answers.push(await friend.forge(id));
  for (const answer of answers)
    expect([isPrivate(answer), answer.text]).toEqual([true, expect.stringContaining('That game is over')]);
  for (const name of ['undo', 'export', 'hint'])
    expect((await friend.slash(name)).text).toContain('There is no game here');
  expect((await owner.start()).text).toContain('\n1 move ');
});

test.each([
  [{ view: 'week', level: '3' }, true],
  [{ view: 'daily', level: '3' }, true],
  [{ view: 'all', level: 'yesterday' }, true],
  [{ view: 'daily', level: 'yesterday' }, false],
  [{ view: 'level', level: '3' }, false],
])('%j says whether its view was left out', async (options, isIgnored) => {
  const { text } = await world.player().slash('leaderboard', options);
  expect(text.includes(`\`view:${options.view}\` does not apply`)).toBe(isIgnored);
});
