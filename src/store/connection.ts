import { Cluster, type Redis } from 'ioredis';
import { type Address, type Client, clientFor, describe, gatherWrites, mastersOf, nodeOf } from './client.ts';
import { type Outage, StoreSetupError, StoreUnavailableError, WrongType } from './errors.ts';
import type { Keys } from './keys.ts';
import { Pulse } from './pulse.ts';
import { FORMAT_VERSION } from './records.ts';

/** How long a player waits for one command. It leaves time to tell them within Discord's three seconds. */
export const PATIENCE_MS = 2000;
/** For start-up and background work. */
export const LONG_PATIENCE_MS = 10_000;
const PULSE_MS = 1000;

/** The errors that Redis and ioredis give before a command has had any effect. */
const REFUSALS: readonly (readonly [RegExp, Outage])[] = [
  [/\bOOM\b/, 'full'],
  [/^(LATE|BUSY)\b/, 'slow'],
  [/\b(LOADING|READONLY|MISCONF|CLUSTERDOWN|MASTERDOWN|NOREPLICAS|NOAUTH)\b|enableOfflineQueue/, 'down'],
];

const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);

const isReadable = (format: string | null): boolean =>
  format === null || (Number(format) >= 1 && Number(format) <= FORMAT_VERSION);

export interface Listener {
  /** The connection was lost or is back, or the data's format has changed. */
  changed(line: string): void;
  damaged(key: string): void;
}

/** The link to Redis, and how it fares. No command waits for a connection, or longer than its patience. */
export class Connection {
  /** The format that the data had when it was opened. An empty Redis has none. */
  format: number | undefined;
  /** The commands sent for the bot's work. */
  sent = 0;
  private readonly pulses = new Map<string, Pulse>();
  private timer: NodeJS.Timeout | undefined;
  private isOutdated = false;
  private wasUp = true;

  private constructor(
    readonly client: Client,
    readonly name: string,
    readonly keys: Keys,
    readonly listener: Listener,
  ) {}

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
      await client.connect();
      // ioredis reports a database number that does not exist, and then carries on in database 0.
      if (firstError && !(client instanceof Cluster)) throw firstError;
      firstError = undefined;
      await connection.checkKind();
      await connection.readFormat();
      await connection.takePulses();
    } catch (error) {
      client.disconnect();
      if (error instanceof StoreSetupError) throw error;
      throw new StoreSetupError(`Cannot use ${connection.name}: ${reasonOf(firstError ?? error)}`);
    }
    isOpen = true;
    connection.watch();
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
    if (!isReadable(stored)) throw new StoreSetupError(`${this.mismatch(stored)}; nothing was changed.`);
    this.format = stored === null ? undefined : Number(stored);
  }

  private mismatch(stored: string | null): string {
    return `The data in ${this.name} has format ${stored}, and this release reads format ${FORMAT_VERSION}. Upgrade the bot`;
  }

  private watch(): void {
    const look = (): void => {
      this.reportChange();
      void this.takePulses().then(() => this.reportChange());
      this.client.get(this.keys.format()).then(
        (stored) => {
          if (!isReadable(stored) && !this.isOutdated)
            this.listener.changed(`${this.mismatch(stored)}; until then it refuses all play.`);
          this.isOutdated = !isReadable(stored);
        },
        // The pulses tell of an outage.
        () => {},
      );
    };
    this.timer = setInterval(look, PULSE_MS).unref();
    this.client.on('reconnecting', () => this.reportChange());
    this.client.on('ready', look);
  }

  private async takePulses(): Promise<void> {
    const masters = mastersOf(this.client);
    for (const name of this.pulses.keys()) if (!masters.has(name)) this.pulses.delete(name);
    await Promise.all([...masters].map(([name, node]) => this.pulseOf(name).take(node)));
  }

  private pulseOf(node: string): Pulse {
    const pulse = this.pulses.get(node) ?? new Pulse();
    this.pulses.set(node, pulse);
    return pulse;
  }

  private get isUp(): boolean {
    return (
      this.client.status === 'ready' &&
      [...this.pulses.values()].every((pulse) => pulse.answersWithin(PATIENCE_MS))
    );
  }

  private reportChange(): void {
    if (this.isUp === this.wasUp || !this.timer) return;
    this.wasUp = !this.wasUp;
    this.listener.changed(
      this.wasUp ? `Connected to ${this.name} again.` : `Lost the connection to ${this.name}; reconnecting.`,
    );
  }

  /** What keeps some or all games from being played. A full Redis shows only when it is written to. */
  get outage(): Outage | undefined {
    if (this.isOutdated) return 'newer';
    return this.isUp ? undefined : 'down';
  }

  /** The time on the clock of the node that holds a key. */
  timeAt(key: string): number {
    return this.pulseOf(nodeOf(this.client, key)).now();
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
    if (this.isOutdated) return new StoreUnavailableError('newer', 'the data has a newer format', true);
    if (this.client.status !== 'ready')
      return new StoreUnavailableError('down', 'there is no connection', true);
    for (const pulse of this.pulses.values()) if (!pulse.isSilentFor(patienceMs)) return undefined;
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
    clearInterval(this.timer);
    this.timer = undefined;
    this.client.disconnect();
  }
}
