import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { ownCluster, ownRedis, standIn, withPassword } from '../support/cli/cli-bot.ts';
import { isListening, runCli } from '../support/cli/process.ts';
import { dump } from '../support/redis/dump.ts';
import { scratch } from '../support/scratch.ts';

/** The exit code, and each finding that is not `ok` as one line. */
async function complaints(settings) {
  const run = runCli(['doctor', '--json'], settings);
  const code = await run.exited;
  expect(run.out + run.err).not.toContain('s3cret');
  const findings = run.out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return [
    code,
    ...findings
      .filter(({ status }) => status !== 'ok')
      .map(({ status, check, message, mend }) => `${status} ${check}: ${message} ${mend}`),
  ];
}

const like = (pattern) => expect.stringMatching(pattern);

test('a sound setup passes every check, with no login and nothing left running', async () => {
  const { settings, socket, exchanges } = await standIn();
  const run = runCli(['doctor'], settings);
  expect([await run.exited, run.err, await isListening(socket)]).toEqual([0, '', false]);
  expect([...new Set(run.out.match(/^\S+ +\S+/gm))].map((start) => start.replace(/ +/, ' '))).toEqual(
    ['settings', 'canvas', 'packs', 'token', 'redis'].map((check) => `ok ${check}`),
  );
  expect(exchanges.map(({ path }) => path)).toEqual(['/gateway/bot', '/applications/@me']);
});

test('each bad setting is named', async () => {
  expect(await complaints({ PORT: 'http', REDIS_URL: 'http://:s3cret@host' })).toEqual([
    1,
    like(/^fail settings: REDIS_URL must .*\.env\.example/),
    like(/^fail settings: PORT must /),
    like(/^warn the rest: /),
  ]);
});

test('a wrong token, a broken level and an unreachable Redis are found in one run', async () => {
  const { settings } = await standIn();
  const LEVELS_PATH = scratch({ 'mine.txt': '#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n' });
  const wrong = {
    DISCORD_TOKEN: 'a.s3cret.token',
    REDIS_URL: 'redis://:s3cret-word@127.0.0.1:1',
    LEVELS_PATH,
  };
  expect(await complaints({ ...settings, ...wrong })).toEqual([
    1,
    like(/^warn packs: .*skipped level 2.*sokoban-bot check/),
    like(/^fail token: Discord refused DISCORD_TOKEN.*Reset Token/),
    like(/^fail redis: .*ECONNREFUSED.*Start Redis/),
  ]);
});

test.each([
  [{ appendonly: 'no' }, 1, /^fail redis: The append-only file is off.*CONFIG SET appendonly yes/],
  [{ appendfsync: 'everysec' }, 0, /^warn redis: appendfsync is everysec.*CONFIG SET appendfsync always/],
  [{ maxmemory: '1gb', 'maxmemory-policy': 'allkeys-lru' }, 1, /^fail redis: .*deletes data.*noeviction/],
  [{ requirepass: 'another-one' }, 1, /^fail redis: .*NOAUTH.*password in REDIS_URL/],
])('a Redis with %o is told how to mend that', async (config, code, complaint) => {
  const [{ settings }, node] = [await standIn(), await ownRedis(config)];
  expect([await complaints({ ...settings, REDIS_URL: node.url }), await dump(node.redis)]).toEqual([
    [code, like(complaint)],
    {},
  ]);
});

test('a full Redis, and data of a newer format, fail', async () => {
  const [{ settings }, node] = [await standIn(), await ownRedis({ requirepass: 'the-s3cret', maxmemory: 1 })];
  const own = { ...settings, REDIS_URL: withPassword(node, 'the-s3cret') };
  expect(await complaints(own)).toEqual([
    1,
    like(/^fail redis: .*OOM.*Raise maxmemory/),
    like(/^warn redis/),
  ]);
  await node.redis.config('SET', 'maxmemory', 0);
  await node.redis.set('sokoban:{global}:format', FORMAT_VERSION + 1);
  expect(await complaints(own)).toEqual([1, like(/^fail redis: .*has format \d+.*Install the release/)]);
});

test('each node of a cluster is checked', async () => {
  const [{ settings }, nodes] = [await standIn(), await ownCluster()];
  await nodes[1].redis.config('SET', 'appendonly', 'no', 'cluster-require-full-coverage', 'yes');
  expect(await complaints({ ...settings, REDIS_CLUSTER: 'true', REDIS_URL: nodes[0].url })).toEqual([
    1,
    like(`^fail redis: 127.0.0.1:${nodes[1].port}: The append-only file is off`),
    like(`^warn redis: 127.0.0.1:${nodes[1].port}: .*SET cluster-require-full-coverage no`),
  ]);
});

test('a database that is not there, and a user who may not ask for INFO, each get their own advice', async () => {
  const [{ settings }, node] = [await standIn(), await ownRedis()];
  await node.redis.acl('SETUSER', 'bot', 'on', '>the-s3cret', '+@all', '-@dangerous', '~sokoban:*');
  expect([
    await complaints({ ...settings, REDIS_URL: `${node.url}/99` }),
    await complaints({ ...settings, REDIS_URL: node.url.replace('//', '//bot:the-s3cret@') }),
  ]).toEqual([
    [1, like(/^fail redis: .*End REDIS_URL with a database/)],
    [0, like(/^warn redis: Cannot tell whether.*Allow this Redis user INFO/)],
  ]);
});

test("damaged files of the private Redis, and a HEALTH_HOST that is not this machine's, fail", async () => {
  const { settings } = await standIn();
  expect(await complaints(settings)).toEqual([0]);
  writeFileSync(join(settings.DATA_DIR, 'redis/appendonlydir/appendonly.aof.1.incr.aof'), 'damaged\r\n');
  // An address that is kept for examples. It is only offered to `bind`.
  expect(await complaints({ ...settings, HEALTH_HOST: '192.0.2.77' })).toEqual([
    1,
    like(/^fail health: HEALTH_HOST/),
    like(/^fail redis: .*did not start.*sokoban-bot restore FILE/),
  ]);
});

test("the application's settings are checked, and so is whose data it is", async () => {
  const [{ settings, discord }, node] = [await standIn(), await ownRedis()];
  Object.assign(discord.application, { endpointUrl: 'https://example.com/', requiresCodeGrant: true });
  await node.redis.set('sokoban:{global}:application', '42');
  expect(await complaints({ ...settings, REDIS_URL: node.url })).toEqual([
    1,
    like(/^fail token: .*Interactions Endpoint URL.*clear that field/),
    like(/^warn token: .*invite link will fail/),
    like(/^fail redis: .*another Discord application, 42/),
  ]);
});

test('where CONFIG is forbidden, the advice is for a dashboard, and nothing fails', async () => {
  const hosted = { appendonly: 'no', maxmemory: '1gb', 'maxmemory-policy': 'volatile-lru' };
  const [{ settings }, node] = [await standIn(), await ownRedis(hosted)];
  await node.redis.acl('SETUSER', 'default', '-config');
  const found = await complaints({ ...settings, REDIS_URL: node.url });
  expect(found).toEqual([
    0,
    like(/^warn redis: The append-only file is off.*dashboard for persistence/),
    like(/^warn redis: .*deletes data.*dashboard for the eviction policy/),
  ]);
  expect(found.join()).not.toMatch(/CONFIG SET|redis\.conf/);
});

test('a MEMORY_MB that the machine does not have is pointed out', async () => {
  const { settings } = await standIn();
  expect(await complaints({ ...settings, MEMORY_MB: '1000000' })).toEqual([
    0,
    like(/^warn settings: MEMORY_MB .*Lower it/),
  ]);
});
