import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { FairQueue } from './fair-queue.ts';
import type { JobInput, JobMessage, JobName, JobOutput } from './jobs.ts';

/** `now`: a player is waiting. `soon`: a game in play needs the result. `idle`: nobody has asked yet. */
const URGENCIES = ['now', 'soon', 'idle'] as const;
type Urgency = (typeof URGENCIES)[number];

export const MAX_WAITING = 64;
export const MAX_WAITING_PER_OWNER = 8;
/** One for background work and one for a hint, which would otherwise wait 0.5 s for a new thread. */
const WARM_THREADS = 2;
const SPARE_THREAD_MS = 60_000;

/** Too many jobs of this urgency are waiting, in total or for this owner. */
export class QueueFull extends Error {}

/** The job's thread died, or the job threw. Other jobs are not affected. */
export class JobFailed extends Error {}

export class PoolClosed extends Error {}

/** Whether a job was rejected because the pool is full or closed, and not because it failed. */
export const isPoolUnavailable = (error: unknown): boolean =>
  error instanceof QueueFull || error instanceof PoolClosed;

export interface JobOptions {
  /** The server that the job is for. Owners take turns. */
  readonly owner: string;
  readonly urgency: Urgency;
}

interface Job extends JobOptions, JobMessage {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/**
 * Runs slow jobs on a bounded number of threads. Piscina manages the threads, and this schedules the jobs.
 * Background jobs run one at a time, and restart later if a more urgent job preempts them. One owner never
 * holds every thread.
 */
export class Pool {
  private piscina: Piscina | undefined;
  isClosed = false;
  private readonly running = new Set<Job>();
  private readonly queues: Record<Urgency, FairQueue<Job>> = {
    now: new FairQueue(),
    soon: new FairQueue(),
    idle: new FairQueue(),
  };

  constructor(private readonly threads = Math.min(4, Math.max(2, availableParallelism()))) {}

  get load(): { running: number; waiting: number } {
    const waiting = Object.values(this.queues).reduce((sum, { size }) => sum + size, 0);
    return { running: this.running.size, waiting };
  }

  /** Starts the first threads, so that the first job need not wait for one. */
  start(): Piscina {
    if (this.piscina) return this.piscina;
    this.piscina = new Piscina({
      filename: new URL('./thread.js', import.meta.url).href,
      minThreads: Math.min(this.threads, WARM_THREADS),
      maxThreads: this.threads,
      idleTimeout: SPARE_THREAD_MS,
      // A thread blocked in Atomics.wait never garbage-collects the tables of its last search.
      atomics: 'disabled',
      // Where the system allows it, answering a press comes before any search.
      niceIncrement: 10,
      resourceLimits: { maxOldGenerationSizeMb: 128 },
    });
    // A thread that dies between jobs is replaced, and costs nothing.
    this.piscina.on('error', () => {});
    return this.piscina;
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>, job: JobOptions): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      const queue = this.queues[job.urgency];
      if (this.isClosed) throw new PoolClosed();
      if (queue.size >= MAX_WAITING || queue.countFor(job.owner) >= MAX_WAITING_PER_OWNER)
        throw new QueueFull();
      const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
      queue.add({ ...job, name, input, cancelFlag, resolve, reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    for (const urgency of URGENCIES) {
      const queue = this.queues[urgency];
      for (;;) {
        const running = [...this.running];
        const heldBy = ({ owner }: Job): number =>
          running.filter((other) => other.owner === owner && other.urgency === 'now').length;
        const job = queue.heads().find((head) => heldBy(head) < Math.max(1, this.threads - 1));
        if (!job) break;

        const background = running.find((other) => other.urgency !== 'now');
        if (running.length === this.threads || (background && urgency !== 'now')) {
          const shouldPreempt =
            background && URGENCIES.indexOf(background.urgency) > URGENCIES.indexOf(urgency);
          if (shouldPreempt) Atomics.store(background.cancelFlag, 0, 1);
          return;
        }
        queue.take(job);
        void this.execute(job);
      }
    }
  }

  private async execute(job: Job): Promise<void> {
    const { name, input, cancelFlag } = job;
    this.running.add(job);
    try {
      const output: unknown = await this.start().run({ name, input, cancelFlag } satisfies JobMessage);
      Atomics.store(cancelFlag, 0, 0);
      if (output !== undefined) job.resolve(output);
      else if (this.isClosed) job.reject(new PoolClosed());
      else this.queues[job.urgency].add(job, 'first');
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      job.reject(
        this.isClosed ? new PoolClosed() : new JobFailed(`A ${name} job failed: ${reason}`, { cause: error }),
      );
    }
    this.running.delete(job);
    this.dispatch();
  }

  /** Ends the threads. Every job that is not done rejects with PoolClosed. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const queue of Object.values(this.queues)) {
      for (let [job] = queue.heads(); job; [job] = queue.heads()) {
        queue.take(job);
        job.reject(new PoolClosed());
      }
    }
    await this.piscina?.destroy();
  }
}
