// The ioredis client for one server or for a cluster, and the little that differs between the two.
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import slotOf from 'cluster-key-slot';
import { Cluster, Redis, type RedisOptions } from 'ioredis';

interface TlsSettings {
  /** False accepts any certificate, a self-signed one included. */
  readonly verifiesCertificate?: boolean;
}

export type RedisAddress =
  | ({ readonly url: string } & TlsSettings)
  | ({ readonly cluster: readonly string[] } & TlsSettings)
  /** The private Redis. `findDiskProblem` says why nothing should be written to it, if so. */
  | { readonly socket: string; readonly findDiskProblem?: () => string | undefined };

export type RedisClient = Redis | Cluster;

const CONNECT_MS = 5000;
/** A connection with no reply for this long is dropped and opened again. */
const SOCKET_TIMEOUT_MS = 15_000;
const SLOTS_REFRESH_MS = 2000;
const ONLY_NODE = 'redis';

/** A write that timed out must not be applied later, so nothing is queued or sent again. */
const NODE_OPTIONS = {
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: CONNECT_MS,
  socketTimeout: SOCKET_TIMEOUT_MS,
  disconnectTimeout: 200,
} satisfies RedisOptions;

const COMMON_OPTIONS = { lazyConnect: true, enableOfflineQueue: false };

/** The errors with which a node refuses every write. */
export const REFUSES_WRITES = /\b(OOM|READONLY|MISCONF|NOREPLICAS|CLUSTERDOWN)\b/;

type RetryStrategy = (attempt: number) => number | null;

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

/** Hosted services route a connection by its TLS server name, which ioredis does not send by itself. */
function tlsOptions(host: string, { verifiesCertificate = true }: TlsSettings): ConnectionOptions {
  // Left unset, `rejectUnauthorized` follows NODE_TLS_REJECT_UNAUTHORIZED.
  return {
    ...(!isIP(host) && { servername: host }),
    ...(!verifiesCertificate && { rejectUnauthorized: false }),
  };
}

/** Every node is reached with the first seed's user, password and scheme. */
function createCluster(
  urls: readonly string[],
  tls: TlsSettings,
  clusterRetryStrategy: RetryStrategy,
): Cluster {
  const seeds = urls.map((url) => new URL(url));
  const { protocol, username, password } = seeds[0] as URL;
  const cluster = new Cluster(
    seeds.map((seed) => ({ host: hostOf(seed), port: Number(seed.port || 6379) })),
    {
      ...COMMON_OPTIONS,
      clusterRetryStrategy,
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      slotsRefreshInterval: SLOTS_REFRESH_MS,
      // A certificate names the host, not its address.
      dnsLookup: (host, found) => found(null, host),
      redisOptions: {
        ...NODE_OPTIONS,
        ...(username && { username: decodeURIComponent(username) }),
        ...(password && { password: decodeURIComponent(password) }),
      },
    },
  );
  // Each node has a name of its own. This event comes before the node is connected to.
  if (protocol === 'rediss:')
    cluster.on('+node', ({ options }: Redis) => {
      options.tls = tlsOptions(options.host ?? '', tls);
    });
  return cluster;
}

export function createRedisClient(address: RedisAddress, retryStrategy: RetryStrategy): RedisClient {
  if ('cluster' in address) return createCluster(address.cluster, address, retryStrategy);
  const options = { ...COMMON_OPTIONS, ...NODE_OPTIONS, retryStrategy };
  if ('socket' in address) return new Redis({ ...options, path: address.socket });
  const url = new URL(address.url);
  return new Redis(address.url, {
    ...options,
    ...(url.protocol === 'rediss:' && { tls: tlsOptions(hostOf(url), address) }),
  });
}

/** Sends the commands of one turn of the event loop in one socket write. It does nothing on a cluster. */
export function batchWrites(client: RedisClient): void {
  if (client instanceof Cluster || client.stream.writableCorked) return;
  const { stream } = client;
  stream.cork();
  setImmediate(() => stream.uncork());
}

/** Names a server without its password. */
export function describeAddress(address: RedisAddress): string {
  if ('socket' in address) return 'the private Redis';
  if ('url' in address) return `Redis at ${new URL(address.url).host} (REDIS_URL)`;
  return `the Redis Cluster at ${address.cluster.map((url) => new URL(url).host).join(', ')} (REDIS_URL)`;
}

/** The name of the node that holds a key. */
export function findNode(client: RedisClient, key: string): string {
  return client instanceof Cluster ? (client.slots[slotOf(key)]?.[0] ?? '') : ONLY_NODE;
}

/** The nodes that hold keys, by name. A node that a cluster has lost has no connection. */
export function listMasters(client: RedisClient): Map<string, Redis | undefined> {
  if (!(client instanceof Cluster)) return new Map([[ONLY_NODE, client]]);
  const connected = new Map(
    client.nodes('master').map((node) => [`${node.options.host}:${node.options.port}`, node]),
  );
  const names = new Set(Array.from(client.slots, (nodes) => nodes?.[0] ?? ''));
  return new Map([...names].map((name) => [name, connected.get(name)]));
}

export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
