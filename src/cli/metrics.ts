import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../commands/observer.ts';
import type { Fault } from './faults.ts';

/** What the running parts can say of themselves when they are asked. */
export interface Vitals {
  readonly shards: ReadonlyMap<number, boolean>;
  readonly servers: number;
  /** `ok`, or what is wrong. */
  readonly redis: string;
  readonly redisCommands: number;
  readonly jobs: Readonly<Record<'running' | 'waiting', number>>;
}

const BUCKETS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3];

/** The bot's Prometheus metrics. No label holds an id or any text of a user's. */
export class Metrics {
  readonly registry = new Registry();
  private readonly named = (name: string, help: string) => ({
    name: `sokoban_${name}`,
    help,
    registers: [this.registry],
  });

  private readonly interactions = new Counter({
    ...this.named('interactions_total', 'Interactions that have ended.'),
    labelNames: ['kind', 'outcome'],
  });
  private readonly acknowledgements = new Histogram({
    ...this.named(
      'acknowledgement_seconds',
      "From an interaction's arrival until Discord took its acknowledgement.",
    ),
    buckets: BUCKETS,
  });
  private readonly requests = new Counter({
    ...this.named('discord_requests_total', 'Requests that Discord has answered.'),
    labelNames: ['status'],
  });
  private readonly faults = new Counter({
    ...this.named('faults_total', 'Faults, those that the log leaves out as repeats included.'),
    labelNames: ['source', 'code'],
  });
  private readonly shards = new Gauge({
    ...this.named('shard_up', 'Whether a shard is connected.'),
    labelNames: ['shard'],
  });
  private readonly servers = new Gauge(this.named('servers', "The servers on this process's shards."));
  private readonly redis = new Gauge(this.named('redis_up', 'Whether every Redis node answers.'));
  private readonly commands = new Counter(
    this.named('redis_commands_total', 'Commands and scripts sent to Redis.'),
  );
  private readonly jobs = new Gauge({
    ...this.named('jobs', 'Jobs for the threads.'),
    labelNames: ['state'],
  });

  readonly counts: Omit<Observer, 'shardChanged'> = {
    acknowledged: (seconds) => this.acknowledgements.observe(seconds),
    ended: (kind, outcome) => this.interactions.inc({ kind, outcome }),
    discordAnswered: (status) => this.requests.inc({ status }),
  };

  noteFault({ source, code = '' }: Fault): void {
    this.faults.inc({ source, code });
  }

  /** In Prometheus's text format. There are no `vitals` while the bot starts. */
  text(vitals: Vitals | undefined): Promise<string> {
    if (vitals) {
      for (const [shard, isUp] of vitals.shards) this.shards.set({ shard }, Number(isUp));
      for (const [state, count] of Object.entries(vitals.jobs)) this.jobs.set({ state }, count);
      this.servers.set(vitals.servers);
      this.redis.set(Number(vitals.redis === 'ok'));
      this.commands.reset();
      this.commands.inc(vitals.redisCommands);
    }
    return this.registry.metrics();
  }
}
