import { expect, test } from 'vitest';
import { createKeys } from '../../src/store/keys.ts';
import { xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate, moves, person } from '../support/bot/player.ts';
import { forget, ranks, solveOpenLevel, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { dump, keysNaming } from '../support/redis/dump.ts';

const world = useWorld();

/** Someone who has used everything, in two servers, a group chat and a direct message. */
async function regular() {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player(person({ isModerator: true, name: 'Quillon' }));
  const friend = player.friend();
  const rooms = Array.from({ length: 4 }, () => channel({ guild: player.channel.guild }));

  await win(player, '1', 'rrr');
  await player.press(await player.admin('remove-scores', { user: player.id }), 'Delete scores');
  await player.slash('settings', { theme: 'night' });
  await player.admin('timezone', { zone: 'Paris' });
  await player.press(await winDaily(player), 'Share');
  await winDaily(friend, { pairs: 1 });
  const friendsWin = await win(friend, '2', 'udurrdll', 'together');
  await player.play(await player.press(friendsWin, 'Beat this'), 'urrdll');
  const ownWin = await win(player, '1', 'rrr', 'together');
  const challenge = await friend.press(ownWin, 'Match this');

  // A shared win, a game that both have moved in, a solo game, and games on the shelves.
  await friend
    .in(rooms[0])
    .press(await player.in(rooms[0]).play(await player.in(rooms[0]).start('1'), 'rr'), 'r');
  const together = await friend
    .in(rooms[1])
    .play(await player.in(rooms[1]).play(await player.in(rooms[1]).start('2'), 'ur'), 'r');
  for (const mode of ['solo', 'private', 'together'])
    for (const level of ['3', '2'])
      await player.in(rooms[2]).play(await player.in(rooms[2]).start(level, { mode }), 'ud');
  await player.in(rooms[2]).hint(await player.in(rooms[2]).start());

  await player.import('found.xsb', xsb('######|#@ $.#|######'));
  await win(player, 'found 1', 'rr');
  await player.import('empty.txt', 'nothing');
  const editor = await player.settled(
    await player.fill(await player.slash('create'), 'Text', { board: xsb('#####|#@$.#|#####') }),
  );
  await player.fill(editor, 'Publish');

  for (const where of [
    channel(),
    channel({ guild: undefined }),
    channel({ guild: undefined, lacksBot: true }),
  ]) {
    await win(player.in(where), '1', 'rrr', 'together');
    await winDaily(player.in(where));
  }
  return { player, friend, rooms, together, challenge, ownWin };
}

test('the file has their data from everywhere and names nobody else, and nothing goes until they confirm', async () => {
  const { player, friend } = await regular();
  const before = await keysNaming(world.redis, player.id);
  const question = await player.slash('forget');
  expect([isPrivate(question), question.text]).toEqual([
    true,
    expect.stringMatching(/in 3 servers.*the pack you published/s),
  ]);
  const text = world.discord.files.read(question.attachments[0].id).toString();
  expect(text).not.toContain(friend.id);

  const data = JSON.parse(text);
  expect(data).toMatchObject({
    user: player.id,
    settings: { theme: 'night' },
    dailyPuzzlesOnTime: ['2027-03-01'],
    hints: [{ level: 'campaign 2', pushesShown: 2, sawSolution: false }],
  });
  expect(data.progress.map(({ level }) => level)).toContain('daily 2027-03-01');
  expect(data.directMessages.solves).toHaveLength(2);
  const here = data.servers[player.channel.guild];
  expect(here.solves).toContainEqual(expect.objectContaining({ level: 'campaign 2', moves: 'urrdLL' }));
  expect(here.games).toContainEqual(
    expect.objectContaining({ level: 'campaign 2', yourActions: ['u', 'r'] }),
  );
  expect([here.packs.map(({ pack }) => pack), here.draft.rows.length, here.lastImport.file]).toEqual([
    ['found', 'Quillon'],
    3,
    'empty.txt',
  ]);

  const cancelled = await player.press(question, 'Cancel');
  expect([cancelled.attachments.length, await keysNaming(world.redis, player.id)]).toEqual([1, before]);
});

test("the file holds back the moves of today's puzzle, in every place, until the day ends", async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player();
  await winDaily(player);
  const solution = await solveOpenLevel(player);
  const alone = player.in(channel({ guild: undefined }));
  const readFile = async () =>
    world.discord.files.read((await alone.slash('forget')).attachments[0].id).toString();
  expect([
    (await readFile()).includes(solution),
    (await readFile()).includes('held back until 2027-03-02T00:00'),
  ]).toEqual([false, true]);
  world.setClock('2027-03-02T00:00Z');
  expect([(await readFile()).includes(solution), (await readFile()).includes('held back')]).toEqual([
    true,
    false,
  ]);
});

test('every key is in the key table, and expires as that says', async () => {
  await regular();
  await world.idle();
  const keys = createKeys('sokoban');
  for (const key of await world.redis.keys('*{[su]:*')) {
    const [{ ttl }, left] = [keys.parse(key).kind, await world.redis.ttl(key)];
    expect(ttl === Infinity ? left === -1 : left > ttl / 2 && left <= ttl, key).toBe(true);
  }
});

test("afterwards Redis has their id nowhere, and others' games and records still work", async () => {
  const { player, friend, rooms, together, challenge, ownWin } = await regular();
  const totals = (await ranks(friend)).find(([, user]) => user === friend.id)[2];
  expect((await keysNaming(world.redis, player.id)).length).toBeGreaterThan(50);

  const done = await forget(player);
  expect([done.text, done.attachments.length, done.components]).toEqual([
    expect.stringContaining('has been deleted'),
    1,
    [],
  ]);
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
  expect(await dump(world.redis, `*${player.channel.guild}*`).then(JSON.stringify)).not.toContain('Quillon');

  expect(await ranks(friend)).toEqual([[1, friend.id, totals]]);
  expect((await ranks(friend, { level: '2' }))[0]).toEqual([1, friend.id, '8 moves']);
  expect((await ranks(friend, { view: 'daily' })).map(([rank]) => rank)).toEqual([1]);

  const there = friend.in(rooms[1]);
  const finished = await there.play(together, 'dll');
  expect(finished.text).toContain('Solved in 6 moves');
  for (let left = 6; left > 0; left--) expect(moves(await there.slash('undo'))).toBe(left - 1);
  const again = await friend.in(rooms[0]).press(await friend.in(rooms[0]).slash('undo'), 'redo');
  expect(again.text).toContain(`Well done, a former player, ${friend.name}!`);
  expect(moves(await friend.in(rooms[2]).start('2'))).toBe(0);

  expect((await friend.press(challenge, 'r')).text).toContain('Match a former player');
  expect((await friend.friend().press(ownWin, 'Match this')).text).toContain('Match a former player');
  expect((await win(friend, 'found 1', 'rr')).text).toContain('Solved');
  expect((await friend.choose(await friend.slash('packs'), 'found')).text).toContain(
    'Imported by a former player',
  );
  expect([await keysNaming(world.redis, player.id), await keysNaming(world.redis, 'scores:former')]).toEqual([
    [],
    [],
  ]);
  expect((await ranks(friend)).map(([, user]) => user)).toEqual([friend.id]);
  expect((await player.start(undefined, { mode: 'private' })).text).toContain('**campaign 1**');
});

test('a friend who plays on during the erasure loses no move, and brings no id back', async () => {
  const player = world.player();
  const friend = player.friend();
  await player.play(await player.start('2'), 'u');
  let board = await friend.press(await friend.start(), 'd');
  let [made, isErasing] = [2, true];
  const erasure = forget(player).finally(() => {
    isErasing = false;
  });
  for (; isErasing; made += 2) board = await friend.play(board, 'ud');
  await erasure;
  expect([moves(board), await keysNaming(world.redis, player.id)]).toEqual([made, []]);
});

test('an erasure that a crash cut short is finished at the next start', async () => {
  const player = world.player();
  await win(player, '1', 'rrr');
  await world.redis.sadd('sokoban:{global}:erasures', player.id);
  await world.restart();
  await world.catchUp();
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});

test('where files are forbidden it says where to get the file, and can still erase', async () => {
  const player = world.player(undefined, channel({ forbidsFiles: true }));
  await win(player, '1', 'rrr');
  const question = await player.slash('forget');
  expect([question.text, findButton(question, 'Delete my data').style]).toEqual([
    expect.stringContaining('in a DM'),
    4,
  ]);
  await forget(player);
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});
