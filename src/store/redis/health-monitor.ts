import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster, type Redis } from 'ioredis';
import type { Outage } from '../errors.ts';
import { formatMismatch } from '../format.ts';
import type { Keys } from '../keys.ts';
import {
  describeAddress,
  errorMessage,
  findNode,
  listMasters,
  REFUSES_WRITES,
  type RedisAddress,
  type RedisClient,
} from './client.ts';
import { RedisClock } from './redis-clock.ts';

/** How long a player waits for one command. It leaves time to tell them within Discord's three seconds. */
export const TIMEOUT_MS = 2000;
const CHECK_MS = 1000;
const DISK_CHECK_MS = 10;
/** How old the answer of `/healthz` may be. */
const REFRESH_MS = 5000;
const LEAVE_REPLICA_MS = 10_000;
const MAX_PROBE_KEYS = 1000;

export interface HealthListener {
  /** The connection was lost or is back, writes are refused or accepted again, or the format has changed. */
  changed(line: string): void;
  /** The format's key has gone, as it does when a Redis without persistence restarts. */
  emptied?(): void;
}

/**
 * Checks every node once a second, and reports each change. A single server at REDIS_URL may be billed by
 * the command, so while it is well it is checked only when it is used.
 */
export class HealthMonitor {
  isOutdated = false;
  /** Whether the format's key was there at the last check. */
  hadFormat = false;
  private readonly clocks = new Map<string, RedisClock>();
  /** By node, why it refuses writes. */
  private readonly writeErrors = new Map<string, string>();
  private readonly probing = new Set<string>();
  /** Why Redis refused a login, since the last good connection. */
  private loginError: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private wasUp = true;
  private leftReplicaAt = -Infinity;
  private diskCheckedAt = -Infinity;
  private checkedAt = -Infinity;
  private readonly name: string;
  /** Why the private Redis must not be written to. It stops if a write does not fit on its disk. */
  diskProblem: string | undefined;

  constructor(
    private readonly client: RedisClient,
    private readonly address: RedisAddress,
    private readonly keys: Keys,
    private readonly listener: HealthListener,
  ) {
    this.name = describeAddress(address);
  }

  async start(): Promise<void> {
    await this.pollClocks();
    this.checkedAt = performance.now();
    this.timer = setInterval(() => this.needsCheck && this.check(), CHECK_MS).unref();
    this.checkDisk();
    this.client.on('reconnecting', () => this.reportConnection());
    this.client.on('ready', () => this.check());
    for (const event of ['error', 'node error']) this.client.on(event, (error) => this.reportLogin(error));
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private report(line: string): void {
    if (this.timer) this.listener.changed(line);
  }

  private get needsCheck(): boolean {
    return !('url' in this.address) || !this.wasUp || this.outage !== undefined;
  }

  /** Call it before a command. Replies come in order, so a request learns of a newer format before it writes. */
  checkIfStale(): void {
    if ('url' in this.address && performance.now() - this.checkedAt > CHECK_MS) void this.check();
  }

  /** Brings `outage` up to date. */
  async refresh(): Promise<void> {
    if (performance.now() - this.checkedAt > REFRESH_MS)
      await Promise.race([this.check(), sleep(TIMEOUT_MS + 50, undefined, { ref: false })]);
  }

  /** Never rejects. */
  private async check(): Promise<void> {
    this.checkedAt = performance.now();
    this.reportConnection();
    this.checkDisk();
    await Promise.all([
      this.pollClocks().then(() => this.reportConnection()),
      // An error is ignored here, since the clocks already show an outage.
      this.client.get(this.keys.format()).then(
        (stored) => this.checkFormat(stored),
        () => {},
      ),
      ...[...listMasters(this.client)].map(([name, node]) => node && this.probeWrites(name, node)),
    ]);
  }

  /** Call it before a write, which would end the private Redis if it did not fit. */
  checkDisk(): void {
    if (performance.now() - this.diskCheckedAt < DISK_CHECK_MS) return;
    this.diskCheckedAt = performance.now();
    const problem = 'socket' in this.address ? this.address.findDiskProblem?.() : undefined;
    if (problem && !this.diskProblem) this.report(`${problem} Moves are refused until it has room.`);
    if (!problem && this.diskProblem) this.report('The disk has room again.');
    this.diskProblem = problem;
  }

  private checkFormat(stored: string | null): void {
    const mismatch = formatMismatch(stored, this.name);
    if (mismatch && !this.isOutdated) this.report(`${mismatch}; until then it refuses all play.`);
    this.isOutdated = mismatch !== undefined;
    if (this.hadFormat && stored === null && this.timer) this.listener.emptied?.();
    this.hadFormat = stored !== null;
  }

  private reportLogin(error: unknown): void {
    const reason = errorMessage(error);
    if (!/^(WRONGPASS|NOAUTH)\b/.test(reason) || reason === this.loginError) return;
    this.loginError = reason;
    this.report(`Cannot log in to ${this.name}: ${reason}`);
  }

  private async probeWrites(name: string, node: Redis): Promise<void> {
    const key = this.findProbeKey(name);
    if (key === undefined || this.probing.has(name)) return;
    this.probing.add(name);
    // With XX this stores nothing, but is refused wherever a write would be.
    const failure = await node.set(key, '', 'XX').then(() => undefined, errorMessage);
    this.probing.delete(name);
    const place = this.client instanceof Cluster ? `the node ${name}` : this.name;
    if (failure === undefined) {
      if (this.writeErrors.delete(name)) this.report(`Writes are taken again by ${place}.`);
    } else if (REFUSES_WRITES.test(failure)) {
      if (!this.writeErrors.has(name)) this.report(`Writes are refused by ${place}: ${failure}`);
      this.writeErrors.set(name, failure);
      if (failure.startsWith('READONLY')) this.leaveReplica();
    }
  }

  private findProbeKey(node: string): string | undefined {
    for (let user = 0; user < MAX_PROBE_KEYS; user++) {
      const key = this.keys.request(`u:${user}`, 'probe');
      if (findNode(this.client, key) === node) return key;
    }
    return undefined;
  }

  /** After a failover the address leads to the new primary, but an open connection stays with the replica. */
  private leaveReplica(): void {
    if (!this.timer || performance.now() - this.leftReplicaAt < LEAVE_REPLICA_MS) return;
    this.leftReplicaAt = performance.now();
    this.client.disconnect(true);
  }

  private async pollClocks(): Promise<void> {
    const masters = listMasters(this.client);
    for (const known of [this.clocks, this.writeErrors])
      for (const name of known.keys()) if (!masters.has(name)) known.delete(name);
    await Promise.all([...masters].map(([name, node]) => this.clock(name).poll(node)));
  }

  clock(node: string): RedisClock {
    const clock = this.clocks.get(node) ?? new RedisClock();
    this.clocks.set(node, clock);
    return clock;
  }

  /** Whether no node has replied for longer than `ms`. */
  isSilentFor(ms: number): boolean {
    for (const clock of this.clocks.values()) if (!clock.isSilentFor(ms)) return false;
    return true;
  }

  private get lostNodes(): string[] {
    return [...this.clocks].flatMap(([name, clock]) => (clock.answersWithin(TIMEOUT_MS) ? [] : name));
  }

  private get isUp(): boolean {
    return this.client.status === 'ready' && this.lostNodes.length === 0;
  }

  private reportConnection(): void {
    if (this.isUp === this.wasUp) return;
    this.wasUp = !this.wasUp;
    if (this.wasUp) this.loginError = undefined;
    const lost = this.client instanceof Cluster ? this.lostNodes.join(', ') : '';
    this.report(
      this.wasUp
        ? `Connected to ${this.name} again.`
        : `Lost the connection to ${lost && `${lost} in `}${this.name}; reconnecting.`,
    );
  }

  /** What keeps some or all games from being played. */
  get outage(): Outage | undefined {
    if (this.isOutdated) return 'newer';
    if (this.diskProblem) return 'full';
    if (!this.isUp) return 'down';
    const [writeError] = this.writeErrors.values();
    if (writeError === undefined) return undefined;
    return writeError.startsWith('OOM') ? 'full' : 'down';
  }
}
