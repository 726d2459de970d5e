// A write that its sender has given up on must not take effect later.
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createKeys } from '../../src/store/keys.ts';
import { Connection } from '../../src/store/redis/connection.ts';
import { Database } from '../../src/store/redis/database.ts';
import { PrivateServer } from '../../src/store/redis/private-server/private-server.ts';
import { eventually } from '../support/bot/player.ts';
import { startRelay } from '../support/redis/relay.ts';
import { scratch } from '../support/scratch.ts';

const PATIENCE_MS = 1000;
let server;
let redis;
beforeAll(async () => {
  server = await PrivateServer.start(scratch(), () => {});
  redis = new Redis({ path: server.socket });
});
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

async function behindRelay() {
  const relay = await startRelay(server.socket);
  const connection = await Connection.open({ url: relay.url }, createKeys('sokoban'), {
    changed() {},
    damaged() {},
  });
  onTestFinished(() => {
    connection.close();
    relay.close();
  });
  const db = new Database(connection, PATIENCE_MS);
  const isBack = () => eventually(() => new Database(connection).read((client) => client.ping()));
  return { relay, connection, db, isBack };
}

test('one that reaches Redis after its deadline is dropped there', async () => {
  const { relay, db, isBack } = await behindRelay();
  const release = relay.holdRequests();
  await expect(db.write('INCR', 'late')).rejects.toMatchObject({ outage: 'slow' });
  release();
  await isBack();
  expect([await redis.get('late'), await redis.info('errorstats')]).toEqual([
    null,
    expect.stringContaining('errorstat_LATE:count=1'),
  ]);
  expect(await db.write('INCR', 'late')).toBe(1);
});

test('one made with no connection is refused for certain, and not queued', async () => {
  const { relay, connection, db, isBack } = await behindRelay();
  const lost = once(connection.client, 'close');
  relay.cut();
  await lost;
  await expect(db.write('INCR', 'offline')).rejects.toMatchObject({ outage: 'down' });
  await isBack();
  expect([db.mayHaveWritten, await redis.get('offline')]).toEqual([false, null]);
});

test('one whose answer is lost is in doubt, and is not sent again', async () => {
  const { relay, db, isBack } = await behindRelay();
  relay.cutAfter('doubted');
  await expect(db.write('INCR', 'doubted')).rejects.toMatchObject({ outage: 'down' });
  await isBack();
  expect([db.mayHaveWritten, await redis.get('doubted')]).toEqual([true, '1']);
});
