import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../../../commands/routing/observer.ts';
import type { ErrorReport } from './errors.ts';

/** A snapshot of the running bot, for /healthz and /metrics. */
export interface ServiceStatus {
  readonly shards: ReadonlyMap<number, boolean>;
  readonly servers: number;
  /** `ok`, or what is wrong. */
  readonly redis: string;
  readonly redisCommands: number;
  readonly jobs: Readonly<Record<'running' | 'waiting', number>>;
}

const BUCKETS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3];

/** The bot's Prometheus metrics. No label holds an id or a user's text. */
export class Metrics {
  readonly registry = new Registry();
  private readonly define = (name: string, help: string, ...labelNames: string[]) => ({
    name: `sokoban_${name}`,
    help,
    labelNames,
    registers: [this.registry],
  });

  private readonly interactions = new Counter(
    this.define('interactions_total', 'Interactions that have ended.', 'kind', 'outcome'),
  );
  private readonly acknowledgements = new Histogram({
    ...this.define(
      'acknowledgement_seconds',
      "From an interaction's arrival until Discord took its acknowledgement.",
    ),
    buckets: BUCKETS,
  });
  private readonly requests = new Counter(
    this.define('discord_requests_total', 'Requests that Discord has answered.', 'status'),
  );
  private readonly faults = new Counter(
    this.define(
      'faults_total',
      'Faults, those that the log leaves out as repeats included.',
      'source',
      'code',
    ),
  );
  private readonly shards = new Gauge(this.define('shard_up', 'Whether a shard is connected.', 'shard'));
  private readonly servers = new Gauge(this.define('servers', "The servers on this process's shards."));
  private readonly redis = new Gauge(this.define('redis_up', 'Whether every Redis node answers.'));
  private readonly commands = new Counter(
    this.define('redis_commands_total', 'Commands and scripts sent to Redis.'),
  );
  private readonly jobs = new Gauge(this.define('jobs', 'Jobs for the threads.', 'state'));

  readonly observer: Omit<Observer, 'shardChanged'> = {
    acknowledged: (seconds) => this.acknowledgements.observe(seconds),
    ended: (kind, outcome) => this.interactions.inc({ kind, outcome }),
    discordAnswered: (status) => this.requests.inc({ status }),
  };

  countError({ source, code = '' }: ErrorReport): void {
    this.faults.inc({ source, code });
  }

  /** In Prometheus's text format. `status` is undefined while the bot starts. */
  text(status: ServiceStatus | undefined): Promise<string> {
    if (status) {
      for (const [shard, isUp] of status.shards) this.shards.set({ shard }, Number(isUp));
      for (const [state, count] of Object.entries(status.jobs)) this.jobs.set({ state }, count);
      this.servers.set(status.servers);
      this.redis.set(Number(status.redis === 'ok'));
      this.commands.reset();
      this.commands.inc(status.redisCommands);
    }
    return this.registry.metrics();
  }
}
