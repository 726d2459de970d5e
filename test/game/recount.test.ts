// Whatever players and managers do, every board equals a recount from the stored solutions.
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { directionsOf } from '../../src/engine/lurd.ts';
import { replaySolution } from '../../src/engine/play.ts';
import { readLevel } from '../../src/engine/validate.ts';
import { loadCatalogue } from '../../src/game/pack-files.ts';
import { AlreadyHandled, Refused } from '../../src/game/refusal.ts';
import { Sokoban } from '../../src/game/sokoban.ts';
import { snowflake } from '../../src/playground/stand-in/world.ts';
import { Connection } from '../../src/store/connection.ts';
import { Database } from '../../src/store/database.ts';
import { Keys } from '../../src/store/keys.ts';
import { PrivateServer } from '../../src/store/private-server/private-server.ts';
import { createStore } from '../../src/store/store.ts';
import { xsb } from '../support/boards.ts';
import { dump } from '../support/dump.ts';
import { padded } from '../support/results.ts';
import { scratch } from '../support/scratch.ts';
import { rethrow } from '../support/world.ts';

const RUNS = Number(process.env.RECOUNT_RUNS ?? 30);
const HOUR = 60 * 60_000;
const START = Date.parse('2027-03-05T12:00Z');
const corridor = (floor) => ['#'.repeat(floor + 7), `#@${' '.repeat(floor)}$  .#`, '#'.repeat(floor + 7)];
const lineFor = (rows) => `${'r'.repeat(rows[0].length - 7)}RRR`;
const PACK = [1, 5, 9].map(corridor);
const packs = scratch({ 'p.xsb': xsb(PACK.map((rows) => rows.join('|')).join('||')) });

let server;
let database;
let redis;
beforeAll(async () => {
  server = await PrivateServer.start(scratch(), () => {});
  const listener = { changed: rethrow, damaged: rethrow };
  database = new Database(await Connection.open({ socket: server.socket }, new Keys('sokoban'), listener));
  redis = new Redis({ path: server.socket });
});
afterAll(async () => {
  database.connection.close();
  redis.disconnect();
  await server.stop();
});

/** The rules of docs/playing.md, written a second time. */
function recount(solves, boards) {
  const counted = {};
  const bests = new Map();
  const add = (board, user, amount) => {
    counted[board] = { ...counted[board], [user]: (counted[board]?.[user] ?? 0) + amount };
  };
  const dailies = new Set();
  for (const { level, lurd, players, hinted, par, day, daily } of solves.toSorted((a, b) => a.at - b.at)) {
    expect(replaySolution(readLevel(boards[level].split('\n')).value, directionsOf(lurd))).toBe(lurd);
    const [moves, pushes] = [lurd.length, lurd.replace(/[a-z]/g, '').length];
    const owner = Object.keys(players).find((user) => players[user] >= 0.8 * pushes);
    const earned = !par ? 1 : moves <= 1.1 * par.moves ? 3 : moves <= 1.5 * par.moves ? 2 : 1;
    const stars = owner ? Math.min(earned, hinted ? 2 : 3) : 1;
    const date = daily?.day ?? day;
    const monday = new Date(Date.parse(date) - ((new Date(date).getUTCDay() + 6) % 7) * 24 * HOUR)
      .toISOString()
      .slice(0, 10);

    for (const user of (owner ? [owner] : Object.keys(players).filter((each) => players[each] > 0)).filter(
      Number,
    )) {
      const old = bests.get(user + level) ?? { stars: 0, moves: 0 };
      if (stars > old.stars) add(`week:${monday}`, user, stars - old.stars);
      if (stars > old.stars || (stars === old.stars && moves < old.moves)) {
        add('ranking', user, (stars - old.stars) * 2 ** 32 - (moves - old.moves));
        add('solved-counts', user, old.stars ? 0 : 1);
        bests.set(user + level, { stars, moves });
      }
      if (daily) {
        expect(dailies.has(user + daily.day)).toBe(false);
        dailies.add(user + daily.day);
        if (daily.isOnTime) add(`daily:${daily.day}`, user, stars * 2 ** 32 - moves);
      } else if (owner && !hinted) {
        for (const [measure, count] of Object.entries({ moves, pushes })) {
          const board = `fewest:${level}:${measure}`;
          counted[board] = {
            ...counted[board],
            [user]: Math.max(-count, counted[board]?.[user] ?? -Infinity),
          };
        }
      }
    }
  }
  return counted;
}

async function expectRecount(guild) {
  const prefix = `sokoban:{s:${guild}}:`;
  const stored = await dump(redis, `${prefix}*`);
  const boards = Object.entries(stored).flatMap(([key, { zset, hash }]) => {
    const pairs = key.endsWith('solved-counts')
      ? Object.entries(hash)
      : zset?.flatMap((user, at) => (at % 2 ? [] : [[user, zset[at + 1]]]));
    return pairs
      ? [[key.slice(prefix.length), Object.fromEntries(pairs.map(([user, score]) => [user, Number(score)]))]]
      : [];
  });
  const solves = Object.values(stored[`${prefix}solves`]?.hash ?? {}).map((json) => JSON.parse(json));
  expect(Object.fromEntries(boards)).toEqual(recount(solves, stored[`${prefix}boards`]?.hash));
  return solves;
}

const step = fc.record({
  does: fc.constantFrom(
    ...Array(4).fill(['win', 'daily']).flat(),
    ...[
      'share',
      'share',
      'hint',
      'casual',
      'again',
      'again',
      'redeliver',
      'par',
      'zone',
      'remove',
      'forget',
      'reset',
    ],
  ),
  guild: fc.constantFrom('801', '801', '801', '802'),
  who: fc.integer({ min: 0, max: 2 }),
  level: fc.integer({ min: 0, max: 2 }),
  pairs: fc.integer({ min: 0, max: 4 }),
  hours: fc.constantFrom(0, 0, 1, 7, 30),
});

async function run(steps) {
  await redis.flushall();
  const store = createStore(database);
  const catalogue = loadCatalogue([packs], rethrow);
  const sokoban = new Sokoban(store, catalogue);
  const records = catalogue.findPack('p').levels;
  const USERS = ['7001', '7002', '7003'];
  let at = START;
  let lastWin;

  for (const { does, guild, who, level, pairs, hours } of steps) {
    at += hours * HOUR;
    const [user, friend] = [USERS[who], USERS[(who + 1) % 3]];
    const place = { server: guild, channel: guild, isModerator: true, isManager: true, canShow: () => true };
    const as = (id = user) => ({ ...place, user: id, request: snowflake(), at: ++at });
    const type = (text, actor = as()) => {
      lastWin = () => sokoban.type(actor, text);
      return lastWin();
    };
    const line = padded(lineFor(PACK[level]), pairs);
    const open = async (record = records[level], mode = 'together') => {
      await sokoban.start(as(), { level: record, mode });
      await sokoban.command(as(), 'restart');
    };
    const ACTS = {
      win: () => open().then(() => type(line)),
      casual: () =>
        open(
          {
            ...records[level],
            source: pairs % 2 ? { kind: 'random', difficulty: 'easy' } : { kind: 'server', pack: 'x' },
          },
          'private',
        ).then(() => type(line)),
      share: () =>
        open()
          .then(() => type(line.slice(0, -1)))
          .then(() => type('r', as(friend))),
      async daily() {
        const day = new Date(at - level * 24 * HOUR).toISOString().slice(0, 10);
        const rows = corridor(10 + Math.floor((Date.parse(day) - START) / (24 * HOUR) + 5));
        await store.dailies.deal(day, {
          id: day,
          rows,
          pack: 'daily',
          number: 1,
          par: { moves: lineFor(rows).length, proven: true },
        });
        await sokoban.daily(as(), day, {});
        await type(padded(lineFor(rows), pairs));
      },
      hint: () => store.users.markHinted(user, records[level].id, at),
      again: () =>
        sokoban
          .command(as(), 'undo')
          .then(({ id, revision }) => sokoban.press(as(), { game: id, revision, board: '1' }, 'redo')),
      redeliver: () => lastWin?.(),
      par: () =>
        catalogue.learn(records[level].id, { solution: lineFor(PACK[level]), proven: true, seconds: 1 }),
      zone: () => sokoban.admin.setZone(as(), ['UTC+14', 'UTC-12', 'Europe/Berlin'][level]),
      remove: () => sokoban.admin.removeScores(as(), user),
      forget: () => sokoban.lobby.forget(as()),
      reset: () => sokoban.admin.resetLeaderboard(as()),
    };
    const points = () => redis.zrange(`sokoban:{s:${guild}}:ranking`, 0, -1, 'WITHSCORES');
    const before = await points();
    await Promise.resolve(ACTS[does]()).catch(
      (error) =>
        (error instanceof Refused && error.message !== 'contended') ||
        error instanceof AlreadyHandled ||
        rethrow(error),
    );
    if (does === 'casual') expect(await points()).toEqual(before);
    await expectRecount(guild);
  }
  return [...(await expectRecount('801')), ...(await expectRecount('802'))];
}

test('every board equals a recount from the stored solutions', { timeout: RUNS * 4000 }, async () => {
  const solves = [];
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40, size: 'max' }), async (steps) => {
      solves.push(...(await run(steps)));
    }),
    { seed: 6, numRuns: RUNS },
  );
  // The runs reached every kind of solve.
  const kinds = [
    ({ daily }) => daily?.isOnTime,
    ({ daily }) => daily?.isOnTime === false,
    ({ hinted }) => hinted,
    ({ par }) => !par,
    ({ par, daily }) => par && !daily,
    ({ players }) => Object.keys(players).some((user) => !Number(user)),
  ];
  expect(kinds.map((kind) => solves.some(kind))).not.toContain(false);
});
