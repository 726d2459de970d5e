// What a page of each leaderboard, and of an event's standings, costs in a server of 100,000 players, beside one of 100.
// An argument replaces the 100,000.

import { Redis } from 'ioredis';
import { dayAt, weekStart } from '../src/game/daily/calendar.ts';
import { loadCatalogue } from '../src/game/levels/pack-files.ts';
import { encodeEventWin } from '../src/store/events/event-store.ts';
import { createKeys, DEFAULT_PREFIX, serverScope } from '../src/store/keys.ts';
import { STAR } from '../src/store/scores/points.ts';
import { Player, person } from '../test/support/bot/player.ts';
import { readRows } from '../test/support/bot/results.ts';
import { withBot } from './bot.ts';
import { duration, figure, heading, pinToOneCore, quantile } from './report.ts';
import { size } from './size.ts';

const SIZES = [100, size(Number(process.argv[2] ?? 100_000), 200)];
const ROUNDS = size(300, 1);
const WARM_UP = size(50, 0);
const keys = createKeys(DEFAULT_PREFIX);
const today = dayAt(Date.now(), 'UTC');
const level = loadCatalogue([], console.error).levels[0].id;
const VIEWS = {
  'all time': 'all',
  week: 'week',
  daily: 'daily',
  'one level': `level-${level}`,
  event: 'event',
};

/** Writes the boards as wins would have. Most players tie with thousands of others, as they do near par. */
async function fill(redis, viewer, players) {
  const scope = serverScope(viewer.channel.guild);
  const users = Array.from({ length: players }, (_, at) =>
    at === players >> 1 ? viewer.id : String(10n ** 18n + BigInt(at)),
  );
  const write = (command, key, toFields) => redis.call(command, [key, ...users.flatMap(toFields)]);
  const makeWin = (at) => ({
    stars: 1 + (at % 3),
    moves: 40 + (at % 25),
    pushes: 9,
    hinted: false,
    solve: level,
    isOnTime: true,
  });
  await write('ZADD', keys.ranking(scope), (user, at) => [(1 + (at % 600)) * STAR - at, user]);
  await write('HSET', keys.solvedCounts(scope), (user, at) => [user, 1 + (at % 200)]);
  await write('HSET', keys.names(scope), (user, at) => [user, `Player ${at}`]);
  await write('ZADD', keys.week(scope, weekStart(today)), (user, at) => [1 + (at % 30), user]);
  await write('ZADD', keys.dailyRanking(scope, today), (user, at) => [
    makeWin(at).stars * STAR - makeWin(at).moves,
    user,
  ]);
  await write('HSET', keys.dailyWins(scope, today), (user, at) => [user, JSON.stringify(makeWin(at))]);
  for (const measure of ['moves', 'pushes'])
    await write('ZADD', keys.fewest(scope, level, measure), (user, at) => [-3 - (at % 7), user]);

  await viewer.settled(await viewer.admin('event-start', { pack: 'campaign', days: '1' }));
  const member = (user, at) => encodeEventWin(keys, scope, { user, at, lurd: '' }).argument.member;
  await write('ZADD', keys.eventRanking(scope), (user, at) => [
    (1 + (at % 10)) * STAR - (at % 25),
    member(user, at),
  ]);
  await write('HSET', keys.eventEntrants(scope), (user, at) => [user, member(user, at)]);
}

/** The time that Redis has spent in scripts, by its own count. */
async function scriptMs(redis) {
  const stats = await redis.info('commandstats');
  return [...stats.matchAll(/cmdstat_eval\w*:calls=\d+,usec=(\d+)/g)].reduce(
    (sum, [, usec]) => sum + usec / 1000,
    0,
  );
}

async function turnPage(redis, { viewer, source }, view, page) {
  const id = view === 'event' ? `event-ranks:${page}:${viewer.id}` : `ranks:${page}:${viewer.id}:${view}`;
  const data = { custom_id: `sokoban:${id}`, component_type: 2 };
  const before = await scriptMs(redis);
  const began = performance.now();
  const answer = await viewer.answer(
    viewer.discord.interactions.send({ type: 3, place: viewer.visitor.place, data, source }),
  );
  const whole = performance.now() - began;
  // The viewer's own row comes on top of the ten when it is on another page.
  if (readRows(answer).length < 10) throw new Error(`That is no full page: ${answer.text}`);
  return { whole, inRedis: (await scriptMs(redis)) - before };
}

async function measure(discord, redis) {
  const servers = [];
  for (const players of SIZES) {
    const viewer = new Player(discord, person({ isModerator: true }));
    await fill(redis, viewer, players);
    servers.push({ viewer, players, source: await viewer.slash('leaderboard') });
  }
  for (const [name, view] of Object.entries(VIEWS)) {
    heading(
      `${name}: ${SIZES.map((players) => `${players.toLocaleString('en')} players`).join(', ')} (median of ${ROUNDS})`,
    );
    for (const [where, share] of Object.entries({ first: 0, middle: 0.5, last: 1 })) {
      const samples = [[], []];
      // The two take turns, so that any drift falls on both.
      for (let round = -WARM_UP; round < ROUNDS; round++) {
        for (const [at, server] of servers.entries()) {
          const pages = server.players / (view.startsWith('level') ? 5 : 10);
          const sample = await turnPage(redis, server, view, Math.max(1, pages * share));
          if (round >= 0) samples[at].push(sample);
        }
      }
      for (const [part, label] of Object.entries({ whole: 'press to answer', inRedis: 'inside Redis' })) {
        const [small, large] = samples.map((each) =>
          quantile(
            each.map((sample) => sample[part]),
            0.5,
          ),
        );
        figure(`${where} page, ${label}`, `${duration(small)}, ${duration(large)}`, {
          target: 'at most 2 times',
          isMet: large <= 2 * small,
          beside: `${(large / small).toFixed(2)} times`,
        });
      }
    }
  }
}

pinToOneCore();
await withBot({ levelPaths: [] }, async (discord, socket) => {
  const redis = new Redis({ path: socket });
  await measure(discord, redis).finally(() => redis.disconnect());
});
