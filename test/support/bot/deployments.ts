// The two ways in which the end-to-end tests run the bot. Both return the same interface.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cluster, Redis } from 'ioredis';
import { startService } from '../../../src/cli/server/service.ts';
import { PrivateServer } from '../../../src/store/redis/private-server/private-server.ts';
import { processId, startCluster, untilFormed } from '../redis/redis-node.ts';
import { untilIdle } from './idle.ts';

/** One shard in the test's own process, with the private Redis. */
export async function single(dataDir, cleanup) {
  const server = await PrivateServer.start(join(dataDir, 'redis'), () => {});
  cleanup.add(() => server.stop());
  const redis = new Redis({ path: server.socket }).on('error', () => {});
  cleanup.add(() => redis.disconnect());
  let skew = 0;
  const infos = [];
  return {
    infos,
    redis,
    nodes: [redis],
    processes: 1,
    setSkew(ms) {
      skew = ms;
    },
    async startBot(options, warn, botCleanup) {
      const now = () => Date.now() + skew;
      const service = await startService(
        { ...options, dataDir, now },
        { info: (line) => infos.push(line), warn },
        botCleanup,
      );
      return { ...service, idle: () => untilIdle(service) };
    },
    /** Returns a function that brings Redis back. The private one comes back by itself. */
    async killRedis() {
      process.kill(await processId(redis), 'SIGKILL');
      return () => {};
    },
  };
}

/** Returns a function that calls a method of shard-process.ts in `child`. */
export function connectShard(child, warn, infos) {
  const exited = once(child, 'exit');
  const answers = [];
  child.on('message', ({ warning, info, id, ...answer }) =>
    warning ? warn(warning) : info ? infos.push(info) : answers[id](answer),
  );
  return async (method, argument) => {
    const { result, error } = await Promise.race([
      new Promise((resolve) => child.send({ id: answers.push(resolve) - 1, method, argument }, () => {})),
      exited.then(() => ({ error: new Error('A shard process has died') })),
    ]);
    if (error) throw error;
    return result;
  };
}

export const forkShardProcess = () =>
  fork(new URL('shard-process.ts', import.meta.url), {
    execArgv: ['--import', 'tsx'],
    serialization: 'advanced',
  });

function forkShard(warn, infos, botCleanup) {
  const child = forkShardProcess();
  const exited = once(child, 'exit');
  const call = connectShard(child, warn, infos);
  botCleanup.add(async () => {
    await call('stop');
    child.disconnect();
    await exited;
  });
  return call;
}

/** Two shards, each in a process of its own, on a Redis Cluster of three nodes. */
export async function sharded(dataDir, cleanup) {
  const servers = await startCluster(dataDir);
  for (const server of servers) cleanup.add(() => server.stop());
  const nodes = servers.map((server) => server.redis);
  const redis = new Cluster(servers.map(({ port }) => ({ host: '127.0.0.1', port }))).on('error', () => {});
  cleanup.add(() => redis.disconnect());
  redis.keys = async (pattern) => (await Promise.all(nodes.map((node) => node.keys(pattern)))).flat();
  redis.flushall = () => Promise.all(nodes.map((node) => node.flushall()));

  const skewFile = join(dataDir, 'skew');
  const setSkew = (ms) => {
    writeFileSync(`${skewFile}.new`, String(ms));
    renameSync(`${skewFile}.new`, skewFile);
  };
  setSkew(0);
  const infos = [];
  return {
    infos,
    redis,
    nodes,
    processes: 2,
    setSkew,
    async startBot(options, warn, botCleanup) {
      const shards = [forkShard(warn, infos, botCleanup), forkShard(warn, infos, botCleanup)];
      const shared = { ...options, dataDir, skewFile, redisCluster: [servers[0].url], shardCount: 2 };
      const [links] = await Promise.all(shards.map((call, id) => call('start', { ...shared, shards: [id] })));
      const callBoth = (method, argument) => Promise.all(shards.map((call) => call(method, argument)));
      const status = async () => {
        const both = await callBoth('status');
        return {
          shards: new Map(both.flatMap((each) => [...each.shards])),
          redis: both.find((each) => each.redis !== 'ok')?.redis ?? 'ok',
          redisCommands: both[0].redisCommands + both[1].redisCommands,
        };
      };
      return {
        links,
        status,
        idle: () => callBoth('idle'),
        handled: (id) => callBoth('handled', id),
        scheduler: { catchUp: () => callBoth('catchUp') },
      };
    },
    async killRedis() {
      await Promise.all(servers.map((server) => server.kill()));
      return async () => {
        await Promise.all(servers.map((server) => server.launch()));
        await untilFormed(servers);
      };
    },
  };
}
