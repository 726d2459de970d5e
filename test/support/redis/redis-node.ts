import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { findRedisProgram } from '../../../src/store/redis/private-server/program.ts';
import { eventually } from '../bot/player.ts';

const SLOTS = 16_384;
/** These ports, and the cluster bus ports 10,000 above them, are below the system's ephemeral range. */
const PORTS = [11_000, 21_000];

/** A Redis server on a loopback port, set up as the manual tells an operator to. */
export class RedisNode {
  static async start(folder, settings = {}) {
    mkdirSync(folder, { recursive: true });
    for (let tries = 1; ; tries++) {
      const node = new RedisNode(folder, randomInt(...PORTS), settings);
      try {
        await node.launch();
        node.redis = new Redis(node.port, '127.0.0.1', {
          password: settings.requirepass,
          retryStrategy: () => 50,
        });
        node.redis.on('error', () => {});
        return node;
      } catch (error) {
        if (!error.message.includes('in use') || tries === 5) throw error;
      }
    }
  }

  constructor(folder, port, settings) {
    this.folder = folder;
    this.port = port;
    this.url = `redis://127.0.0.1:${port}`;
    this.settings = {
      bind: '127.0.0.1',
      port,
      appendonly: 'yes',
      appendfsync: 'always',
      save: '',
      ...settings,
    };
  }

  async launch() {
    const { path, env } = await findRedisProgram(console.error);
    const log = join(this.folder, 'redis.log');
    writeFileSync(log, '');
    const flags = Object.entries({ ...this.settings, logfile: log }).flatMap(([name, value]) => [
      `--${name}`,
      `${value}`,
    ]);
    this.process = spawn(path, flags, { cwd: this.folder, env, stdio: 'ignore' });
    this.exited = once(this.process, 'exit');
    while (!readFileSync(log, 'utf8').includes('Ready to accept connections')) {
      if (this.process.exitCode !== null) throw new Error(readFileSync(log, 'utf8'));
      await sleep(10);
    }
  }

  /** `launch` brings it back, with what it had synced. */
  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }

  stop() {
    this.redis.disconnect();
    return this.kill();
  }
}

/** Three masters, each with a third of the slots. */
export async function startCluster(folder) {
  const nodes = await Promise.all(
    [0, 1, 2].map((at) =>
      RedisNode.start(join(folder, `node-${at}`), {
        'cluster-enabled': 'yes',
        'cluster-require-full-coverage': 'no',
      }),
    ),
  );
  for (const [at, { redis }] of nodes.entries()) {
    const slots = [...Array(SLOTS).keys()].filter((slot) => Math.floor((slot * 3) / SLOTS) === at);
    await redis.cluster('ADDSLOTS', slots);
    await redis.cluster('SET-CONFIG-EPOCH', at + 1);
  }
  for (const [at, { redis }] of nodes.entries())
    await redis.cluster('MEET', '127.0.0.1', nodes[(at + 1) % 3].port);
  await untilFormed(nodes);
  return nodes;
}

export function untilFormed(nodes) {
  return eventually(async () => {
    for (const { redis } of nodes)
      if (!(await redis.cluster('INFO')).includes('cluster_state:ok'))
        throw new Error('The cluster is not up');
  });
}

export const processId = async (redis) => Number(/process_id:(\d+)/.exec(await redis.info('server'))[1]);

/** Suspends the servers of these clients, which answer nothing until the function that it returns is called. */
export async function freeze(clients) {
  const ids = await Promise.all(clients.map(processId));
  for (const id of ids) process.kill(id, 'SIGSTOP');
  return () => {
    for (const id of ids.splice(0)) process.kill(id, 'SIGCONT');
  };
}
