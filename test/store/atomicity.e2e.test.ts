import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { loadCatalogue } from '../../src/game/pack-files.ts';
import { Sokoban } from '../../src/game/sokoban.ts';
import { snowflake } from '../../src/playground/stand-in/world.ts';
import { Connection } from '../../src/store/connection.ts';
import { Database } from '../../src/store/database.ts';
import { Keys, serverScope } from '../../src/store/keys.ts';
import { PrivateServer } from '../../src/store/private-server/private-server.ts';
import { createStore } from '../../src/store/store.ts';
import { UserStore } from '../../src/store/user-store.ts';
import { scratch } from '../support/scratch.ts';

const catalogue = loadCatalogue([], console.error);
const connections = [];
let server;

beforeAll(async () => {
  server = await PrivateServer.start(scratch(), () => {});
});
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  for (const connection of connections) connection.close();
  await server.stop();
});

/** What one process of the bot has: its own connection, and its own line for each channel. */
async function botProcess(prefix = 'sokoban') {
  const listener = { changed() {}, damaged() {} };
  const connection = await Connection.open({ socket: server.socket }, new Keys(prefix), listener);
  connections.push(connection);
  const store = createStore(new Database(connection));
  return { connection, redis: connection.client, store, sokoban: new Sokoban(store, catalogue) };
}

function inNewChannel() {
  const place = { server: snowflake(), channel: snowflake(), isModerator: false, canShow: () => true };
  return (user) => ({ ...place, user, request: snowflake(), at: Date.now() });
}

const on = (view) => ({ game: view.id, revision: view.revision, board: '1' });

async function play(sokoban, as, user, level, lurd) {
  let { view } = await sokoban.start(as(user), { level });
  for (const step of lurd) view = await sokoban.press(as(user), on(view), step);
  return view;
}

test('two processes with presses on one revision make one move', async () => {
  const [one, two] = [await botProcess(), await botProcess()];
  for (let round = 0; round < 20; round++) {
    const as = inNewChannel();
    const view = await play(one.sokoban, as, '1', '2', '');
    const views = await Promise.all([
      one.sokoban.press(as('1'), on(view), 'u'),
      two.sokoban.press(as('2'), on(view), 'd'),
    ]);
    expect(views[0].play).toEqual(views[1].play);
    expect((await one.sokoban.export(as('1'))).lurd).toHaveLength(1);
  }
});

test('two processes that start one level at once get one game', async () => {
  const processes = [await botProcess(), await botProcess()];
  const as = inNewChannel();
  const [one, two] = await Promise.all(
    processes.map(({ sokoban }, user) => sokoban.start(as(`${user}`), { level: '3' })),
  );
  expect(one.view.id).toBe(two.view.id);
});

test('a crash between a win and the progress it earns is finished by the next process', async () => {
  const crashing = await botProcess();
  vi.spyOn(UserStore.prototype, 'raiseProgress').mockImplementationOnce(async () => {
    crashing.connection.close();
    throw new Error('The process died');
  });
  const [as, user] = [inNewChannel(), snowflake()];
  await play(crashing.sokoban, as, user, '1', 'rrr');

  const next = await botProcess();
  expect((await next.sokoban.lobby.leaderboard(as(user), { kind: 'all' }, 1)).page.viewer).toMatchObject({
    stars: 3,
    moves: 3,
  });
  expect((await next.store.users.progress(user)).size).toBe(0);
  await next.store.outbox.recover(Date.now());
  expect([...(await next.store.users.progress(user)).values()]).toEqual([{ stars: 3, moves: 3 }]);
  expect(await next.redis.keys('*outbox')).toEqual([]);
});

test('every key has the prefix and one scope, and every script stays within one', async () => {
  const { redis, sokoban } = await botProcess('scoped');
  const run = vi.spyOn(Database.prototype, 'run');
  const as = inNewChannel();
  await sokoban.changeLook(as('1'), on(await play(sokoban, as, '1', '2', 'u')), 'emoji');
  await play(sokoban, as, '1', '1', 'rrr');
  await play(sokoban, as, '1', '1', '');
  await sokoban.lobby.leaderboard(as('1'), { kind: 'all' }, 1);

  const scopeOf = (key) => /^scoped:\{(global|[su]:\d+)\}:[^{}]+$/.exec(key)[1];
  expect(new Set(run.mock.calls.map(([, keys]) => new Set(keys.map(scopeOf)).size))).toEqual(new Set([1]));
  const scopes = (await redis.keys('scoped*')).map(scopeOf);
  expect(new Set(scopes)).toEqual(new Set(['global', 'u:1', `s:${as('1').server}`]));
  expect(await redis.smembers('scoped:{u:1}:servers')).toEqual([as('1').server]);
});

test.each(['a:b', '{x}', '', '*'])('%j cannot become part of a key', (text) => {
  expect(() => new Keys('p').game(serverScope('1'), text)).toThrow('Not an id');
  expect(() => serverScope(text)).toThrow('Not an id');
});

test('data of a newer format is refused and left untouched', async () => {
  const { redis } = await botProcess();
  await redis.set('future:{global}:format', 3);
  await expect(botProcess('future')).rejects.toThrow('has format 3, and this release reads format 2');
  expect(await redis.get('future:{global}:format')).toBe('3');
});
