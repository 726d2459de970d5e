import type { Redis } from 'ioredis';
import { Connection } from '../../store/connection.ts';
import { Database } from '../../store/database.ts';
import { DEFAULT_PREFIX, Keys } from '../../store/keys.ts';
import { FORMAT_VERSION } from '../../store/records.ts';
import { Cleanup } from '../cleanup.ts';
import { reachRedis } from '../redis.ts';
import type { Settings } from '../settings.ts';
import { type Finding, fail, ok, warn } from './finding.ts';

const NEARLY_FULL = 0.9;

const MENDS: readonly (readonly [RegExp, string])[] = [
  [/has format/, 'Install the release that wrote this data, or restore a backup from before it.'],
  [/WRONGPASS|NOAUTH/, 'Put the right password in REDIS_URL, percent-encoded: redis://:password@host:6379'],
  [/node of a cluster/, 'Put REDIS_CLUSTER=true in .env.'],
  [/cluster support disabled/, 'Unset REDIS_CLUSTER: this server is no part of a cluster.'],
  [/\bOOM\b/, 'Raise maxmemory: redis-cli CONFIG SET maxmemory 2gb, and the same in redis.conf.'],
  [/READONLY/, 'Point REDIS_URL at the primary, and not at a replica.'],
  [/MISCONF/, "Free or mend the disk that Redis saves to. Redis's log names the cause."],
  [
    /NOPERM|unknown command/,
    `Allow this Redis user to run scripts and TIME, and to use the keys ${DEFAULT_PREFIX}:*.`,
  ],
  [/could not be fetched/, 'Run that line, or set REDIS_URL.'],
  [/DATA_DIR|private Redis/, 'Set DATA_DIR to a folder that this user may write to, on a disk with room.'],
];

function failure(error: unknown): Finding {
  const { message } = error as Error;
  const [, mend] = MENDS.find(([pattern]) => pattern.test(message)) ?? [];
  return fail(
    message,
    mend ?? 'Start Redis, or correct REDIS_URL. With REDIS_URL unset, the bot runs its own.',
  );
}

const setting = (name: string, value: string): string =>
  `Run redis-cli CONFIG SET ${name} ${value}, and put "${name} ${value}" in redis.conf.`;

async function checkPersistence(node: Redis, info: (name: string) => string): Promise<Finding> {
  if (info('aof_enabled') !== '1')
    return fail(
      'The append-only file is off, so a crash of Redis loses every move since its last snapshot.',
      setting('appendonly', 'yes'),
    );
  const [, sync] = await (node.config('GET', 'appendfsync') as Promise<string[]>).catch(() => []);
  if (sync === 'always') return ok('Every write is on disk before it is answered.');
  return sync
    ? warn(
        `appendfsync is ${sync}, so a crash can lose the last moves that were shown.`,
        setting('appendfsync', 'always'),
      )
    : warn(
        'This Redis does not tell how often it syncs its append-only file.',
        'Ask its provider for a sync on every write.',
      );
}

function checkMemory(info: (name: string) => string): Finding {
  const [policy, limit] = [info('maxmemory_policy'), Number(info('maxmemory'))];
  const used = `${info('used_memory_human')} of memory in use`;
  if (policy !== 'noeviction' && limit > 0)
    return fail(
      `maxmemory-policy is ${policy}, so a full Redis deletes data.`,
      setting('maxmemory-policy', 'noeviction'),
    );
  if (limit > 0 && Number(info('used_memory')) > limit * NEARLY_FULL)
    return warn(
      `${used}, and the limit is ${info('maxmemory_human')}.`,
      'Raise maxmemory: a full Redis refuses every move.',
    );
  return ok(`${used}, and nothing is evicted.`);
}

async function checkNode(node: Redis, isOneOfMany: boolean): Promise<Finding[]> {
  const text = await node.info();
  const info = (name: string): string => new RegExp(`^${name}:(.*)`, 'm').exec(text)?.[1] ?? '';
  const place = isOneOfMany ? `${node.options.host}:${node.options.port}: ` : '';
  return [await checkPersistence(node, info), checkMemory(info)].map((finding) => ({
    ...finding,
    message: place + finding.message,
  }));
}

async function checkConnection(connection: Connection): Promise<Finding[]> {
  const { name, format, keys } = connection;
  const data =
    format === undefined
      ? 'no data yet'
      : `data of format ${format}${format < FORMAT_VERSION ? ', which the next start upgrades' : ''}`;
  // With XX this stores nothing, and is still refused wherever a write would be.
  const writing = await new Database(connection)
    .write('SET', keys.request('u:0', 'doctor'), '', 'XX')
    .then(() => ok(`Reached ${name}, which takes writes and has ${data}.`), failure);
  const nodes = connection.masters();
  const findings = await Promise.all(nodes.map((node) => checkNode(node, nodes.length > 1)));
  return [writing, ...findings.flat()];
}

export async function checkRedis(settings: Settings): Promise<Finding[]> {
  const cleanup = new Cleanup();
  try {
    const address = await reachRedis(settings, console.error, cleanup);
    const connection = await Connection.open(address, new Keys(DEFAULT_PREFIX), {
      changed() {},
      damaged() {},
    });
    cleanup.add(() => connection.close());
    return await checkConnection(connection);
  } catch (error) {
    return [failure(error)];
  } finally {
    await cleanup.run(console.error);
  }
}
