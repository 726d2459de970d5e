import { afterEach, expect, test, vi } from 'vitest';
import { changeBoardStyle, loadGameExport, pressMove } from '../../src/game/play/actions.ts';
import { startGame } from '../../src/game/play/start.ts';
import { loadLeaderboard } from '../../src/game/scores/leaderboards.ts';
import { rateUnratedSolves } from '../../src/game/scores/rating.ts';
import { snowflake } from '../../src/playground/stand-in/world.ts';
import { UserStore } from '../../src/store/accounts/user-store.ts';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { GameStore } from '../../src/store/games/game-store.ts';
import { Database } from '../../src/store/redis/database.ts';
import { ScoreStore } from '../../src/store/scores/score-store.ts';
import { xsb } from '../support/boards.ts';
import { newPlace, pressOn, useGameLayer } from '../support/bot/game-layer.ts';
import { eventually } from '../support/bot/player.ts';
import { rethrow } from '../support/bot/world.ts';
import { scratch } from '../support/scratch.ts';

const startProcess = useGameLayer();
afterEach(() => vi.restoreAllMocks());

async function play({ as }, place, user, level, lurd) {
  let { view } = await startGame(as(user, place), { level });
  for (const step of lurd) view = await pressMove(as(user, place), pressOn(view), step);
  return view;
}

test('two processes with presses on one revision make one move', async () => {
  const [one, two] = [await startProcess(), await startProcess()];
  for (let round = 0; round < 20; round++) {
    const place = newPlace();
    const view = await play(one, place, '1', '2', '');
    const views = await Promise.all([
      pressMove(one.as('1', place), pressOn(view), 'u'),
      pressMove(two.as('2', place), pressOn(view), 'd'),
    ]);
    expect(views[0].play).toEqual(views[1].play);
    expect((await loadGameExport(one.as('1', place))).lurd).toHaveLength(1);
  }
});

test('two processes that start one level at once get one game', async () => {
  const processes = [await startProcess(), await startProcess()];
  const place = newPlace();
  const [one, two] = await Promise.all(
    processes.map(({ as }, user) => startGame(as(`${user}`, place), { level: '3' })),
  );
  expect(one.view.id).toBe(two.view.id);
});

/** A win whose process dies before the winner's progress is written. */
async function winAndCrash(place, user) {
  const crashing = await startProcess();
  vi.spyOn(UserStore.prototype, 'raiseProgress').mockImplementationOnce(async () => {
    crashing.connection.close();
    throw new Error('The process died');
  });
  await play(crashing, place, user, '1', 'rrr');
}

test('a crash between a win and the progress it earns is finished by the next process', async () => {
  const [place, user] = [newPlace(), snowflake()];
  await winAndCrash(place, user);

  const next = await startProcess();
  expect((await loadLeaderboard(next.as(user, place), { kind: 'all' }, 1)).page.viewer).toMatchObject({
    stars: 3,
    moves: 3,
  });
  expect((await next.store.users.loadProgress(user)).size).toBe(0);
  await next.store.outbox.recover(Date.now(), rethrow);
  expect([...(await next.store.users.loadProgress(user)).values()]).toEqual([{ stars: 3, moves: 3 }]);
  expect(await next.redis.keys('*outbox')).toEqual([]);
});

test("progress whose announcement was lost too arrives with the server's next win", async () => {
  const [place, user] = [newPlace(), snowflake()];
  await winAndCrash(place, user);
  const next = await startProcess();
  expect(await next.redis.del('sokoban:{global}:pending-wins')).toBe(1);
  await play(next, place, snowflake(), '1', 'rrr');
  await eventually(async () => expect((await next.store.users.loadProgress(user)).size).toBe(1));
});

test('a par that arrives during a win rates that solve too', async () => {
  const bot = await startProcess({ levelPaths: [scratch({ 'p.xsb': xsb('######|#@$ .#|######') })] });
  const [place, early, late] = [newPlace(), snowflake(), snowflake()];
  await play(bot, place, early, 'p', 'rr');
  const view = await play(bot, place, late, 'p', 'r');

  // The second win is scored without a par, and is stored while the first is being rated.
  const [{ save }, { rate }] = [GameStore.prototype, ScoreStore.prototype];
  let rating;
  vi.spyOn(GameStore.prototype, 'save').mockImplementationOnce(
    (...args) =>
      new Promise((resolve) => {
        vi.spyOn(ScoreStore.prototype, 'rate').mockImplementationOnce(async function (...rated) {
          resolve(await save.apply(bot.store.games, args));
          return rate.apply(this, rated);
        });
        bot.catalogue.solutions.add(view.record, { solution: 'RR', proven: true, seconds: 1 });
        rating = rateUnratedSolves(bot.as(early, place));
      }),
  );
  const won = await pressMove(bot.as(late, place), pressOn(view), 'r');
  await rating;
  expect(won.win.credits).toEqual([{ user: late, stars: 1 }]);

  await rateUnratedSolves(bot.as(early, place));
  const { page } = await loadLeaderboard(bot.as(early, place), { kind: 'all' }, 1);
  expect([page.rows.map(({ stars }) => stars), bot.errors]).toEqual([[3, 3], []]);
  expect(await bot.redis.keys(`*${place.server}*unrated*`)).toEqual([]);
});

test('every key has the prefix and one scope, and every script stays within one', async () => {
  const bot = await startProcess({ prefix: 'scoped' });
  const run = vi.spyOn(Database.prototype, 'evaluate');
  const place = newPlace();
  await changeBoardStyle(bot.as('1', place), pressOn(await play(bot, place, '1', '2', 'u')), 'emoji');
  await play(bot, place, '1', '1', 'rrr');
  await play(bot, place, '1', '1', '');
  await loadLeaderboard(bot.as('1', place), { kind: 'all' }, 1);

  const scopeOf = (key) => /^scoped:\{(global|[su]:\d+)\}:[^{}]+$/.exec(key)[1];
  expect(new Set(run.mock.calls.map(([, keys]) => new Set(keys.map(scopeOf)).size))).toEqual(new Set([1]));
  const scopes = (await bot.redis.keys('scoped*')).map(scopeOf);
  expect(new Set(scopes)).toEqual(new Set(['global', 'u:1', `s:${place.server}`]));
  expect(await bot.redis.smembers('scoped:{u:1}:servers')).toEqual([place.server]);
});

test('data of a newer format is refused and left untouched', async () => {
  const { redis } = await startProcess();
  await redis.set('future:{global}:format', 99);
  await expect(startProcess({ prefix: 'future' })).rejects.toThrow(
    `has format 99, and this release reads format ${FORMAT_VERSION}`,
  );
  expect(await redis.get('future:{global}:format')).toBe('99');
});
