import { describe, expect, test } from 'vitest';
import { generate } from '../../src/engine/generate.ts';
import { channel, findButton, isPrivate, moves } from '../support/bot/player.ts';
import {
  exportLevel,
  manager,
  openDaily,
  padded,
  ranks,
  readStats,
  readTime,
  solveOpenLevel,
  winDaily,
} from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const dayOf = ({ text }) => /daily (\d{4}-\d\d-\d\d)/.exec(text)[1];
const streaksOf = ({ text }) => /Streak: (\d+) days? · Server: (\d+)/.exec(text)?.slice(1).map(Number);
const ownStreak = async (player) =>
  /Daily streak: (\d+) days? · best (\d+)/
    .exec(await readStats(player))
    .slice(1)
    .map(Number);

/** The stars and the number of levels on the all-time leaderboard, such as `★ 6 · 2 levels`. */
async function totals(player) {
  const { text } = await player.slash('leaderboard');
  return /(★ \d+).*solved (\d+ levels?)/s.exec(text).slice(1).join(' · ');
}

async function dayAt(player, time) {
  world.setClock(time);
  return dayOf(await openDaily(player));
}

async function inZone(zone) {
  const player = manager(world);
  await player.admin('timezone', { zone });
  return player;
}

async function winAt(player, time) {
  world.setClock(time);
  return winDaily(player);
}

describe('the puzzle', () => {
  test('is the same in every server, private, and easy on Monday and hard by Friday', async () => {
    world.setClock('2027-03-07T12:00Z');
    const [one, other] = [world.player(), world.player(undefined, channel({ guild: undefined }))];
    const seen = [];
    for (const date of ['2027-03-01', '2027-03-03', '2027-03-05']) {
      const board = await openDaily(one, date);
      await openDaily(other, date);
      expect([isPrivate(board), await exportLevel(other)]).toEqual([true, await exportLevel(one)]);
      seen.push(board.text.split('\n')[0]);
    }
    expect(seen).toEqual([
      '**daily 2027-03-01** · Easy',
      '**daily 2027-03-03** · Medium',
      '**daily 2027-03-05** · Hard',
    ]);
  });

  test('has no style before March 2027, and then the style of its turn', async () => {
    world.setClock('2027-03-07T12:00Z');
    const player = world.player();
    for (const [date, style] of [['2027-02-23'], ['2027-03-07', 'goal-room']]) {
      await openDaily(player, date);
      expect(await exportLevel(player)).toEqual(generate('easy', `daily ${date}`, { style }).level);
    }
  });

  test('is the one that was stored, whatever the generator would make now', async () => {
    world.setClock('2027-05-03T12:00Z');
    const stored = { id: 'stored', rows: ['#####', '#@$.#', '#####'], pack: 'daily', number: 20270503 };
    await world.redis.hset('sokoban:{global}:dailies', '2027-05-03', JSON.stringify(stored));
    const player = world.player();
    await openDaily(player);
    expect((await exportLevel(player)).width).toBe(5);
  });

  test('stays private however it is asked for', async () => {
    world.setClock('2027-03-01T12:00Z');
    const player = world.player();
    expect(isPrivate(await player.start('daily 2027-03-01', { mode: 'together' }))).toBe(true);
    const [, id] = /^sokoban:\w+:([\w-]+)/.exec(findButton(await player.start(), 'u').custom_id);
    expect(isPrivate(await player.start(`saved ${id}`, { mode: 'solo' }))).toBe(true);
    expect(player.friend().visitor.messages()).toEqual([]);
  });

  test.each([
    ['tomorrow', 'It is still 2027-03-01 here, so the 2027-03-02 puzzle opens'],
    ['2027-03-02', 'the 2027-03-02 puzzle opens'],
    ['01/03/2027', 'is not a date like `2027-03-01`'],
    ['2027-02-30', 'is not a date'],
    ['1999-01-01', 'Daily puzzles start on 2020-01-01'],
  ])('of %j is refused', async (date, reason) => {
    world.setClock('2027-03-01T12:00Z');
    const refusal = await world.player().slash('daily', { date });
    expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining(reason)]);
  });

  test('answers to its everyday names', async () => {
    world.setClock('2027-03-02T12:00Z');
    const player = world.player();
    for (const [level, day] of Object.entries({ Daily: '2027-03-02', 'daily yesterday': '2027-03-01' }))
      expect(dayOf(await player.slowly('start', { level }))).toBe(day);
    for (const level of ['yesterday', '2027-03-01', 'daily 2027/3/1'])
      expect((await player.slash('leaderboard', { level })).text).toContain('Daily puzzle 2027-03-01');
  });

  test('dates are suggested with their stars', async () => {
    const player = world.player();
    await winAt(player, '2027-03-02T12:00Z');
    const { data } = await player.visitor.suggest('sokoban daily', { date: '' }, 'date').acknowledged;
    expect(data.choices.slice(0, 3).map(({ name }) => name)).toEqual([
      '2027-03-02 · today · Medium · ★★★',
      '2027-03-01 · yesterday · Easy',
      '2027-02-28 · Hard',
    ]);
  });
});

describe('a win', () => {
  test('ranks only if it is the first, in whatever channel or way it is won again', async () => {
    world.setClock('2027-03-01T12:00Z');
    const slow = world.player();
    const [quick, twin] = [slow.friend(), slow.friend()];
    const first = await winDaily(slow, { pairs: 30 });
    const solution = await solveOpenLevel(slow);
    await winDaily(quick);
    await winDaily(twin);
    const standing = async () => Promise.all(['daily', 'all', 'week'].map((view) => ranks(slow, { view })));
    const before = await standing();
    expect(before[0].map(([rank]) => rank)).toEqual([1, 1, 3]);
    expect(before[0][2]).toEqual([3, slow.id, `★☆☆ ${solution.length + 60} moves 🎯`]);

    const replayed = await slow.press(first, 'Try again');
    expect([replayed.text, findButton(replayed, 'Share').label]).toEqual([
      expect.stringContaining('first win counts: ★☆☆'),
      'Share',
    ]);
    await slow.press(replayed, 'undo');
    await slow.slash('undo');
    expect((await slow.slash('move', { moves: solution })).text).toContain('Your first win counts');
    const elsewhere = slow.in(channel({ guild: slow.channel.guild }));
    expect((await openDaily(elsewhere)).text).toContain(
      `first win counts: ★☆☆ ${solution.length + 60} moves`,
    );
    await elsewhere.slash('move', { moves: solution });
    expect(await standing()).toEqual(before);
  });

  test('in two channels at once is stored once', async () => {
    world.setClock('2027-03-01T12:00Z');
    const here = world.player();
    const there = here.in(channel({ guild: here.channel.guild }));
    await Promise.all([openDaily(here), openDaily(there)]);
    const solution = await solveOpenLevel(here);
    const wins = await Promise.all(
      [here, there].map((player, at) => player.slash('move', { moves: padded(solution, at) })),
    );
    expect(wins.filter(streaksOf)).toHaveLength(1);
    expect(await world.redis.hlen(`sokoban:{s:${here.channel.guild}}:solves`)).toBe(1);
  });

  test('offers a card that spoils nothing, and holds the replay and the moves back until the day ends', async () => {
    const player = await inZone('Asia/Tokyo');
    const won = await winAt(player, '2027-03-01T14:00Z');
    const solution = await solveOpenLevel(player);
    const result = `★★★ ${solution.length} moves 🎯 · par ${solution.length}`;

    const shared = await player.press(won, 'Share');
    expect([isPrivate(shared), shared.text, shared.attachments]).toEqual([
      false,
      `### Sokoban daily 2027-03-01\n**${player.name}**\n${result}\n${'🟩'.repeat(10)}\n-# 🎯 No undo or restart`,
      [],
    ]);
    const theirs = await player.friend().press(shared, 'Play');
    expect([isPrivate(theirs), dayOf(theirs), moves(theirs)]).toEqual([true, '2027-03-01', 0]);

    const mySolution = () => player.forge('sokoban:solution:2027-03-01');
    for (const held of [await player.slash('export'), await mySolution()])
      expect([held.text.includes(solution), readTime(held)]).toEqual([false, '2027-03-01T15:00Z']);
    // A replay that is asked for later is drawn later, so by then the daily's would have come.
    const other = world.player(undefined, channel({ guild: player.channel.guild }));
    await other.replayOn(await other.play(await other.start('1'), 'rrr'));
    expect(player.see(won).attachments[0].filename).toBe('board.png');

    world.setClock('2027-03-01T15:00Z');
    expect((await player.slash('export')).text).toContain(solution);
    const released = await player.replayOn(await mySolution());
    expect([isPrivate(released), released.text]).toEqual([true, expect.stringContaining(solution)]);
  });

  test('with a hint earns two stars, and says so', async () => {
    world.setClock('2027-03-01T12:00Z');
    const player = world.player();
    await player.hint(await openDaily(player));
    await winDaily(player);
    expect((await ranks(player, { view: 'daily' }))[0][2]).toMatch(/^★★☆ \d+ moves 💡 🎯$/u);
  });
});

describe('the clock', () => {
  test("turns the day at midnight in the server's zone, which is UTC until set", async () => {
    const [utc, tokyo] = [world.player(), await inZone('Tokyo')];
    expect([await dayAt(utc, '2027-03-01T23:59:50Z'), await dayAt(utc, '2027-03-02T00:00Z')]).toEqual([
      '2027-03-01',
      '2027-03-02',
    ]);
    expect([await dayAt(tokyo, '2027-03-01T14:59:50Z'), await dayAt(tokyo, '2027-03-01T15:00Z')]).toEqual([
      '2027-03-01',
      '2027-03-02',
    ]);
  });

  test.each([
    ['23', '2027-03-14', '2027-03-14T05:00Z', '2027-03-15T04:00Z'],
    ['25', '2027-11-07', '2027-11-07T04:00Z', '2027-11-08T05:00Z'],
  ])('has one puzzle for a day of %s hours, and a streak runs through it', async (_, day, start, end) => {
    const player = await inZone('America/New_York');
    const before = (time) => Date.parse(time) - 20_000;
    expect(dayOf(await winAt(player, before(start))) < day).toBe(true);
    expect(await dayAt(player, start)).toBe(day);
    expect(readTime(await player.slash('leaderboard', { view: 'daily' }))).toBe(end);
    expect(dayOf(await winAt(player, before(end)))).toBe(day);
    expect(streaksOf(await winAt(player, end))).toEqual([3, 3]);
  });

  test('follows a changed zone at once, and no day counts twice', async () => {
    const player = manager(world);
    await winAt(player, '2027-03-01T20:00Z');
    expect((await player.admin('timezone', { zone: 'Pacific/Auckland' })).text).toContain(
      'Today is 2027-03-02',
    );
    expect(streaksOf(await winDaily(player))).toEqual([2, 2]);

    await player.admin('timezone', { zone: 'America/Los_Angeles' });
    const again = await winDaily(player);
    expect([dayOf(await openDaily(player)), streaksOf(again)]).toEqual(['2027-03-01', undefined]);
    expect((await winAt(player, '2027-03-02T09:00Z')).text).toContain('Your first win counts');
    expect([await ownStreak(player), await totals(player)]).toEqual([
      [2, 2],
      expect.stringContaining('★ 6 · 2 levels'),
    ]);
  });

  test("ends a streak at a missed day, which the server's outlives if someone else played", async () => {
    const player = world.player();
    await winAt(player, '2027-03-01T12:00Z');
    await winAt(player, '2027-03-02T12:00Z');
    await winAt(player.friend(), '2027-03-03T12:00Z');
    expect(await ownStreak(player)).toEqual([2, 2]);
    world.setClock('2027-03-04T00:00Z');
    expect(await ownStreak(player)).toEqual([0, 2]);

    const late = await winDaily(player, { date: 'yesterday' });
    expect([streaksOf(late), late.text]).toEqual([undefined, expect.stringContaining('but no streak')]);
    expect(await ranks(player, { level: 'daily 2027-03-03' })).toHaveLength(1);
    expect(streaksOf(await winDaily(player))).toEqual([1, 4]);
    expect(await totals(player)).toContain('★ 12 · 4 levels');
    expect(streaksOf(await winAt(player, '2027-03-06T12:00Z'))).toEqual([1, 1]);
  });

  test.each([
    ['after it', '2027-03-02T00:05Z', [1, 1], 1],
    ['two days later', '2027-03-03T00:05Z', undefined, 0],
  ])('a puzzle begun before midnight and won %s', async (_, time, streaks, listed) => {
    world.setClock('2027-03-01T23:58Z');
    const player = world.player();
    await openDaily(player);
    const solution = await solveOpenLevel(player);
    await player.slash('move', { moves: solution.slice(0, 3) });

    world.setClock(time);
    // The new day's puzzle takes the seat, and the old one is kept.
    expect(moves(await openDaily(player))).toBe(0);
    expect(moves(await openDaily(player, '2027-03-01'))).toBe(3);
    expect(streaksOf(await player.slash('move', { moves: solution.slice(3) }))).toEqual(streaks);
    expect(await ranks(player, { level: 'daily 2027-03-01' })).toHaveLength(listed);
    expect(await ranks(player, { view: 'daily' })).toEqual([]);
  });

  test('a puzzle that was only looked at before midnight counts, in any channel', async () => {
    world.setClock('2027-03-01T23:50Z');
    const player = world.player();
    const board = await openDaily(player);
    world.setClock('2027-03-02T00:05Z');
    await openDaily(player);
    expect(findButton(await player.press(board, 'u'), 'Resume')).toBeDefined();
    expect(
      streaksOf(await winDaily(player.in(channel({ guild: player.channel.guild })), { date: 'yesterday' })),
    ).toEqual([1, 1]);
  });

  test("last week's puzzles add nothing to this week", async () => {
    world.setClock('2027-03-08T12:00Z');
    const player = world.player();
    await winDaily(player, { date: '2027-03-02' });
    await winDaily(player);
    expect([(await ranks(player))[0][2], (await ranks(player, { view: 'week' }))[0][2]]).toEqual([
      expect.stringContaining('★ 6'),
      '★ +3',
    ]);
  });

  test('a puzzle over a week old earns no points', async () => {
    world.setClock('2027-03-09T12:00Z');
    const player = world.player();
    expect((await winDaily(player, { date: '2027-03-01' })).text).toContain('Practice only');
    expect(await ranks(player)).toEqual([]);
    await winDaily(player, { date: '2027-03-02' });
    expect(await ranks(player)).toHaveLength(1);
  });
});
