import { StoreUnavailableError } from '../errors.ts';
import { indexEntries, keyName, type ScriptKey } from '../key-index.ts';
import { type Keys, type ParsedKey, redactKey, type Scope } from '../keys.ts';
import type { RedisClient } from './client.ts';
import type { Connection } from './connection.ts';
import { TIMEOUT_MS } from './health-monitor.ts';
import { type LuaScript, wrapWrite } from './script.ts';

type RedisArgument = string | number;
type ScriptCall<T> = (
  keyCount: number,
  keys: readonly string[],
  args: readonly RedisArgument[],
) => Promise<T>;

/** A write's deadline is this long before its timeout, so that a refusal still arrives in time. */
const REPLY_MS = 500;
const KEYS_PER_SCAN = 2000;
const FIELDS_PER_SCAN = 500;

/** KEYS: the key. ARGV: a command, then its arguments after the key. */
const WRITE: LuaScript = {
  name: 'sokobanWrite',
  lua: `return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))`,
};

/** One user of a connection, such as a request. Every write is a script, which refuses to run late. */
export class Database {
  readonly keys: Keys;
  private possibleWrites = 0;

  constructor(
    readonly connection: Connection,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    this.keys = connection.keys;
  }

  /** The same connection and timeout, with its own count of writes. */
  forRequest(): Database {
    return new Database(this.connection, this.timeoutMs);
  }

  /** False if every write so far is known to have been refused. */
  get mayHaveWritten(): boolean {
    return this.possibleWrites > 0;
  }

  read<T>(command: (redis: RedisClient) => Promise<T>): Promise<T> {
    return this.connection.send(command, this.timeoutMs);
  }

  write<T = number>(command: string, key: ScriptKey, ...args: RedisArgument[]): Promise<T> {
    return this.run(WRITE, [key], [command, ...args]);
  }

  /** A write that no player can see, and which so does not count for `mayHaveWritten`. */
  async writeBookkeeping(command: string, key: string, ...args: RedisArgument[]): Promise<void> {
    await this.runWrite(WRITE, [key], [command, ...args]);
  }

  /** Scores a member of a global sorted set, or with no score removes it, without waiting for that node. */
  writeBehind(key: string, member: string, score?: number): void {
    this.connection.writeBehind.send(`${key} ${member}`, () =>
      score === undefined
        ? this.writeBookkeeping('ZREM', key, member)
        : this.writeBookkeeping('ZADD', key, score, member),
    );
  }

  /**
   * Sends the commands of `second` after those that `first` has sent. One server runs them in that order,
   * so there is no need to wait in between. The nodes of a cluster do not.
   */
  async inOrder<T>(first: Promise<unknown>, second: () => Promise<T>): Promise<T> {
    if (this.connection.client.isCluster) return first.then(second);
    // Both must have ended, or `mayHaveWritten` would count a write whose refusal is on its way.
    const result = second();
    await Promise.allSettled([first, result]);
    await first;
    return result;
  }

  /** For a cache that play can do without: returns nothing if the cluster has lost the node of `key`. */
  async ifAvailable<T>(key: string, work: () => Promise<T>): Promise<T | undefined> {
    if (!this.connection.client.isCluster) return work();
    if (!this.connection.clock(key).answersWithin(TIMEOUT_MS)) return undefined;
    return work().catch((error: unknown) =>
      error instanceof StoreUnavailableError ? undefined : Promise.reject(error),
    );
  }

  /** Runs a script atomically. `T` is the reply that the script's comment describes. */
  async run<T>(script: LuaScript, keys: readonly ScriptKey[], args: readonly RedisArgument[]): Promise<T> {
    if (script.onlyReads) return this.evaluate(script, keys.map(keyName), args);
    this.possibleWrites++;
    try {
      return await this.runWrite(script, keys, args);
    } catch (error) {
      if (error instanceof StoreUnavailableError && error.wasRefused) this.possibleWrites--;
      throw error;
    }
  }

  private runWrite<T>(
    script: LuaScript,
    keys: readonly ScriptKey[],
    args: readonly RedisArgument[],
  ): Promise<T> {
    this.connection.monitor.checkDisk();
    const { diskProblem } = this.connection.monitor;
    if (diskProblem) return Promise.reject(new StoreUnavailableError('full', diskProblem, true));
    const names = keys.map(keyName);
    const entries = script.onlyRemoves ? [] : indexEntries(this.keys, keys);
    const deadline = Math.floor(this.connection.clock(names[0] ?? '').now() + this.timeoutMs - REPLY_MS);
    return this.evaluate(script, [...names, ...entries], [...args, entries.length, deadline]);
  }

  private evaluate<T>(
    script: LuaScript,
    keys: readonly string[],
    args: readonly RedisArgument[],
  ): Promise<T> {
    const { name, lua, onlyReads } = script;
    return this.read((client) => {
      if (!(name in client)) client.defineCommand(name, { lua: onlyReads ? lua : wrapWrite(lua) });
      return (Reflect.get(client, name) as ScriptCall<T>).call(client, keys.length, keys, args);
    });
  }

  /** A damaged record is logged and treated as absent, so that it spoils no other. */
  parse<T>(key: string, json: string | null | undefined): T | undefined {
    if (!json) return undefined;
    try {
      return JSON.parse(json) as T;
    } catch {
      this.connection.listener.damaged(redactKey(key));
      return undefined;
    }
  }

  /** The record in a string, or in one field of a hash. */
  async loadJson<T>(key: string, field?: string): Promise<T | undefined> {
    return this.parse(key, await this.read((redis) => (field ? redis.hget(key, field) : redis.get(key))));
  }

  /** The records of a hash that are not damaged, by field. */
  async loadJsonHash<T>(key: string): Promise<Map<string, T>> {
    const records = new Map<string, T>();
    for (const [field, json] of Object.entries(await this.loadHash(key))) {
      const record = this.parse<T>(key, json);
      if (record !== undefined) records.set(field, record);
    }
    return records;
  }

  loadHash(key: string): Promise<Record<string, string>> {
    return this.read((redis) => redis.hgetall(key));
  }

  async loadFields(key: string, fields: readonly string[]): Promise<(string | null)[]> {
    if (fields.length === 0) return [];
    return this.read((redis) => redis.call('HMGET', [key, ...fields]) as Promise<(string | null)[]>);
  }

  loadSet<T extends string = string>(key: string): Promise<T[]> {
    return this.read((redis) => redis.smembers(key) as Promise<T[]>);
  }

  /** The members of a sorted set, up to a score. */
  loadSortedSet<T extends string = string>(key: string, max: number | '+inf' = '+inf'): Promise<T[]> {
    return this.read((redis) => redis.zrangebyscore(key, '-inf', max) as Promise<T[]>);
  }

  /** The keys of one scope, or of every server and user, in batches. It walks whole nodes: no request may use it. */
  async *scan(scope?: Scope): AsyncGenerator<ParsedKey[]> {
    const pattern = this.keys.named(scope ?? ('[su]:*' as Scope), '*');
    for (const node of this.connection.masters(scope && pattern)) {
      let cursor = '0';
      do {
        const [next, keys] = await this.read(() =>
          node.scan(cursor, 'MATCH', pattern, 'COUNT', KEYS_PER_SCAN),
        );
        if (keys.length > 0) yield keys.map(this.keys.parse);
        cursor = next;
      } while (cursor !== '0');
    }
  }

  /** The fields and values of a hash that may be large. */
  async *scanHash(key: string): AsyncGenerator<[string, string]> {
    let cursor = '0';
    do {
      const [next, flat] = await this.read((redis) => redis.hscan(key, cursor, 'COUNT', FIELDS_PER_SCAN));
      for (let at = 0; at < flat.length; at += 2) yield [flat[at] as string, flat[at + 1] as string];
      cursor = next;
    } while (cursor !== '0');
  }
}
