// Checks that each Redis node persists its data and evicts none. Runs at start-up and in `doctor`.
import type { Redis } from 'ioredis';
import type { Connection } from '../../store/redis/connection.ts';
import { type Diagnosis, fail, ok, warn } from './diagnosis.ts';

type InfoReader = (field: string) => string;

const NEARLY_FULL = 0.9;
const LEAST_VERSION = '6.2';

const OTHERWISE = 'Otherwise, a crash can lose the last second of moves.';
const HOSTED_ADVICE: Readonly<Record<string, string>> = {
  appendonly: 'persistence (AOF), and turn it on. If there is none, turn on its backups',
  'maxmemory-policy': 'the eviction policy, and choose noeviction, or turn eviction off',
};

const howToSet = (name: string, value: string): string =>
  `Run redis-cli CONFIG SET ${name} ${value}, and put "${name} ${value}" in redis.conf.`;

/** Undefined where CONFIG is forbidden, as it is on most hosted services. */
const readConfig = async (node: Redis, name: string): Promise<string | undefined> =>
  (await (node.config('GET', name) as Promise<string[]>).catch(() => []))[1];

/** Where CONFIG is forbidden, the owner may not be able to change it, and a snapshot or a replica may stand in. */
function wrongSetting(message: string, name: string, value: string, isHosted: boolean): Diagnosis {
  return isHosted
    ? warn(
        message,
        `This Redis forbids CONFIG, so look in your provider's dashboard for ${HOSTED_ADVICE[name]}.`,
      )
    : fail(message, howToSet(name, value));
}

function checkPersistence(info: InfoReader, sync: string | undefined): Diagnosis {
  if (info('aof_enabled') !== '1') {
    const message =
      'The append-only file is off, so a crash of Redis loses every move since its last snapshot.';
    return wrongSetting(message, 'appendonly', 'yes', sync === undefined);
  }
  if (sync === 'always') return ok('Every write is on disk before it is answered.');
  return sync
    ? warn(
        `appendfsync is ${sync}, so a crash can lose the last moves that were shown.`,
        howToSet('appendfsync', 'always'),
      )
    : warn(
        'This Redis does not tell how often it syncs its append-only file.',
        `If your provider's dashboard offers a sync on every write, choose it. ${OTHERWISE}`,
      );
}

function checkVersion(info: InfoReader): Diagnosis[] {
  const version = info('redis_version');
  if (!version || version.localeCompare(LEAST_VERSION, 'en', { numeric: true }) >= 0) return [];
  return [warn(`This is Redis ${version}, and the bot needs ${LEAST_VERSION} or later.`, 'Upgrade it.')];
}

function checkMemory(info: InfoReader, isHosted: boolean): Diagnosis {
  const [policy, limit] = [info('maxmemory_policy'), Number(info('maxmemory'))];
  const used = `${info('used_memory_human')} of memory in use`;
  if (policy !== 'noeviction' && limit > 0)
    return wrongSetting(
      `maxmemory-policy is ${policy}, so a full Redis deletes data.`,
      'maxmemory-policy',
      'noeviction',
      isHosted,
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
  const sync = await readConfig(node, 'appendfsync');
  return [
    ...checkVersion(info),
    checkPersistence(info, sync),
    checkMemory(info, sync === undefined),
    ...(await checkCoverage(node, info)),
  ];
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
