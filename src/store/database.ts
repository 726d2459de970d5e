import { Redis, type RedisOptions } from 'ioredis';
import { StoreSetupError, StoreUnavailableError } from './errors.ts';
import { type KeyParts, Keys, type Scope } from './keys.ts';
import { FORMAT_VERSION } from './records.ts';

export type Address = { readonly url: string } | { readonly socket: string };

export interface Script {
  readonly name: string;
  readonly lua: string;
}

type ScriptCall = (
  keyCount: number,
  keys: readonly string[],
  args: readonly (string | number)[],
) => Promise<unknown>;

const TIMEOUT_MS = 5000;
const KEYS_PER_SCAN = 2000;
const FIELDS_PER_SCAN = 500;

/** A write that was given up on must not be applied later, so nothing is queued or sent again. */
const OPTIONS = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: TIMEOUT_MS,
  commandTimeout: TIMEOUT_MS,
  disconnectTimeout: 200,
} satisfies RedisOptions;

const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);

/** Names a server without its password. */
function describe(address: Address): string {
  return 'url' in address ? `Redis at ${new URL(address.url).host} (REDIS_URL)` : 'the private Redis';
}

export const parsed = <T>(json: string | null | undefined): T | undefined =>
  json ? (JSON.parse(json) as T) : undefined;

/** One connection to Redis, and the keys under one prefix. */
export class Database {
  /** The format that the data had when it was opened. An older one is to be upgraded before use. */
  format = FORMAT_VERSION;

  private constructor(
    private readonly redis: Redis,
    readonly keys: Keys,
  ) {}

  /** The first connection gets one try. A connection lost later is retried, with pauses. */
  static async open(address: Address, prefix: string, report: (line: string) => void): Promise<Database> {
    let opened = false;
    let firstError: unknown;
    const options = {
      ...OPTIONS,
      retryStrategy: (attempt: number) => (opened ? Math.min(attempt * 100, 2000) : null),
    };
    const redis =
      'url' in address ? new Redis(address.url, options) : new Redis({ ...options, path: address.socket });
    redis.on('error', (error) => {
      firstError ??= error;
    });

    const database = new Database(redis, new Keys(prefix));
    try {
      await redis.connect();
      // ioredis reports a database number that does not exist, and then carries on in database 0.
      if (firstError) throw firstError;
      await database.checkFormat(address);
    } catch (error) {
      redis.disconnect();
      if (error instanceof StoreSetupError) throw error;
      throw new StoreSetupError(`Cannot use ${describe(address)}: ${reasonOf(firstError ?? error)}`);
    }
    opened = true;

    let lost = false;
    redis.on('reconnecting', () => {
      if (!lost) report(`Lost the connection to ${describe(address)}; reconnecting.`);
      lost = true;
    });
    redis.on('ready', () => {
      if (lost) report(`Connected to ${describe(address)} again.`);
      lost = false;
    });
    return database;
  }

  private async checkFormat(address: Address): Promise<void> {
    await this.redis.set(this.keys.format(), FORMAT_VERSION, 'NX');
    const stored = await this.redis.get(this.keys.format());
    this.format = Number(stored);
    if (!(this.format >= 1 && this.format <= FORMAT_VERSION)) {
      throw new StoreSetupError(
        `The data in ${describe(address)} has format ${stored}, and this release reads format ${FORMAT_VERSION}. Upgrade the bot; nothing was changed.`,
      );
    }
  }

  async call<T>(command: (redis: Redis) => Promise<T>): Promise<T> {
    try {
      return await command(this.redis);
    } catch (error) {
      const reason = this.redis.status === 'ready' ? reasonOf(error) : 'there is no connection';
      throw new StoreUnavailableError(`A Redis command failed: ${reason}`);
    }
  }

  /** Runs a script atomically. `T` is the reply that the script's header promises. */
  run<T>(script: Script, keys: readonly string[], args: readonly (string | number)[]): Promise<T> {
    if (!(script.name in this.redis)) this.redis.defineCommand(script.name, { lua: script.lua });
    const command = Reflect.get(this.redis, script.name) as ScriptCall;
    return this.call((redis) => command.call(redis, keys.length, keys, args) as Promise<T>);
  }

  /** The keys of one scope, or of every server and user, in slices. It walks all of Redis to find them. */
  async *scan(scope?: Scope): AsyncGenerator<KeyParts[]> {
    let cursor = '0';
    do {
      const [next, keys] = await this.call((redis) =>
        redis.scan(cursor, 'MATCH', this.keys.within(scope), 'COUNT', KEYS_PER_SCAN),
      );
      if (keys.length > 0) yield keys.map((key) => this.keys.partsOf(key));
      cursor = next;
    } while (cursor !== '0');
  }

  /** The fields and values of a hash that may be large. */
  async *entriesOf(key: string): AsyncGenerator<[string, string]> {
    let cursor = '0';
    do {
      const [next, flat] = await this.call((redis) => redis.hscan(key, cursor, 'COUNT', FIELDS_PER_SCAN));
      for (let at = 0; at < flat.length; at += 2) yield [flat[at] as string, flat[at + 1] as string];
      cursor = next;
    } while (cursor !== '0');
  }

  close(): void {
    this.redis.disconnect();
  }
}
