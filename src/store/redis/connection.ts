import { Cluster, type Redis } from 'ioredis';
import {
  type Outage,
  RedisCommandError,
  StoreSetupError,
  StoreUnavailableError,
  WrongTypeError,
} from '../errors.ts';
import { formatMismatch } from '../format.ts';
import type { Keys } from '../keys.ts';
import {
  batchWrites,
  createRedisClient,
  describeAddress,
  errorMessage,
  findNode,
  listMasters,
  REFUSES_WRITES,
  type RedisAddress,
  type RedisClient,
} from './client.ts';
import { type HealthListener, HealthMonitor } from './health-monitor.ts';
import type { RedisClock } from './redis-clock.ts';
import { WriteBehind } from './write-behind.ts';

/** For start-up and background work. */
export const LONG_TIMEOUT_MS = 10_000;

/** The errors that Redis and ioredis give before a command has had any effect. */
const REFUSALS: readonly (readonly [RegExp, Outage])[] = [
  [/\bOOM\b/, 'full'],
  [/^(LATE|BUSY)\b/, 'slow'],
  [REFUSES_WRITES, 'down'],
  [/\b(LOADING|MASTERDOWN|TRYAGAIN|NOAUTH|WRONGPASS)\b|max number of clients|enableOfflineQueue/, 'down'],
];

/** ioredis leaves `connect` pending for ever when it reaches a cluster that is down. */
function connect(client: RedisClient): Promise<void> {
  return new Promise((resolve, reject) => {
    client.connect().then(resolve, reject);
    if (client instanceof Cluster)
      client.once('end', () => reject(new Error('the cluster is down or not formed.')));
  });
}

export interface ConnectionListener extends HealthListener {
  /** A record in this key was skipped. */
  damaged(key: string): void;
}

/** The connection to Redis. No command waits for a reconnect, or for longer than its timeout. */
export class Connection {
  /** The format that the data had when it was opened. An empty Redis has none. */
  format: number | undefined;
  /** The number of commands sent, apart from health checks. */
  sent = 0;
  readonly name: string;
  readonly monitor: HealthMonitor;
  readonly writeBehind: WriteBehind;

  private constructor(
    readonly client: RedisClient,
    address: RedisAddress,
    readonly keys: Keys,
    readonly listener: ConnectionListener,
  ) {
    this.name = describeAddress(address);
    this.monitor = new HealthMonitor(client, address, keys, listener);
    this.writeBehind = new WriteBehind((error) => listener.changed(errorMessage(error)));
  }

  /** The first connection gets one try, and writes nothing. A connection lost later is retried, with pauses. */
  static async open(address: RedisAddress, keys: Keys, listener: ConnectionListener): Promise<Connection> {
    let isOpen = false;
    let firstError: unknown;
    const client = createRedisClient(address, (attempt) => (isOpen ? Math.min(attempt * 100, 1000) : null));
    const recordError = (error: unknown): void => {
      firstError ??= error;
    };
    client.on('error', recordError);
    if (client instanceof Cluster) client.on('node error', recordError);

    const connection = new Connection(client, address, keys, listener);
    try {
      await connect(client);
      // ioredis reports a database number that does not exist, and then carries on in database 0.
      if (firstError && !(client instanceof Cluster)) throw firstError;
      firstError = undefined;
      await connection.checkNotClusterNode();
      await connection.readFormat();
      await connection.monitor.start();
    } catch (error) {
      client.disconnect();
      if (error instanceof StoreSetupError) throw error;
      const reason = errorMessage(firstError ?? error);
      const advice = /self.signed/.test(reason) ? '. To accept it, set REDIS_TLS_VERIFY=false.' : '';
      throw new StoreSetupError(`Cannot use ${connection.name}: ${reason}${advice}`);
    }
    isOpen = true;
    return connection;
  }

  /** Used as a single server, a cluster's node would serve some channels and refuse the rest. */
  private async checkNotClusterNode(): Promise<void> {
    if (this.client instanceof Cluster) return;
    const [, size = 1] = /cluster_size:(\d+)/.exec(await this.client.cluster('INFO').catch(() => '')) ?? [];
    if (Number(size) > 1) throw new Error('it is a node of a cluster. Set REDIS_CLUSTER=true.');
  }

  private async readFormat(): Promise<void> {
    const stored = await this.client.get(this.keys.format());
    const mismatch = formatMismatch(stored, this.name);
    if (mismatch) throw new StoreSetupError(`${mismatch}; nothing was changed.`);
    this.format = stored === null ? undefined : Number(stored);
  }

  /** The clock of the node that holds a key. */
  clock(key: string): RedisClock {
    return this.monitor.clock(findNode(this.client, key));
  }

  /** The node that holds `key`, or with no key all nodes that hold any. */
  masters(key?: string): Redis[] {
    const masters = listMasters(this.client);
    return (key === undefined ? [...masters.keys()] : [findNode(this.client, key)]).map((name) => {
      const node = masters.get(name);
      if (!node) throw new StoreUnavailableError('down', `there is no connection to ${name}`, true);
      return node;
    });
  }

  private checkAvailable(timeoutMs: number): void {
    if (this.monitor.isOutdated)
      throw new StoreUnavailableError('newer', 'the data has a newer format', true);
    if (this.client.status !== 'ready')
      throw new StoreUnavailableError('down', 'there is no connection', true);
    if (this.monitor.isSilentFor(timeoutMs))
      throw new StoreUnavailableError('slow', 'Redis has stopped answering', true);
  }

  private classifyError(error: unknown): Error {
    const { name } = error as Error;
    const reason = errorMessage(error).replace(/ script: .*/, '');
    if (reason.includes('WRONGTYPE')) return new WrongTypeError(reason);
    const [, outage] = REFUSALS.find(([pattern]) => pattern.test(reason)) ?? [];
    if (outage) return new StoreUnavailableError(outage, reason, true);
    if (name === 'ReplyError') return new RedisCommandError(`A Redis command failed: ${errorMessage(error)}`);
    const isLost = this.client.status !== 'ready' || name === 'MaxRetriesPerRequestError';
    return new StoreUnavailableError('down', isLost ? 'there is no connection' : reason, false);
  }

  send<T>(command: (client: RedisClient) => Promise<T>, timeoutMs: number): Promise<T> {
    return new Promise((resolve, reject) => {
      this.checkAvailable(timeoutMs);
      batchWrites(this.client);
      this.monitor.checkIfStale();
      const reply = command(this.client);
      this.sent++;
      const giveUp = (): void =>
        reject(new StoreUnavailableError('slow', `no answer came in ${timeoutMs / 1000} s`, false));
      // If it was this process that stalled, the reply is waiting, and is read before `giveUp` runs.
      const timer = setTimeout(() => setImmediate(giveUp), timeoutMs);
      reply.then(
        (value) => {
          clearTimeout(timer);
          resolve(value);
        },
        (error: unknown) => {
          clearTimeout(timer);
          reject(this.classifyError(error));
        },
      );
    });
  }

  close(): void {
    this.monitor.stop();
    this.writeBehind.stop();
    this.client.disconnect();
  }
}
