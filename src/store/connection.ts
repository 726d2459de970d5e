import { Cluster, type Redis } from 'ioredis';
import {
  type Address,
  type Client,
  clientFor,
  describe,
  gatherWrites,
  mastersOf,
  nodeOf,
  reasonOf,
} from './client.ts';
import { type Outage, StoreSetupError, StoreUnavailableError, WrongType } from './errors.ts';
import { formatMismatch } from './format.ts';
import type { Keys } from './keys.ts';
import { Watch, type Watcher } from './watch.ts';

/** For start-up and background work. */
export const LONG_PATIENCE_MS = 10_000;

/** The errors that Redis and ioredis give before a command has had any effect. */
const REFUSALS: readonly (readonly [RegExp, Outage])[] = [
  [/\bOOM\b/, 'full'],
  [/^(LATE|BUSY)\b/, 'slow'],
  [/\b(LOADING|READONLY|MISCONF|CLUSTERDOWN|MASTERDOWN|NOREPLICAS|NOAUTH)\b|enableOfflineQueue/, 'down'],
];

/** ioredis leaves `connect` pending for ever when it reaches a cluster that is down. */
function connect(client: Client): Promise<void> {
  return new Promise((resolve, reject) => {
    client.connect().then(resolve, reject);
    if (client instanceof Cluster)
      client.once('end', () => reject(new Error('the cluster is down or not formed.')));
  });
}

export interface Listener extends Watcher {
  damaged(key: string): void;
}

/** The link to Redis. No command waits for a connection, or longer than its patience. */
export class Connection {
  /** The format that the data had when it was opened. An empty Redis has none. */
  format: number | undefined;
  /** The commands sent for the bot's work. */
  sent = 0;
  readonly watch: Watch;

  private constructor(
    readonly client: Client,
    readonly name: string,
    readonly keys: Keys,
    readonly listener: Listener,
  ) {
    this.watch = new Watch(client, name, keys, listener);
  }

  /** The first connection gets one try, and writes nothing. A connection lost later is retried, with pauses. */
  static async open(address: Address, keys: Keys, listener: Listener): Promise<Connection> {
    let isOpen = false;
    let firstError: unknown;
    const client = clientFor(address, (attempt) => (isOpen ? Math.min(attempt * 100, 1000) : null));
    const noteError = (error: unknown): void => {
      firstError ??= error;
    };
    client.on('error', noteError);
    if (client instanceof Cluster) client.on('node error', noteError);

    const connection = new Connection(client, describe(address), keys, listener);
    try {
      await connect(client);
      // ioredis reports a database number that does not exist, and then carries on in database 0.
      if (firstError && !(client instanceof Cluster)) throw firstError;
      firstError = undefined;
      await connection.checkKind();
      await connection.readFormat();
      await connection.watch.start();
    } catch (error) {
      client.disconnect();
      if (error instanceof StoreSetupError) throw error;
      throw new StoreSetupError(`Cannot use ${connection.name}: ${reasonOf(firstError ?? error)}`);
    }
    isOpen = true;
    return connection;
  }

  /** Taken for a lone server, a cluster's node would serve some channels and refuse the rest. */
  private async checkKind(): Promise<void> {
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

  /** The time on the clock of the node that holds a key. */
  timeAt(key: string): number {
    return this.watch.pulseOf(nodeOf(this.client, key)).now();
  }

  /** The node that holds `key`, or with no key all that hold any. */
  masters(key?: string): Redis[] {
    const masters = mastersOf(this.client);
    return (key === undefined ? [...masters.keys()] : [nodeOf(this.client, key)]).map((name) => {
      const node = masters.get(name);
      if (!node) throw new StoreUnavailableError('down', `there is no connection to ${name}`, true);
      return node;
    });
  }

  /** Why a command is not worth sending. */
  private obstacle(patienceMs: number): StoreUnavailableError | undefined {
    if (this.watch.isOutdated) return new StoreUnavailableError('newer', 'the data has a newer format', true);
    if (this.client.status !== 'ready')
      return new StoreUnavailableError('down', 'there is no connection', true);
    if (!this.watch.isSilentFor(patienceMs)) return undefined;
    return new StoreUnavailableError('slow', 'Redis has stopped answering', true);
  }

  private failureOf(error: unknown): Error {
    const reason = reasonOf(error).replace(/ script: .*/, '');
    if (reason.includes('WRONGTYPE')) return new WrongType(reason);
    const [, outage] = REFUSALS.find(([pattern]) => pattern.test(reason)) ?? [];
    if (outage) return new StoreUnavailableError(outage, reason, true);
    const isLost = this.client.status !== 'ready' || (error as Error).name === 'MaxRetriesPerRequestError';
    return new StoreUnavailableError('down', isLost ? 'there is no connection' : reason, false);
  }

  send<T>(command: (client: Client) => Promise<T>, patienceMs: number): Promise<T> {
    return new Promise((resolve, reject) => {
      const obstacle = this.obstacle(patienceMs);
      if (obstacle) throw obstacle;
      gatherWrites(this.client);
      const reply = command(this.client);
      this.sent++;
      const giveUp = (): void =>
        reject(new StoreUnavailableError('slow', `no answer came in ${patienceMs / 1000} s`, false));
      // If this process was the one that stalled, the answer is waiting to be read before `giveUp` runs.
      const timer = setTimeout(() => setImmediate(giveUp), patienceMs);
      reply.then(
        (value) => {
          clearTimeout(timer);
          resolve(value);
        },
        (error: unknown) => {
          clearTimeout(timer);
          reject(this.failureOf(error));
        },
      );
    });
  }

  close(): void {
    this.watch.stop();
    this.client.disconnect();
  }
}
