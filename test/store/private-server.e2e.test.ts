import { existsSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installLine } from '../../src/store/redis/private-server/install-line.ts';
import { PrivateServer } from '../../src/store/redis/private-server/private-server.ts';
import { findRedisProgram } from '../../src/store/redis/private-server/program.ts';
import { isListening } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

const quiet = () => {};

async function start(folder) {
  const server = await PrivateServer.start(folder, quiet);
  const redis = new Redis({ path: server.socket, retryStrategy: null }).on('error', quiet);
  onTestFinished(() => server.stop());
  return { server, redis };
}

test('it opens no port, syncs before it answers, and keeps its data across a stop', async () => {
  const folder = join(scratch(), 'with space');
  const { server, redis } = await start(folder);
  const settings = await Promise.all(
    ['port', 'appendonly', 'appendfsync'].map(async (name) => (await redis.config('GET', name))[1]),
  );
  expect(settings).toEqual(['0', 'yes', 'always']);
  expect([statSync(folder).mode & 0o77, statSync(server.socket).mode & 0o77]).toEqual([0, 0]);

  await redis.set('kept', 'yes');
  await server.stop();
  expect(await isListening(server.socket)).toBe(false);
  expect(await (await start(folder)).redis.get('kept')).toBe('yes');
});

test('a folder too deep for a socket path works, and leaves nothing behind', async () => {
  const { server, redis } = await start(join(scratch(), 'deep'.repeat(40)));
  expect(await redis.ping()).toBe('PONG');
  await server.stop();
  expect(existsSync(join(server.socket, '../..'))).toBe(false);
});

test('two starts on one folder share one server, which the last to leave stops', async () => {
  const folder = scratch();
  const [one, two] = await Promise.all([start(folder), start(folder)]);
  await one.redis.set('shared', 'yes');
  await one.server.stop();
  expect(await two.redis.get('shared')).toBe('yes');
  await two.server.stop();
  expect(await isListening(two.server.socket)).toBe(false);
});

test('damaged data is reported in one line', async () => {
  const folder = scratch({ 'appendonly.aof': 'not an append-only file\n' });
  await expect(PrivateServer.start(folder, quiet)).rejects.toThrow(
    /^The private Redis did not start \(see .*redis.log\): .+$/,
  );
});

describe('finding a Redis to run', () => {
  test.each(['redis-server', 'valkey-server'])('%s on PATH comes first', async (name) => {
    const real = await findRedisProgram(quiet);
    const bin = scratch();
    const script = `#!/bin/sh\nLD_LIBRARY_PATH='${real.env.LD_LIBRARY_PATH ?? ''}' exec '${real.path}' "$@"\n`;
    writeFileSync(join(bin, name), script, { mode: 0o755 });
    const said = [];
    expect((await findRedisProgram((line) => said.push(line), { PATH: bin })).path).toBe(join(bin, name));
    expect(said).toEqual([]);
  });

  test('a program on PATH that does not run is passed over', async () => {
    const real = await findRedisProgram(quiet);
    const bin = join(scratch(), 'bin');
    mkdirSync(bin);
    symlinkSync('/bin/false', join(bin, 'redis-server'));
    expect(await findRedisProgram(quiet, { ...process.env, PATH: `${bin}:${process.env.PATH}` })).toEqual(
      real,
    );
  });

  test.each([
    ['linux', 'ID=linuxmint\nID_LIKE="ubuntu debian"', 'sudo apt-get install redis-server'],
    ['linux', 'ID=fedora', 'sudo dnf install valkey'],
    ['linux', 'ID="rocky"\nID_LIKE="rhel centos fedora"', 'sudo dnf install redis'],
    ['linux', 'ID=alpine', 'sudo apk add redis'],
    ['darwin', '', 'brew install redis'],
  ])('the install line for %s %j', (platform, osRelease, line) => {
    expect(installLine(platform, osRelease)).toBe(line);
  });
});
