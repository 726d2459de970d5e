import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { postsIn } from '../support/bot/contests.ts';
import {
  eventually,
  findButton,
  findMenu,
  isPrivate,
  listLabels,
  moves,
  readGrid,
  readStars,
} from '../support/bot/player.ts';
import { forget, openDaily, ranks, readStats, readTime, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { afterUpgrade, dump, keysNaming, restore } from '../support/redis/dump.ts';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));

/**
 * All that releases of formats 2 and 3 had stored at noon UTC on 22 December 2026, with work under way.
 * They stand for operators' data, so they are never edited or made again: a new kind of key gets a new file.
 */
const FIXTURES = { 2: fixture('format-2.json'), 3: fixture('format-3.json') };
const [ADA, BEN, STRUCK_OFF, LEFT_BEHIND, LEAVING, IMPORTER] = [
  '1001',
  '1002',
  '1003',
  '1004',
  '1006',
  '1007',
];
const NEWCOMER = '1008';
const [HOME, REMOVED, INTERRUPTED] = ['3001', '3002', '3003'];
const DAILY_SOLUTION = 'dRddlUUUluRRdrrdLuUUddlDDldR';

const PACKS = {
  'found.xsb': xsb('########|#@   $.#|########'),
  'mine.xsb': xsb('#########|#@    $.#|#########'),
};
let world;

/** Each group of tests has a Discord of its own, which remembers no other group's posts. */
function useOwnWorld() {
  const own = useWorld({ packs: PACKS });
  beforeAll(() => {
    world = own;
  });
}

const player = (id, channel = '2001', guild = HOME) =>
  world.player({ id, name: `p${id}`, isModerator: id === ADA }, { id: channel, name: 'channel', guild });
const textOf = async (answer) => (await answer).text;

/** Starts the bot an hour after the dump. A dump has no expiries, so Redis's own clock takes nothing away. */
async function open(dumped) {
  await world.stop();
  await restore(world.redis, dumped);
  world.setClock('2026-12-22T13:00Z');
  world.discord.gateway.join(HOME);
  await world.restart();
  await world.catchUp();
  return [player(ADA), player(BEN)];
}

async function later(time) {
  world.setClock(time);
  await world.catchUp();
}

describe.each([2, 3])('format %i', (version) => {
  useOwnWorld();
  const dumped = FIXTURES[version];
  const opened = () => open(dumped);

  test('a start changes nothing of those who have no work pending', async () => {
    await opened();
    const isSettled = ([key, entry]) =>
      !key.includes('{global}') &&
      // The solo games of these channels move to their owners' seats.
      !/:channel:200[56]$/.test(key) &&
      !new RegExp(`\\b(${LEAVING}|${IMPORTER})\\b`).test(key + JSON.stringify(entry));
    const settled = Object.entries(dumped).filter(isSettled);
    expect(settled.length).toBeGreaterThan(150);
    expect(await dump(world.redis)).toMatchObject(afterUpgrade(Object.fromEntries(settled)));
  });

  describe('games', () => {
    test('redo by an old button, undo through a restart, and are won', async () => {
      const [ada, ben] = await opened();
      expect(moves(await ben.forge('sokoban:redo:lPPqD-AmGsnk:12'))).toBe(6);
      let board = await ada.press(await ada.start(), 'redo');
      expect(await textOf(ada.slash('export'))).toContain('\nDuLLrUU\n');

      const counts = [];
      while (!findButton(board, 'undo').disabled) {
        board = await ada.press(board, 'undo');
        counts.push(moves(board));
      }
      expect(counts).toEqual([6, 5, 4, 3, 2, 1, 0, 2, 1, 0]);
      while (!findButton(board, 'redo').disabled) board = await ada.press(board, 'redo');
      expect((await ada.play(board, 'drr')).text).toContain('Solved in 10 moves');
    });

    test('come back from the shelf', async () => {
      const [ada] = await opened();
      const board = await ada.start('3', { mode: 'together' });
      expect([moves(board), readGrid(board)]).toEqual([2, expect.stringContaining('# @$#')]);
      expect((await ada.play(board, 'urddldrr')).text).toContain('Solved in 10 moves');
    });

    test('go on in private, and in a direct message', async () => {
      const [, ben] = await opened();
      const won = await ben.slash('move', { moves: 'rdll' });
      expect([isPrivate(won), won.text]).toEqual([true, expect.stringContaining('Solved in 6 moves')]);

      const alone = ben.in({ id: '2100', name: 'direct' });
      expect(await textOf(alone.start())).toMatch(/campaign 5.*\n2 moves/s);
      expect(await readStats(alone)).toContain('★ 7 · 3 levels · 23 moves');
    });

    test('credit no one for the moves of an erased player', async () => {
      await opened();
      expect(await textOf(player(BEN, '2007').slash('move', { moves: 'dll' }))).toContain(
        `★★★ Solved in 6 moves\nWell done, p${BEN}!`,
      );
    });

    test('keep their hint, and its price', async () => {
      await opened();
      const ben = player(BEN, '2006');
      expect(await textOf(ben.start())).toMatch(/p1002's board.*💡 Push \*\*B2\*\*/s);
      expect(
        readStars(await win(ben.in({ id: '2101', name: 'direct' }), '4', 'LuldrrRurD', 'together')),
      ).toBe('★★☆');
    });

    test('of generated levels go on, and the stock is dealt', async () => {
      await opened();
      const won = await player(ADA, '2005').slash('move', { moves: 'rddlUUrurrdLulDlddrUUUUlDuuRRR' });
      expect(won.text).toMatch(/random easy 7.*Solved in 32 moves.*Perfect/s);
      const dealt = await player(NEWCOMER, '2500').slowly('random', { difficulty: 'expert' });
      expect(dealt.text).toMatch(/random expert 789870806.*★★★ in 96/s);
    });
  });

  describe('scores', () => {
    test('stand on every board', async () => {
      const [ada, ben] = await opened();
      expect(await ranks(ada)).toEqual([
        [1, ADA, '★ 11 · 63 moves'],
        [2, BEN, '★ 1 · 7 moves'],
      ]);
      expect(await ranks(ada, { view: 'week' })).toEqual([
        [1, ADA, '★ +11'],
        [2, BEN, '★ +1'],
      ]);
      expect(await ranks(ada, { level: '1' })).toEqual([
        [1, ADA, '5 moves'],
        [2, BEN, '7 moves'],
        [1, BEN, '2 pushes'],
        [1, ADA, '2 pushes'],
      ]);
      expect(await readStats(ada)).toMatch(/Rank 1 of 2 · 6 records.*Campaign: 2 of 200 solved · ★ 4/s);
      expect(await textOf(win(ben, '1', 'rrr'))).toContain('New server record: 3 moves (was 5)');
      expect((await ranks(ada))[1]).toEqual([2, BEN, '★ 3 · 3 moves']);
    });

    test('that a manager removed are not won back by a redo', async () => {
      const [ada] = await opened();
      const ben = player(BEN, '2003');
      expect(moves(await ben.forge('sokoban:undo:V1aPaJP8dyrb:1'))).toBe(0);
      expect(await textOf(ben.press(await ben.start(), 'redo'))).toContain('Solved in 3 moves');
      expect((await ranks(ada)).map(([, user]) => user)).not.toContain(STRUCK_OFF);
    });
  });

  test('dailies keep their levels, first wins and streaks', async () => {
    const [ada, ben] = await opened();
    expect(await textOf(openDaily(ada))).toContain('first win counts: ★★★ 28 moves');
    expect(await readStats(ada)).toContain('Daily streak: 2 days · best 2');

    await openDaily(ben);
    expect(await textOf(ben.slash('move', { moves: DAILY_SOLUTION }))).toContain(
      'Streak: 1 day · Server: 2 days',
    );
    expect((await ranks(ada, { view: 'daily' })).map(([, user]) => user).sort()).toEqual([ADA, BEN]);
    expect(await textOf(openDaily(ben, '2026-12-21'))).toContain('★★★ in 20');
  });

  test('packs keep their levels, faults, pars and progress', async () => {
    const [ada, ben] = await opened();
    expect(listLabels(findMenu(await ada.slash('packs')))).toEqual(['odds', 'Ada']);
    expect(await textOf(ben.slash('levels', { pack: 'odds' }))).toContain('1 of 2 solved · ★ 3 of 6');
    expect(await textOf(ben.start('odds 2'))).toContain('it has no solution');
    expect(await textOf(win(ben, 'odds 3', 'rr'))).toMatch(/Long\n-# by Ada.*Perfect/s);
    expect(await textOf(win(ben, 'Ada 1', 'rr'))).toMatch(/My first.*Perfect/s);
    // This bot searches for no par, so this one is the stored one.
    expect(await textOf(ben.start('found 1', { mode: 'private' }))).toContain('★★★ in 4');
  });

  test('a draft keeps its verdict and its history, and can be published', async () => {
    const [ada] = await opened();
    const editor = await ada.slash('create');
    expect(editor.text).toMatch(/6×4.*Solvable in 2 moves\n?$/s);
    await ada.fill(editor, 'Publish', { title: 'My second' });
    await ada.start('Ada 2', { mode: 'private' });
    expect(await textOf(ada.slash('export'))).toContain(xsb('######|#@$ .#|#    #|######'));

    const undone = await ada.settled(await ada.press(ada.see(editor), 'undo'));
    expect(undone.text).toContain('6×3');
    expect(await textOf(ada.press(undone, 'undo'))).toContain('9×6');
  });

  test('a challenge can be taken up by its old button', async () => {
    await opened();
    const newcomer = player(NEWCOMER, '2002');
    expect(await textOf(newcomer.forge('sokoban:beat:7d1ea67b4289d8191603'))).toContain(
      `Beat <@${ADA}>: 5 moves, 2 pushes`,
    );
    expect(await textOf(newcomer.slash('move', { moves: 'rrr' }))).toContain('You beat 5 moves, 2 pushes!');
  });

  test("a player's and a server's settings hold", async () => {
    const [ada, ben] = await opened();
    expect(await textOf(ben.slash('settings'))).toContain('Board: emoji · Theme: night');
    expect(await textOf(ben.import('more.xsb', xsb('#####|#@$.#|#####')))).toContain(
      'only moderators can add levels',
    );
    // Midnight in Berlin.
    expect(readTime(await ada.slash('leaderboard', { view: 'daily' }))).toBe('2026-12-22T23:00Z');
  });

  describe('pending work', () => {
    test('an undelivered win reaches its player', async () => {
      await opened();
      expect(await readStats(player(IMPORTER))).toContain('Campaign: 1 of 200 solved · ★ 3');
      expect(await world.redis.keys('*:outbox')).toEqual([]);
    });

    test('an erasure is finished', async () => {
      expect(dumped['sokoban:{global}:erasures']).toEqual({ set: [LEAVING] });
      await opened();
      expect(await keysNaming(world.redis, LEAVING)).toEqual([]);
    });

    test('an import shows as cut short once its lease has run out', async () => {
      await opened();
      const importer = player(IMPORTER, '2300', INTERRUPTED);
      const report = async () => textOf(importer.press(await importer.slash('packs'), 'Your last import'));
      expect(await report()).toContain('Importing **slow.txt**');
      expect(await world.redis.pexpire(`sokoban:{s:${INTERRUPTED}}:import-lease`, 0)).toBe(1);
      expect(await report()).toContain('cut short');
    });

    test('midnight brings the next daily post alone, and lets out the stored solution', async () => {
      const [ada] = await opened();
      const solved = await openDaily(ada);
      const posts = () =>
        ada.visitor.messages().filter(({ cause, text }) => !cause.id && text.includes('2026-12'));
      await later('2026-12-22T22:58Z');
      expect(posts()).toEqual([]);
      await later('2026-12-22T23:01Z');
      expect(posts().map(({ text }) => text)).toEqual([
        expect.stringMatching(/Daily puzzle 2026-12-23.*p1001 · ★★★ 28 moves.*Server streak: 2 days/s),
      ]);
      expect(await textOf(ada.more(solved, 'My solution'))).toContain(DAILY_SOLUTION);
    });

    test('a server that removed the bot is erased after its 30 days', async () => {
      await opened();
      await later('2027-01-21T10:00Z');
      expect(await ranks(player(LEFT_BEHIND, '2200', REMOVED))).toHaveLength(1);
      await later('2027-01-21T13:00Z');
      expect(await keysNaming(world.redis, REMOVED)).toEqual([]);
    });
  });
});

describe('format 3', () => {
  useOwnWorld();

  test("keeps a member's level with its best solution, its hints and its challenge", async () => {
    await open(FIXTURES[3]);
    const newcomer = player(NEWCOMER, '2400', '3004');
    const board = await newcomer.forge('sokoban:beat:ce887da6ac08a67b8860');
    expect(board.text).toMatch(/local 1.*by Grace.*★★★ in 3.*Beat .*: 3 moves/s);
    expect((await newcomer.hint(board)).text).toContain('💡 Push');
  });
});

describe('format 4', () => {
  useOwnWorld();
  const dumped = fixture('format-4.json');

  test("keeps own boards, hints and their price, names and the server's default mode", async () => {
    const [ada, ben] = await open(dumped);
    expect(await dump(world.redis, '*{[su]:*')).toEqual({
      ...Object.fromEntries(Object.entries(dumped).filter(([key]) => !key.includes('{global}'))),
      [`sokoban:{u:${ADA}}:bests`]: expect.anything(),
    });
    expect(await ranks(player(NEWCOMER))).toEqual([[1, 'Ada', '★ 1 · 3 moves']]);
    expect(await textOf(ada.start())).toMatch(/campaign 2.*p1001's board.*Push \*\*A\*\* left ×2/s);
    expect(moves(await ada.start('3'))).toBe(2);
    expect(await textOf(win(ben, '1', 'rrr'))).toContain('Solution seen');
    expect(await textOf(player(NEWCOMER).start('4'))).toContain("p1008's board");
    // The bot tried to shrink the boards' older messages, which this Discord never had.
    await world.idle();
    expect(new Set(world.faults.splice(0))).toEqual(new Set(['refused with 10008: Unknown Message']));
  });
});

describe('format 5', () => {
  useOwnWorld();
  const dumped = fixture('format-5.json');

  test('keeps personal bests, a review, the zoom and the report on imported solutions', async () => {
    const [ada] = await open(dumped);
    expect(await dump(world.redis, '*{[su]:*')).toEqual(
      Object.fromEntries(Object.entries(dumped).filter(([key]) => !key.includes('{global}'))),
    );
    const { id } = JSON.parse(dumped[`sokoban:{s:${HOME}}:review:${ADA}`].string);
    expect(await textOf(ada.forge(`sokoban:review-better:${id}:0b0`))).toContain('saves 2 moves');
    expect(await textOf(ada.press(await ada.slash('packs'), 'Your last import'))).toContain(
      '1 new personal best',
    );
    expect(await textOf(ada.slash('move', { moves: 'l' }))).toContain('earns no points');
    const elsewhere = player(ADA, '2002');
    expect(await textOf(elsewhere.start('1'))).toContain('best: 5 moves, 2 pushes');
    expect(await textOf(elsewhere.start('ours 1'))).toContain('best: 3 moves, 3 pushes');
  });
});

/** The messages that a dump names were on another Discord. */
async function forgiveUnknownMessages() {
  await world.idle();
  expect(world.faults.splice(0).filter((fault) => !fault.includes('10008'))).toEqual([]);
}

/** The stand-in stamps requests with the real time, by which the dump's race must have begun five minutes ago. */
const withRecentStamps = (dumped) =>
  JSON.parse(JSON.stringify(dumped).replace(/(?<=stampedAt\\":)\d+/g, String(Date.now() - 5 * 60_000)));

describe('format 6', () => {
  useOwnWorld();

  test('keeps a running race, a running event, the last winner of its role, and what was posted and shared', async () => {
    const [ada, ben] = await open(withRecentStamps(fixture('format-6.json')));
    world.discord.roles.pick(HOME, '4001');
    world.discord.roles.change(HOME, ADA, '4001', true);
    expect(await textOf(ada.forge('sokoban:share:2026-12-22'))).toContain('already shared');
    expect(await textOf(ben.slash('move', { moves: 'ulullDrrrdddllddrUluUUdlluRuurrdLDDD' }))).toContain(
      'You finished',
    );
    await eventually(async () => expect(await readStats(ada)).toContain('1 race won'));
    expect(await readStats(ben)).toContain('1 race won');

    await ben.start('ours 2');
    expect(await textOf(ben.slash('move', { moves: 'r' }))).toContain('2 of 2 solved');
    expect(postsIn(ada)).toEqual([]);
    await ada.admin('daily-channel', { off: 'true' });
    await later('2026-12-23T13:00Z');
    expect(postsIn(ada).map(({ text }) => text)).toEqual([
      expect.stringMatching(/Cup.*p1002 · 2\/2 · 7 moves/s),
    ]);
    expect([ada, ben].map(({ person }) => world.discord.roles.heldBy(HOME, person))).toEqual([[], ['4001']]);
    await forgiveUnknownMessages();
  });
});

describe('the upgrade from format 5', () => {
  useOwnWorld();
  const withPost = (hash, due) => ({
    ...FIXTURES[3],
    [`sokoban:{s:${HOME}}:daily-post`]: { hash: { day: '2026-12-21', channel: '2001', ...hash } },
    'sokoban:{global}:due-posts': { zset: [`s:${HOME}`, String(Date.parse(due))] },
  });

  test('keeps why the daily post failed', async () => {
    const [ada] = await open(withPost({ problem: 'no-permission' }, '2026-12-22T13:30Z'));
    expect(await textOf(ada.admin('show'))).toContain('I need View Channel');
    expect(await world.redis.keys('*:daily-post')).toEqual([]);
  });

  test('finishes a post that was begun, and looks for it first', async () => {
    const ada = player(ADA);
    const begun = withPost({ begun: '2026-12-22 2001', 'begun-at': '1' }, '2026-12-22T12:00Z');
    await open(begun);
    await open(begun);
    expect(postsIn(ada)).toHaveLength(1);
  });
});

describe('the upgrade from format 4', () => {
  useOwnWorld();
  const isNew = (key) => /:(?:bests|local-bests:\d+|review:\d+)$/.test(key);
  const older = {
    ...Object.fromEntries(Object.entries(fixture('format-5.json')).filter(([key]) => !isNew(key))),
    'sokoban:{global}:format': { string: '4' },
  };

  test("fills the bests from the solves, and from the games of members' levels even past a restart", async () => {
    await open(older);
    const ada = player(ADA, '2002');
    expect(await textOf(ada.start('1'))).toContain('best: 5 moves, 2 pushes');
    expect(await textOf(ada.start('ours 1'))).toContain('best: 3 moves, 3 pushes');
    expect(await textOf(ada.settled(await ada.slash('review', { level: 'ours 1' })))).toContain(
      'no solution is shorter',
    );
  });

  test("keeps the moves of a member's level whose game is gone", async () => {
    await open(
      Object.fromEntries(Object.entries(older).filter(([key]) => !/:(?:game|channel|shelf):/.test(key))),
    );
    expect(await textOf(player(ADA).start('ours 1'))).toMatch(/best: 3 moves$/m);
  });
});

describe('the upgrade from format 2', () => {
  useOwnWorld();

  test("fills the personal bests from the release's solves", async () => {
    await open(FIXTURES[2]);
    expect(await textOf(player(ADA, '2900', '3900').start('1'))).toContain('best: 5 moves, 2 pushes');
  });

  test('rates a solve that was left at one star', async () => {
    const { [`sokoban:{s:${HOME}}:unrated`]: unrated, ...dumped } = FIXTURES[2];
    const found = JSON.stringify({ solution: 'rrrrR', proven: true, seconds: 1 });
    const [ada] = await open({
      ...dumped,
      'sokoban:{global}:findings': { hash: { [unrated.set[0]]: found } },
    });
    expect((await ranks(ada))[0]).toEqual([1, ADA, '★ 13 · 63 moves']);
  });

  test("moves the solutions of members' levels to their packs, and takes names out of their challenges", async () => {
    const dumped = structuredClone(FIXTURES[3]);
    const [[packKey, pack], [challengeKey, challenge]] = ['pack:', 'challenge:'].map((kind) =>
      Object.entries(dumped).find(([key]) => key.includes(`{s:3004}:${kind}`)),
    );
    const level = { ...JSON.parse(challenge.hash.level), pack: 'local', author: 'Grace' };
    challenge.hash.level = JSON.stringify(level);
    dumped['sokoban:{global}:findings'].hash[level.id] = pack.hash[`finding:${level.id}`];
    delete pack.hash[`finding:${level.id}`];
    await open({ ...dumped, 'sokoban:{global}:format': { string: '2' } });

    const upgraded = await dump(world.redis);
    expect(upgraded['sokoban:{global}:findings']).toEqual(FIXTURES[3]['sokoban:{global}:findings']);
    expect(upgraded[challengeKey]).toEqual(FIXTURES[3][challengeKey]);
    expect(JSON.parse(upgraded[packKey].hash[`finding:${level.id}`]).solution).toBe('RRR');
  });

  test.each([
    ['a key of the wrong type', 'channel:2999', { string: 'damaged' }],
    ['a record of the wrong shape', 'pack:damaged', { hash: { 'levels:1': '[null]' } }],
  ])('passes over %s', async (_, name, entry) => {
    const [ada] = await open({ ...FIXTURES[2], [`sokoban:{s:${HOME}}:${name}`]: entry });
    expect([await ranks(ada), world.warnings.splice(0)]).toEqual([
      [expect.arrayContaining([ADA]), expect.arrayContaining([BEN])],
      [expect.stringContaining('damaged record')],
    ]);
  });
});

describe('every user can be erased', () => {
  useOwnWorld();

  const files = readdirSync(new URL('fixtures', import.meta.url));
  test.each(files)('from %s', async (name) => {
    const dumped = fixture(name);
    const users = [...new Set(Object.keys(dumped).flatMap((key) => /\{u:(\d+)\}/.exec(key)?.[1] ?? []))];
    expect(users.length).toBeGreaterThan(0);
    await open(dumped);
    await Promise.all(users.map((id) => forget(player(id))));
    for (const id of users) expect(await keysNaming(world.redis, id)).toEqual([]);
    await eventually(async () =>
      expect((await world.redis.zrange('sokoban:{global}:due-posts', 0, -1)).join()).not.toContain('race'),
    );
    await forgiveUnknownMessages();
  });
});
