import { existsSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { z } from 'zod';
import { UsageError } from './usage-error.ts';

export type Environment = Readonly<Record<string, string | undefined>>;
export type Settings = Readonly<ReturnType<typeof parseSettings>>;

const AUTO = /^"?auto"?$/i;

const resolvePath = (text: string): string => resolve(text.replace(/^~(?=$|[\\/])/, homedir()));
const splitList = (text: string): string[] => text.split(',').map((part) => part.trim());

function isUrl(text: string, protocol: RegExp, path = /^/): boolean {
  const url = URL.parse(text);
  return Boolean(url?.host && protocol.test(url.protocol) && path.test(url.pathname));
}

function percentDecode(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

const isRedisUrl = (text: string, path: RegExp): boolean =>
  percentDecode(text) !== undefined && isUrl(text, /^rediss?:$/, path);

/** Accepts `2`, `0,1`, `4-7`, and `[0,1]`, which discord.js's ShardingManager writes. */
function parseShards(text: string): number[] | undefined {
  const ids = new Set<number>();
  for (const part of splitList(text.replace(/^\[(.*)\]$/, '$1'))) {
    const [, first, last = first] = /^(\d{1,4})(?:\s*-\s*(\d{1,4}))?$/.exec(part) ?? [];
    if (!(Number(first) <= Number(last))) return undefined;
    for (let id = Number(first); id <= Number(last); id++) ids.add(id);
  }
  return [...ids];
}

/** Commas and semicolons also separate paths, unless they are part of an existing file's name. */
const parsePaths = (text: string): string[] =>
  text
    .split(delimiter)
    .flatMap((entry) => (existsSync(resolvePath(entry.trim())) ? [entry] : entry.split(/[,;]/)))
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map(resolvePath);

const setting = (expected: string, isValid: (text: string) => unknown) =>
  z.string().refine(isValid, `must be ${expected}.`);

const wholeNumber = (min: number, max: number) =>
  setting(
    `a whole number from ${min} to ${max}`,
    (text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
  ).transform(Number);

const trueOrFalse = setting('true or false', (text) => /^(true|yes|1|false|no|0)$/i.test(text)).pipe(
  z.stringbool(),
);

/** A message follows its variable's name, and never repeats a value that may hold a secret. */
const SCHEMA = z
  .object({
    DISCORD_TOKEN: setting("the bot's token alone, with no spaces or curly quotes", (text) =>
      /^(Bot )?[!-~]+$/.test(text),
    ),
    REDIS_URL: z.string(),
    REDIS_CLUSTER: trueOrFalse,
    REDIS_TLS_VERIFY: trueOrFalse,
    DATA_DIR: setting(
      'a folder, but it names a file',
      (text) => !existsSync(resolvePath(text)) || statSync(resolvePath(text)).isDirectory(),
    ),
    LEVELS_PATH: z.preprocess(
      parsePaths,
      z.array(
        z.string().refine(existsSync, { error: ({ input }) => `names ${input}, which does not exist.` }),
      ),
    ),
    DISCORD_API_URL: setting('like http://127.0.0.1:8080/api', (text) => isUrl(text, /^https?:$/)),
    PORT: wholeNumber(0, 65_535),
    HEALTH_HOST: setting(
      'an address with no port, such as 0.0.0.0',
      (text) => isIP(text) || /^[a-z][a-z\d.-]*$/i.test(text),
    ),
    LOG_FORMAT: setting('text or json', (text) => /^(text|json)$/i.test(text)),
    SHARDS: setting('auto, or shard ids such as 0,1 or 4-7', (text) => AUTO.test(text) || parseShards(text)),
    SHARD_COUNT: z.preprocess(
      (text: string) => (AUTO.test(text) ? undefined : text),
      wholeNumber(1, 10_000).optional(),
    ),
    USER_RATE: wholeNumber(0, 10_000),
    MEMORY_MB: wholeNumber(128, 1_000_000),
    SOLVER_THREADS: wholeNumber(1, 64),
    PAR_SECONDS: wholeNumber(0, 3600),
    RANDOM_STOCK: wholeNumber(0, 10_000),
    SERVER_LEVELS: wholeNumber(0, 25_000),
    IMPORT_SECONDS: wholeNumber(0, 60),
    PREVIOUS_APPLICATION_ID: setting("an application's id, which is all digits", (text) =>
      /^\d+$/.test(text),
    ),
  })
  .partial()
  // These rules also run when a variable is invalid, and then see its text.
  .superRefine(({ REDIS_URL: url, REDIS_CLUSTER, SHARDS = '', SHARD_COUNT }, context) => {
    const reject = (name: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [name], message });
    if (REDIS_CLUSTER !== true) {
      if (url && !isRedisUrl(url, /^\/?\d*$/))
        reject(
          'REDIS_URL',
          'must be like redis://localhost:6379 or rediss://user:password@host:6380/0, with the password percent-encoded.',
        );
    } else if (!url) reject('REDIS_CLUSTER', "needs REDIS_URL to name one or more of the cluster's nodes.");
    else if (!splitList(url).every((node) => isRedisUrl(node, /^\/?0?$/)))
      reject(
        'REDIS_URL',
        "must be one or more of the cluster's nodes, like redis://one:6379,redis://two:6379, with no database number.",
      );
    if (parseShards(SHARDS)?.some((id) => !(id < Number(SHARD_COUNT))))
      reject(
        'SHARDS',
        'needs SHARD_COUNT, the number of shards in all processes, and each id must be below that.',
      );
  });

export const SETTING_NAMES = Object.keys(SCHEMA.shape);

/** An empty variable counts as unset. The error lists every problem, one per line. */
export function parseSettings(environment: Environment) {
  const { data, error } = SCHEMA.safeParse(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined])),
  );
  if (error) {
    const problems = SETTING_NAMES.flatMap((name) =>
      error.issues.filter(({ path }) => path[0] === name).map(({ message }) => `${name} ${message}`),
    );
    throw new UsageError(problems.join('\n'));
  }
  return {
    token: data.DISCORD_TOKEN?.replace(/^Bot /, ''),
    redisUrl: data.REDIS_URL,
    /** The nodes to connect to first, if Redis is a cluster. */
    redisCluster: data.REDIS_CLUSTER && data.REDIS_URL ? splitList(data.REDIS_URL) : undefined,
    verifiesCertificate: data.REDIS_TLS_VERIFY,
    dataDir: resolvePath(data.DATA_DIR ?? 'data'),
    levelPaths: data.LEVELS_PATH ?? [],
    // discord.js adds the version itself.
    apiUrl: data.DISCORD_API_URL?.replace(/(\/v\d+)?\/*$/, ''),
    port: data.PORT,
    healthHost: data.HEALTH_HOST,
    shards: parseShards(data.SHARDS ?? ''),
    shardCount: data.SHARD_COUNT,
    userRate: data.USER_RATE,
    memoryMb: data.MEMORY_MB,
    solverThreads: data.SOLVER_THREADS,
    parSeconds: data.PAR_SECONDS,
    randomStock: data.RANDOM_STOCK,
    serverLevels: data.SERVER_LEVELS,
    importSeconds: data.IMPORT_SECONDS,
    previousApplication: data.PREVIOUS_APPLICATION_ID,
  };
}

export const privateRedisFolder = ({ dataDir }: Pick<Settings, 'dataDir'>): string => join(dataDir, 'redis');

/** What must never reach a log. Very short values are left out, since hiding them would garble every line. */
export function listSecrets({ token, redisUrl, redisCluster, apiUrl }: Settings): string[] {
  const passwords = [...(redisCluster ?? [redisUrl]), apiUrl].flatMap((url) =>
    url ? new URL(url).password : [],
  );
  return [token, ...passwords, ...passwords.map(percentDecode)].filter(
    (secret): secret is string => secret !== undefined && secret.length >= 8,
  );
}
