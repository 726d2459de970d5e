import { existsSync, readFileSync, statSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { parse } from 'dotenv';
import { decodeText } from '../engine/decode.ts';
import { LOG_FORMATS, type LogFormat, UsageError } from './server/log.ts';

export interface Settings {
  readonly token: string | undefined;
  readonly redisUrl: string | undefined;
  /** The nodes to begin with, if Redis is a cluster. */
  readonly redisCluster?: readonly string[] | undefined;
  readonly dataDir: string;
  readonly levelPaths: readonly string[];
  readonly apiUrl: string | undefined;
  readonly port: number | undefined;
  readonly healthHost?: string | undefined;
  readonly shards?: readonly number[] | undefined;
  readonly shardCount?: number | undefined;
  readonly userRate?: number | undefined;
  readonly solverThreads?: number | undefined;
  readonly parSeconds?: number | undefined;
  readonly randomStock?: number | undefined;
  readonly serverLevels?: number | undefined;
  readonly importSeconds?: number | undefined;
}

type Environment = Readonly<Record<string, string | undefined>>;

const NAMES = [
  'DISCORD_TOKEN',
  'REDIS_URL',
  'REDIS_CLUSTER',
  'DATA_DIR',
  'LEVELS_PATH',
  'DISCORD_API_URL',
  'PORT',
  'HEALTH_HOST',
  'LOG_FORMAT',
  'SHARDS',
  'SHARD_COUNT',
  'USER_RATE',
  'SOLVER_THREADS',
  'PAR_SECONDS',
  'RANDOM_STOCK',
  'SERVER_LEVELS',
  'IMPORT_SECONDS',
];

/** The numbers of the lines that are no setting, no comment, and no part of a quoted value. */
function unreadLines(text: string, variables: Readonly<Record<string, string>>): number[] {
  const quoted = Object.values(variables).flatMap((value) => value.split('\n').slice(1));
  const isRead = (line: string): boolean =>
    /^\s*(#|$)/.test(line) ||
    Object.keys(parse(line)).length > 0 ||
    quoted.some((part) => line.replace(/["'`]\s*(#.*)?$/, '') === part);
  return text.split(/\r\n?|\n/).flatMap((line, at) => (isRead(line) ? [] : at + 1));
}

/** The variables of a `.env` file, however its editor encoded it, under those of the environment. */
export function loadEnvironment(
  file: string,
  environment: Environment,
  warn: (line: string) => void,
): Environment {
  if (!existsSync(file)) return environment;
  try {
    const text = decodeText(readFileSync(file));
    const variables = parse(text);
    const unread = unreadLines(text, variables);
    if (unread.length > 0)
      warn(`Ignoring line ${unread.join(', ')} of ${file}. A setting is NAME=value, on one line.`);
    // Only what looks like a name is repeated: a stray piece of a secret can parse as one too.
    const unknown = Object.keys(variables).filter(
      (name) => !NAMES.includes(name) && /^([A-Z_]+|[a-z_]+)$/.test(name),
    );
    if (unknown.length > 0)
      warn(`Ignoring ${unknown.join(', ')} in ${file}. The settings are ${NAMES.join(', ')}.`);
    return { ...variables, ...environment };
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

const pathOf = (text: string): string => resolve(text.replace(/^~(?=$|[\\/])/, homedir()));

function urlOf(text: string, protocols: readonly string[]): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.host && protocols.includes(url.protocol) ? url : undefined;
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

const MAX_SHARDS = 10_000;

const isRedisUrl = (text: string, path: RegExp): boolean =>
  isDecodable(text) && path.test(urlOf(text, ['redis:', 'rediss:'])?.pathname ?? 'invalid');

const listIn = (text: string): string[] => text.split(',').map((part) => part.trim());

/** Reads `2`, `0,1` or `4-7`, and `[0,1]` as discord.js's ShardingManager writes it. */
function shardsIn(text: string): number[] | undefined {
  const ids = new Set<number>();
  for (const part of listIn(text.replace(/^\[(.*)\]$/, '$1'))) {
    const [, first, last = first] = /^(\d{1,4})(?:\s*-\s*(\d{1,4}))?$/.exec(part) ?? [];
    if (!(Number(first) <= Number(last))) return undefined;
    for (let id = Number(first); id <= Number(last); id++) ids.add(id);
  }
  return [...ids];
}

/** Known before the settings are checked, so that their faults are logged in it too. */
export function parseLogFormat(environment: Environment): LogFormat {
  return environment.LOG_FORMAT?.trim().toLowerCase() === 'json' ? 'json' : 'text';
}

/** Names every fault, one to a line. No message repeats a value that may hold a secret. */
export function parseSettings(environment: Environment): Settings {
  const faults: string[] = [];
  const read = (name: string, isValid: (text: string) => unknown, wanted: string): string | undefined => {
    const text = environment[name]?.trim() || undefined;
    if (text !== undefined && !isValid(text)) faults.push(`${name} must be ${wanted}.`);
    return text;
  };
  const readNumber = (name: string, least: number, most: number): number | undefined => {
    const isValid = (text: string): boolean =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
    const text = read(name, isValid, `a whole number from ${least} to ${most}`);
    return text === undefined ? undefined : Number(text);
  };

  const token = read(
    'DISCORD_TOKEN',
    (text) => /^(Bot )?[!-~]+$/.test(text),
    "the bot's token alone, with no spaces or curly quotes",
  )?.replace(/^Bot /, '');
  const isCluster = /^(true|yes|1)$/i.test(
    read('REDIS_CLUSTER', (text) => /^(true|yes|1|false|no|0)$/i.test(text), 'true or false') ?? '',
  );
  const redisUrl = isCluster
    ? read(
        'REDIS_URL',
        (text) => listIn(text).every((url) => isRedisUrl(url, /^\/?0?$/)),
        "one or more of the cluster's nodes, like redis://one:6379,redis://two:6379, with no database number",
      )
    : read(
        'REDIS_URL',
        (text) => isRedisUrl(text, /^\/?\d*$/),
        'like redis://localhost:6379 or rediss://user:password@host:6380/0, with the password percent-encoded',
      );
  if (isCluster && !redisUrl)
    faults.push("REDIS_CLUSTER needs REDIS_URL to name one or more of the cluster's nodes.");
  const apiUrl = read(
    'DISCORD_API_URL',
    (text) => urlOf(text, ['http:', 'https:']),
    'like http://127.0.0.1:8080/api',
  );
  const port = readNumber('PORT', 0, 65_535);
  const healthHost = read(
    'HEALTH_HOST',
    (text) => isIP(text) || /^[a-z][a-z\d.-]*$/i.test(text),
    'an address with no port, such as 0.0.0.0',
  );
  read(
    'LOG_FORMAT',
    (text) => LOG_FORMATS.some((format) => format === text.toLowerCase()),
    LOG_FORMATS.join(' or '),
  );
  const isAuto = (text: string): boolean => /^"?auto"?$/i.test(text);
  const shards = shardsIn(
    read('SHARDS', (text) => isAuto(text) || shardsIn(text), 'auto, or shard ids such as 0,1 or 4-7') ?? '',
  );
  const shardCount = isAuto(environment.SHARD_COUNT ?? '')
    ? undefined
    : readNumber('SHARD_COUNT', 1, MAX_SHARDS);
  if (shards && !(Math.max(...shards) < (shardCount ?? 0)))
    faults.push(
      'SHARDS needs SHARD_COUNT, the number of shards in all processes, and each id must be below that.',
    );
  const userRate = readNumber('USER_RATE', 0, 10_000);
  const solverThreads = readNumber('SOLVER_THREADS', 1, 64);
  const parSeconds = readNumber('PAR_SECONDS', 0, 3600);
  const randomStock = readNumber('RANDOM_STOCK', 0, 10_000);
  const serverLevels = readNumber('SERVER_LEVELS', 0, 25_000);
  const importSeconds = readNumber('IMPORT_SECONDS', 0, 60);
  const dataDir = read(
    'DATA_DIR',
    (text) => !existsSync(pathOf(text)) || statSync(pathOf(text)).isDirectory(),
    'a folder, but it names a file',
  );

  const levelPaths = (environment.LEVELS_PATH ?? '')
    .split(delimiter)
    .flatMap((entry) => (existsSync(pathOf(entry.trim())) ? [entry] : entry.split(/[,;]/)))
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map(pathOf);
  for (const path of levelPaths)
    if (!existsSync(path)) faults.push(`LEVELS_PATH names ${path}, which does not exist.`);

  if (faults.length > 0) throw new UsageError(faults.join('\n'));
  return {
    token,
    redisUrl,
    redisCluster: isCluster && redisUrl ? listIn(redisUrl) : undefined,
    dataDir: pathOf(dataDir ?? 'data'),
    levelPaths,
    // discord.js adds the version itself.
    apiUrl: apiUrl?.replace(/(\/v\d+)?\/*$/, ''),
    port,
    healthHost,
    shards,
    shardCount,
    userRate,
    solverThreads,
    parSeconds,
    randomStock,
    serverLevels,
    importSeconds,
  };
}

/** What must never reach a log. Very short ones are left out: blanking them would garble every line. */
export function listSecrets({ token, redisUrl, redisCluster, apiUrl }: Settings): string[] {
  const urls = [...(redisCluster ?? [redisUrl]), apiUrl];
  const passwords = urls.map((url) => (url ? new URL(url).password : ''));
  return [token ?? '', ...passwords, ...passwords.filter(isDecodable).map(decodeURIComponent)].filter(
    (secret) => secret.length >= 8,
  );
}
