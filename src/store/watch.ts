import { Cluster, type Redis } from 'ioredis';
import { type Client, mastersOf, nodeOf, reasonOf } from './client.ts';
import type { Outage } from './errors.ts';
import { formatMismatch } from './format.ts';
import type { Keys } from './keys.ts';
import { Pulse } from './pulse.ts';

/** How long a player waits for one command. It leaves time to tell them within Discord's three seconds. */
export const PATIENCE_MS = 2000;
const LOOK_MS = 1000;
const LEAVE_REPLICA_MS = 10_000;
const MOST_PROBE_KEYS = 1000;
const REFUSES_WRITES = /^(OOM|READONLY|MISCONF|NOREPLICAS|CLUSTERDOWN)\b/;

export interface Watcher {
  /** The connection was lost or is back, writes are refused or taken again, or the format has changed. */
  changed(line: string): void;
  /** The format's key has gone, as it does when a Redis that does not persist is restarted. */
  emptied?(): void;
}

/** Asks every node once a second how it fares, and tells of each change. */
export class Watch {
  isOutdated = false;
  private readonly pulses = new Map<string, Pulse>();
  /** By node, why it refuses writes. */
  private readonly refusals = new Map<string, string>();
  private readonly probing = new Set<string>();
  /** Why Redis turned a new connection away, since the last good one. */
  private rejection: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private wasUp = true;
  private hadFormat = false;
  private leftReplicaAt = -Infinity;

  constructor(
    private readonly client: Client,
    private readonly name: string,
    private readonly keys: Keys,
    private readonly watcher: Watcher,
  ) {}

  /** Tells the watch that the format's key is there, which it may not have seen yet. */
  expectFormat(): void {
    this.hadFormat = true;
  }

  async start(): Promise<void> {
    await this.takePulses();
    this.timer = setInterval(() => this.look(), LOOK_MS).unref();
    this.client.on('reconnecting', () => this.reportChange());
    this.client.on('ready', () => this.look());
    for (const event of ['error', 'node error']) this.client.on(event, (error) => this.noteError(error));
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tell(line: string): void {
    if (this.timer) this.watcher.changed(line);
  }

  private look(): void {
    this.reportChange();
    void this.takePulses().then(() => this.reportChange());
    // The pulses tell of an outage.
    this.client.get(this.keys.format()).then(
      (stored) => this.noteFormat(stored),
      () => {},
    );
    for (const [name, node] of mastersOf(this.client)) if (node) void this.probe(name, node);
  }

  private noteFormat(stored: string | null): void {
    const mismatch = formatMismatch(stored, this.name);
    if (mismatch && !this.isOutdated) this.tell(`${mismatch}; until then it refuses all play.`);
    this.isOutdated = mismatch !== undefined;
    if (this.hadFormat && stored === null && this.timer) this.watcher.emptied?.();
    this.hadFormat = stored !== null;
  }

  private noteError(error: unknown): void {
    const reason = reasonOf(error);
    if (!/^(WRONGPASS|NOAUTH)\b/.test(reason) || reason === this.rejection) return;
    this.rejection = reason;
    this.tell(`Cannot log in to ${this.name}: ${reason}`);
  }

  private async probe(name: string, node: Redis): Promise<void> {
    const key = this.probeKeyOn(name);
    if (key === undefined || this.probing.has(name)) return;
    this.probing.add(name);
    // With XX this stores nothing, and is still refused wherever a write would be.
    const failure = await node.set(key, '', 'XX').then(() => undefined, reasonOf);
    this.probing.delete(name);
    const place = this.client instanceof Cluster ? `the node ${name}` : this.name;
    if (failure === undefined) {
      if (this.refusals.delete(name)) this.tell(`Writes are taken again by ${place}.`);
    } else if (REFUSES_WRITES.test(failure)) {
      if (!this.refusals.has(name)) this.tell(`Writes are refused by ${place}: ${failure}`);
      this.refusals.set(name, failure);
      if (failure.startsWith('READONLY')) this.leaveReplica();
    }
  }

  private probeKeyOn(node: string): string | undefined {
    for (let user = 0; user < MOST_PROBE_KEYS; user++) {
      const key = this.keys.request(`u:${user}`, 'probe');
      if (nodeOf(this.client, key) === node) return key;
    }
    return undefined;
  }

  /** After a failover the address leads to the new primary, while an old connection stays with the replica. */
  private leaveReplica(): void {
    if (!this.timer || performance.now() - this.leftReplicaAt < LEAVE_REPLICA_MS) return;
    this.leftReplicaAt = performance.now();
    this.client.disconnect(true);
  }

  private async takePulses(): Promise<void> {
    const masters = mastersOf(this.client);
    for (const known of [this.pulses, this.refusals])
      for (const name of known.keys()) if (!masters.has(name)) known.delete(name);
    await Promise.all([...masters].map(([name, node]) => this.pulseOf(name).take(node)));
  }

  pulseOf(node: string): Pulse {
    const pulse = this.pulses.get(node) ?? new Pulse();
    this.pulses.set(node, pulse);
    return pulse;
  }

  /** Whether every node has owed an answer for longer than `ms`. */
  isSilentFor(ms: number): boolean {
    for (const pulse of this.pulses.values()) if (!pulse.isSilentFor(ms)) return false;
    return true;
  }

  private get lostNodes(): string[] {
    return [...this.pulses].flatMap(([name, pulse]) => (pulse.answersWithin(PATIENCE_MS) ? [] : name));
  }

  private get isUp(): boolean {
    return this.client.status === 'ready' && this.lostNodes.length === 0;
  }

  private reportChange(): void {
    if (this.isUp === this.wasUp) return;
    this.wasUp = !this.wasUp;
    if (this.wasUp) this.rejection = undefined;
    const lost = this.client instanceof Cluster ? this.lostNodes.join(', ') : '';
    this.tell(
      this.wasUp
        ? `Connected to ${this.name} again.`
        : `Lost the connection to ${lost && `${lost} in `}${this.name}; reconnecting.`,
    );
  }

  /** What keeps some or all games from being played. */
  get outage(): Outage | undefined {
    if (this.isOutdated) return 'newer';
    if (!this.isUp) return 'down';
    const [refusal] = this.refusals.values();
    if (refusal === undefined) return undefined;
    return refusal.startsWith('OOM') ? 'full' : 'down';
  }
}
