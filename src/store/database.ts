import type { Client } from './client.ts';
import type { Connection } from './connection.ts';
import { StoreUnavailableError } from './errors.ts';
import type { KeyParts, Keys, Scope } from './keys.ts';
import { CHECK_DEADLINE, type Script } from './script.ts';
import { PATIENCE_MS } from './watch.ts';

type Argument = string | number;
type ScriptCall = (keyCount: number, keys: readonly string[], args: readonly Argument[]) => Promise<unknown>;

/** A write's deadline is this long before its sender gives up, so that a refusal can still get back. */
const WAY_BACK_MS = 500;
const KEYS_PER_SCAN = 2000;
const FIELDS_PER_SCAN = 500;

/** KEYS: the key. ARGV: a command, then its arguments after the key. */
const WRITE: Script = {
  name: 'sokobanWrite',
  lua: `return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))`,
};

/** One user of a connection, such as a request. Every write is a script, which refuses to run late. */
export class Database {
  readonly keys: Keys;
  private possibleWrites = 0;

  constructor(
    readonly connection: Connection,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    this.keys = connection.keys;
  }

  /** False if every write so far is known to have been refused. */
  get mayHaveWritten(): boolean {
    return this.possibleWrites > 0;
  }

  read<T>(command: (redis: Client) => Promise<T>): Promise<T> {
    return this.connection.send(command, this.patienceMs);
  }

  write<T = number>(command: string, key: string, ...args: Argument[]): Promise<T> {
    return this.run(WRITE, [key], [command, ...args]);
  }

  /** A write that only prepares the way for another. If nothing follows it, no player could tell. */
  async prepare(command: string, key: string, ...args: Argument[]): Promise<void> {
    await this.runInTime(WRITE, [key], [command, ...args]);
  }

  /** Runs a script atomically. `T` is the reply that the script's header promises. */
  async run<T>(script: Script, keys: readonly string[], args: readonly Argument[]): Promise<T> {
    if (script.onlyReads) return this.evaluate(script, keys, args);
    this.possibleWrites++;
    try {
      return await this.runInTime(script, keys, args);
    } catch (error) {
      if (error instanceof StoreUnavailableError && error.wasRefused) this.possibleWrites--;
      throw error;
    }
  }

  private runInTime<T>(script: Script, keys: readonly string[], args: readonly Argument[]): Promise<T> {
    const deadline = Math.floor(this.connection.timeAt(keys[0] ?? '') + this.patienceMs - WAY_BACK_MS);
    return this.evaluate(script, keys, [...args, deadline]);
  }

  private evaluate<T>(
    { name, lua, onlyReads }: Script,
    keys: readonly string[],
    args: readonly Argument[],
  ): Promise<T> {
    return this.connection.send((client) => {
      if (!(name in client))
        client.defineCommand(name, { lua: onlyReads ? lua : `${CHECK_DEADLINE}\n${lua}` });
      return (Reflect.get(client, name) as ScriptCall).call(client, keys.length, keys, args) as Promise<T>;
    }, this.patienceMs);
  }

  /** A stored record. One that is damaged is logged and taken as absent, so that it spoils no other. */
  parse<T>(key: string, json: string | null | undefined): T | undefined {
    if (!json) return undefined;
    try {
      return JSON.parse(json) as T;
    } catch {
      this.connection.listener.damaged(this.keys.withoutIds(key));
      return undefined;
    }
  }

  /** The record in a string, or in one field of a hash. */
  async record<T>(key: string, field?: string): Promise<T | undefined> {
    return this.parse(key, await this.read((redis) => (field ? redis.hget(key, field) : redis.get(key))));
  }

  /** The records of a hash that are not damaged, by field. */
  async records<T>(key: string): Promise<Map<string, T>> {
    const records = new Map<string, T>();
    for (const [field, json] of Object.entries(await this.read((redis) => redis.hgetall(key)))) {
      const record = this.parse<T>(key, json);
      if (record !== undefined) records.set(field, record);
    }
    return records;
  }

  /** The keys of one scope, or of every server and user, in slices. It walks all of a node to find them. */
  async *scan(scope?: Scope): AsyncGenerator<KeyParts[]> {
    const pattern = this.keys.within(scope);
    for (const node of this.connection.masters(scope && pattern)) {
      let cursor = '0';
      do {
        const [next, keys] = await this.read(() =>
          node.scan(cursor, 'MATCH', pattern, 'COUNT', KEYS_PER_SCAN),
        );
        if (keys.length > 0) yield keys.map((key) => this.keys.partsOf(key));
        cursor = next;
      } while (cursor !== '0');
    }
  }

  /** The fields and values of a hash that may be large. */
  async *entriesOf(key: string): AsyncGenerator<[string, string]> {
    let cursor = '0';
    do {
      const [next, flat] = await this.read((redis) => redis.hscan(key, cursor, 'COUNT', FIELDS_PER_SCAN));
      for (let at = 0; at < flat.length; at += 2) yield [flat[at] as string, flat[at + 1] as string];
      cursor = next;
    } while (cursor !== '0');
  }
}
