// Checks that each Redis node persists its data and evicts none. Runs at start-up and in `doctor`.
import type { Redis } from 'ioredis';
import type { Connection } from '../../store/redis/connection.ts';
import { type Diagnosis, fail, ok, warn } from './diagnosis.ts';

type InfoReader = (field: string) => string;

const NEARLY_FULL = 0.9;

const howToSet = (name: string, value: string): string =>
  `Run redis-cli CONFIG SET ${name} ${value}, and put "${name} ${value}" in redis.conf.`;

/** Undefined where CONFIG is forbidden, as it is on most hosted services. */
const readConfig = async (node: Redis, name: string): Promise<string | undefined> =>
  (await (node.config('GET', name) as Promise<string[]>).catch(() => []))[1];

async function checkPersistence(node: Redis, info: InfoReader): Promise<Diagnosis> {
  if (info('aof_enabled') !== '1')
    return fail(
      'The append-only file is off, so a crash of Redis loses every move since its last snapshot.',
      howToSet('appendonly', 'yes'),
    );
  const sync = await readConfig(node, 'appendfsync');
  if (sync === 'always') return ok('Every write is on disk before it is answered.');
  return sync
    ? warn(
        `appendfsync is ${sync}, so a crash can lose the last moves that were shown.`,
        howToSet('appendfsync', 'always'),
      )
    : warn(
        'This Redis does not tell how often it syncs its append-only file.',
        'Ask its provider for a sync on every write.',
      );
}

function checkMemory(info: InfoReader): Diagnosis {
  const [policy, limit] = [info('maxmemory_policy'), Number(info('maxmemory'))];
  const used = `${info('used_memory_human')} of memory in use`;
  if (policy !== 'noeviction' && limit > 0)
    return fail(
      `maxmemory-policy is ${policy}, so a full Redis deletes data.`,
      howToSet('maxmemory-policy', 'noeviction'),
    );
  if (limit > 0 && Number(info('used_memory')) > limit * NEARLY_FULL)
    return warn(
      `${used}, and the limit is ${info('maxmemory_human')}.`,
      'Raise maxmemory: a full Redis refuses every move.',
    );
  return ok(`${used}, and nothing is evicted.`);
}

async function checkCoverage(node: Redis, info: InfoReader): Promise<Diagnosis[]> {
  const name = 'cluster-require-full-coverage';
  if (info('cluster_enabled') !== '1' || (await readConfig(node, name)) !== 'yes') return [];
  return [warn(`${name} is yes, so the loss of one node stops every server's games.`, howToSet(name, 'no'))];
}

async function checkNode(node: Redis): Promise<Diagnosis[]> {
  const text = await node.info();
  const info = (name: string): string => new RegExp(`^${name}:(.*)`, 'm').exec(text)?.[1] ?? '';
  return [await checkPersistence(node, info), checkMemory(info), ...(await checkCoverage(node, info))];
}

const cannotCheck = ({ message }: Error): Diagnosis[] => [
  warn(
    `Cannot tell whether this Redis persists and evicts nothing: ${message}`,
    'Allow this Redis user INFO and CONFIG GET, or check appendonly, appendfsync and maxmemory-policy yourself.',
  ),
];

export async function checkNodes(connection: Connection): Promise<Diagnosis[]> {
  const nodes = connection.masters();
  const results = nodes.map(async (node) => {
    const prefix = nodes.length > 1 ? `${node.options.host}:${node.options.port}: ` : '';
    const found = await checkNode(node).catch(cannotCheck);
    return found.map((result) => ({ ...result, message: prefix + result.message }));
  });
  return (await Promise.all(results)).flat();
}
