import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { FairQueue } from './fair-queue.ts';
import type { JobInput, JobMessage, JobName, JobOutput } from './jobs.ts';

/** A player is waiting; a game in play will want the result; nobody has asked yet. */
const URGENCIES = ['now', 'soon', 'idle'] as const;
export type Urgency = (typeof URGENCIES)[number];

export const MAX_WAITING = 64;
export const MAX_WAITING_PER_OWNER = 8;
/** One for background work and one for a hint, which would else wait half a second for its thread. */
const WARM_THREADS = 2;
const SPARE_THREAD_MS = 60_000;

/** Too many jobs of this urgency wait already, in all or for this owner. */
export class QueueFull extends Error {}

/** The job's thread died, or the job threw. Other jobs are not affected. */
export class JobFailed extends Error {}

export class PoolClosed extends Error {}

/** Whether a job was rejected for the state of the pool, and through no fault. */
export const isPoolUnavailable = (error: unknown): boolean =>
  error instanceof QueueFull || error instanceof PoolClosed;

export interface JobOptions {
  /** Owners take turns. It is the server that the job is for. */
  readonly owner: string;
  readonly urgency: Urgency;
}

interface Job extends JobOptions, JobMessage {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/**
 * Runs slow jobs on a bounded number of threads. Piscina keeps the threads, and this decides whose
 * turn it is. Background jobs run one at a time, and start again later if a more urgent job needs
 * their place. No owner gets the last thread while it has all the others.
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
      // A thread that sleeps in Atomics.wait never collects the tables of its last search.
      atomics: 'disabled',
      // Where the system allows it, answering a press comes before any search.
      niceIncrement: 10,
      resourceLimits: { maxOldGenerationSizeMb: 128 },
    });
    // A thread that dies between jobs is replaced, and costs nothing.
    this.piscina.on('error', () => {});
    return this.piscina;
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>, claim: JobOptions): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      const queue = this.queues[claim.urgency];
      if (this.isClosed) throw new PoolClosed();
      if (queue.size >= MAX_WAITING || queue.countOf(claim.owner) >= MAX_WAITING_PER_OWNER)
        throw new QueueFull();
      queue.add({
        ...claim,
        name,
        input,
        giveWay: new Int32Array(new SharedArrayBuffer(4)),
        resolve,
        reject,
      });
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
          const isOutranked =
            background && URGENCIES.indexOf(background.urgency) > URGENCIES.indexOf(urgency);
          if (isOutranked) Atomics.store(background.giveWay, 0, 1);
          return;
        }
        queue.take(job);
        void this.execute(job);
      }
    }
  }

  private async execute(job: Job): Promise<void> {
    const { name, input, giveWay } = job;
    this.running.add(job);
    try {
      const output: unknown = await this.start().run({ name, input, giveWay } satisfies JobMessage);
      Atomics.store(giveWay, 0, 0);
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
