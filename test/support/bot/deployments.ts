// The two ways in which the end-to-end tests run the bot. Each gives the same means to a world.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cluster, Redis } from 'ioredis';
import { startService } from '../../../src/cli/server/service.ts';
import { PrivateServer } from '../../../src/store/private-server/private-server.ts';
import { processId, startCluster, untilFormed } from '../redis/redis-node.ts';
import { untilIdle } from './idle.ts';

/** One shard in the test's own process, with the private Redis. */
export async function single(dataDir, cleanup) {
  const server = await PrivateServer.start(join(dataDir, 'redis'), () => {});
  cleanup.add(() => server.stop());
  const redis = new Redis({ path: server.socket }).on('error', () => {});
  cleanup.add(() => redis.disconnect());
  let skew = 0;
  return {
    redis,
    nodes: [redis],
    processes: 1,
    setSkew(ms) {
      skew = ms;
    },
    async startBot(options, warn, ending) {
      const now = () => Date.now() + skew;
      const service = await startService({ ...options, dataDir, now }, { info() {}, warn }, ending);
      return { ...service, idle: () => untilIdle(service) };
    },
    /** Gives a function that brings Redis back. The private one comes back by itself. */
    async killRedis() {
      process.kill(await processId(redis), 'SIGKILL');
      return () => {};
    },
  };
}

function forkShard(warn, ending) {
  const child = fork(new URL('shard-process.ts', import.meta.url), {
    execArgv: ['--import', 'tsx'],
    serialization: 'advanced',
  });
  const exited = once(child, 'exit');
  const answers = [];
  child.on('message', ({ warning, id, ...answer }) => (warning ? warn(warning) : answers[id](answer)));
  const tell = async (order, argument) => {
    const { result, error } = await Promise.race([
      new Promise((resolve) => child.send({ id: answers.push(resolve) - 1, order, argument })),
      exited.then(() => ({ error: new Error('A shard process has died') })),
    ]);
    if (error) throw error;
    return result;
  };
  ending.add(async () => {
    await tell('stop');
    child.disconnect();
    await exited;
  });
  return tell;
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
  return {
    redis,
    nodes,
    processes: 2,
    setSkew,
    async startBot(options, warn, ending) {
      const shards = [forkShard(warn, ending), forkShard(warn, ending)];
      const shared = { ...options, dataDir, skewFile, redisCluster: [servers[0].url], shardCount: 2 };
      const [links] = await Promise.all(shards.map((tell, id) => tell('start', { ...shared, shards: [id] })));
      const tellBoth = (order, argument) => Promise.all(shards.map((tell) => tell(order, argument)));
      const status = async () => {
        const both = await tellBoth('status');
        return {
          shards: new Map(both.flatMap((each) => [...each.shards])),
          redis: both.find((each) => each.redis !== 'ok')?.redis ?? 'ok',
          redisCommands: both[0].redisCommands + both[1].redisCommands,
        };
      };
      return {
        links,
        status,
        idle: () => tellBoth('idle'),
        handled: (id) => tellBoth('handled', id),
        scheduler: { catchUp: () => tellBoth('catchUp') },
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
