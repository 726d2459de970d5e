import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadEnvironment } from '../../src/cli/env-file.ts';
import { createLog } from '../../src/cli/server/monitoring/log.ts';
import { listSecrets, parseSettings } from '../../src/cli/settings.ts';
import { scratch } from '../support/scratch.ts';

const folder = scratch({ 'a.txt': '', 'b, c.txt': '' });

test('.env.example as it stands gives the defaults, and names every variable that is read', () => {
  const read = new Set();
  const example = loadEnvironment('.env.example', {}, expect.unreachable);
  const watched = new Proxy(example, { get: (values, name) => read.add(name) && values[name] });
  expect(parseSettings(watched)).toEqual({ dataDir: resolve('data'), levelPaths: [] });
  expect(read).toEqual(new Set(Object.keys(example)));
});

test('a .env saved as UTF-16 is read, and the environment comes first', () => {
  const text = readFileSync('.env.example', 'utf8').replace('TOKEN=', 'TOKEN=abc').replace('PORT=', 'PORT=1');
  const file = join(scratch({ '.env': Buffer.from(`\ufeff${text}`, 'utf16le') }), '.env');
  expect(parseSettings(loadEnvironment(file, { PORT: '2' }, expect.unreachable))).toMatchObject({
    token: 'abc',
    port: 2,
  });
});

test.each([
  [{ DISCORD_TOKEN: ' Bot a.b.c ' }, { token: 'a.b.c' }],
  [{ DISCORD_API_URL: 'http://127.0.0.1:8080/api/v10/' }, { apiUrl: 'http://127.0.0.1:8080/api' }],
  [
    { SOLVER_THREADS: '3', PAR_SECONDS: '0' },
    { solverThreads: 3, parSeconds: 0 },
  ],
  [
    { SHARDS: ' 0, 4-6', SHARD_COUNT: '8' },
    { shards: [0, 4, 5, 6], shardCount: 8 },
  ],
  [{ SHARDS: '[1]', SHARD_COUNT: '2' }, { shards: [1] }],
  [
    { SHARDS: 'Auto', SHARD_COUNT: 'auto' },
    { shards: undefined, shardCount: undefined },
  ],
  [
    { REDIS_CLUSTER: 'Yes', REDIS_URL: 'redis://a, redis://b:7000' },
    { redisCluster: ['redis://a', 'redis://b:7000'] },
  ],
  [{ DATA_DIR: '~/games' }, { dataDir: join(homedir(), 'games') }],
  [
    { LEVELS_PATH: `${folder}/a.txt:${folder}/b, c.txt:` },
    { levelPaths: [`${folder}/a.txt`, `${folder}/b, c.txt`] },
  ],
  [{ LEVELS_PATH: `${folder}/a.txt, ${folder}` }, { levelPaths: [`${folder}/a.txt`, folder] }],
])('reads case %#', (environment, settings) => {
  expect(parseSettings(environment)).toMatchObject(settings);
});

test('every fault is named, on a line of its own, without the value', () => {
  const environment = {
    DISCORD_TOKEN: '“s3cret”',
    REDIS_URL: 'redis://:s3cret%@host',
    DATA_DIR: join(folder, 'a.txt'),
    LEVELS_PATH: join(folder, 'missing'),
    DISCORD_API_URL: 'localhost:8080',
    PORT: '70000',
    SOLVER_THREADS: '0',
    PAR_SECONDS: '20s',
  };
  const lines = Object.keys(environment).map((name) => `${name} (?!.*s3cret).+`);
  expect(() => parseSettings(environment)).toThrow(new RegExp(`^${lines.join('\n')}$`));
});

test.each([
  [{ SHARDS: '2', SHARD_COUNT: '2' }, 'each id must be below'],
  [{ SHARDS: '3-1', SHARD_COUNT: '4' }, 'SHARDS must be'],
  [{ REDIS_CLUSTER: 'true' }, 'needs REDIS_URL'],
  [{ REDIS_CLUSTER: 'true', REDIS_URL: 'redis://a/1' }, 'no database number'],
  [{ HEALTH_HOST: '0.0.0.0:80' }, 'with no port'],
  [{ LOG_FORMAT: 'xml' }, 'text or json'],
])('refuses %o', (environment, reason) => {
  expect(() => parseSettings(environment)).toThrow(reason);
});

test('the log blanks secrets and terminal controls', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const log = createLog(
    listSecrets(parseSettings({ DISCORD_TOKEN: 'the.bot.token', REDIS_URL: 'redis://:the-password@host' })),
  );
  log.warn('the.bot.token the-password /webhooks/1/abc-DEF/messages \u001b[2J');
  expect(error).toHaveBeenCalledWith('[secret] [secret] /webhooks/1/[secret]/messages  [2J');
  error.mockRestore();
});

test('a misspelt name in .env is pointed out, without its value', () => {
  const warn = vi.fn();
  loadEnvironment(join(scratch({ '.env': 'DISCORD_TOKN=s3cret' }), '.env'), {}, warn);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^Ignoring DISCORD_TOKN in (?!.*s3cret)/)]]);
});

test('a line of .env that is no setting is pointed out by its number alone', () => {
  const warn = vi.fn();
  const text =
    '# A note\r\nREDIS_URL redis://:s3cret@host\r\n\r\nLEVELS_PATH="one\r\ntwo"\r\nDISCORD_TOKEN=\r\na.s3cret.token\r\n';
  loadEnvironment(join(scratch({ '.env': text }), '.env'), {}, warn);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/^Ignoring line 2, 7 of (?!.*s3cret)/)]]);
});
