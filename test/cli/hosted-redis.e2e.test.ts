// A Redis as a provider runs it: behind TLS, routed by server name, and billed by the command.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../src/cli/server/scheduler.ts';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { createKeys } from '../../src/store/keys.ts';
import { Connection } from '../../src/store/redis/connection.ts';
import { Database } from '../../src/store/redis/database.ts';
import { moves, Player } from '../support/bot/player.ts';
import { ownRedis, standIn, started } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

/** A TLS proxy with a self-signed certificate, which drops a connection that names no server. */
async function tlsProxy(node) {
  const folder = scratch();
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  const names = new Set();
  const server = createServer({ key, cert }, (client) => {
    names.add(client.servername);
    const upstream = connect(node.port, '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => {});
    if (client.servername) client.pipe(upstream).pipe(client);
    else client.destroy();
  });
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => server.close());
  return { url: `rediss://localhost:${server.address().port}`, certificate: join(folder, 'cert'), names };
}

test('over TLS the server name is sent, and a self-signed certificate needs a setting', async () => {
  const [{ discord, settings }, proxy] = [await standIn(), await tlsProxy(await ownRedis())];
  const hosted = { ...settings, REDIS_URL: proxy.url, PORT: '0', RANDOM_STOCK: '0' };
  const doctor = runCli(['doctor'], hosted);
  expect([await doctor.exited, doctor.out]).toEqual([
    1,
    expect.stringMatching(/self.signed.*\n.*REDIS_TLS_VERIFY=false/),
  ]);

  const player = new Player(discord);
  for (const [at, trust] of [
    { REDIS_TLS_VERIFY: 'false' },
    { NODE_EXTRA_CA_CERTS: proxy.certificate },
  ].entries()) {
    const bot = await started({ ...hosted, ...trust });
    expect(moves(await player.press(await player.start('2'), 'ud'[at]))).toBe(at + 1);
    await bot.stop();
  }
  expect([...proxy.names]).toEqual(['localhost']);
});

test("a cluster's node is sent its server name too", async () => {
  const proxy = await tlsProxy(await ownRedis());
  const address = { cluster: [proxy.url], verifiesCertificate: false };
  await expect(Connection.open(address, createKeys('sokoban'), {})).rejects.toThrow(
    'cluster support disabled',
  );
  expect([...proxy.names]).toEqual(['localhost']);
});

test('an idle connection sends nothing, and still learns of a newer format before its next write', async () => {
  const node = await ownRedis();
  vi.useFakeTimers({ toFake: ['setInterval', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const keys = createKeys('sokoban');
  const connection = await Connection.open({ url: node.url }, keys, { changed() {} });
  onTestFinished(() => connection.close());
  await node.redis.config('RESETSTAT');
  vi.advanceTimersByTime(600_000);
  await connection.client.ping();
  expect((await node.redis.info('commandstats')).match(/(?<=cmdstat_)[a-z]+/g).sort()).toEqual([
    'config',
    'ping',
  ]);

  await node.redis.set(keys.format(), FORMAT_VERSION + 1);
  const db = new Database(connection);
  await db.loadHash(keys.dailies());
  await expect(db.write('SET', keys.needsRewrite(), '')).rejects.toThrow('newer format');
});

test('while nobody plays, scheduled work runs every three minutes, and always just after a quarter hour', async () => {
  vi.useFakeTimers({ now: new Date('2027-01-01T11:50:10Z') });
  onTestFinished(() => vi.useRealTimers());
  const times = [];
  const run = async () => void times.push(new Date().toISOString().slice(14, 19));
  new Scheduler([{ run }], { now: Date.now, isIdle: () => true });
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(times).toEqual(['50:10', '51:10', '54:10', '57:10', '00:10']);
});
