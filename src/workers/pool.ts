import { Piscina } from 'piscina';
import { DEFAULT_SEARCH_BYTES } from '../engine/solve.ts';
import { FairQueue } from './fair-queue.ts';
import type { JobInput, JobMessage, JobName, JobOutput } from './jobs.ts';
import { planShortTry, type ShortTry } from './short-jobs.ts';

/** `now`: a player is waiting. `soon`: a game in play needs the result. `idle`: nobody has asked yet. */
const URGENCIES = ['now', 'soon', 'idle'] as const;
type Urgency = (typeof URGENCIES)[number];

export const MAX_WAITING = 64;
export const MAX_WAITING_PER_OWNER = 8;
/** An idle thread is ended, since it holds memory. A new one takes about a tenth of a second to start. */
const IDLE_THREAD_MS = 10_000;
/** Many jobs end sooner than this, and free their thread for one that waits. */
const SHORT_TRY_AFTER_MS = 50;
/** A job that is this many times smaller ends another's short try, which that one gets again later. */
const OVERTAKING_RATIO = 4;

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

interface Job extends JobOptions, Omit<JobMessage, 'searchBytes'> {
  /** Present until the job has had it. */
  shortTry: ShortTry | undefined;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/**
 * Runs slow jobs on a bounded number of threads. Piscina manages the threads, and this schedules the jobs.
 * Background jobs run one at a time, and restart later if a more urgent job preempts them. One owner never
 * holds every thread. While a player's job has to wait, one spare thread gives each such job a short try,
 * so that long searches hold up no short ones.
 */
export class Pool {
  private piscina: Piscina | undefined;
  isClosed = false;
  private readonly running = new Set<Job>();
  private onSpareThread: { job: Job; size: number; isOvertaken: boolean } | undefined;
  private shortTryTimer: NodeJS.Timeout | undefined;
  private readonly queues: Record<Urgency, FairQueue<Job>> = {
    now: new FairQueue(),
    soon: new FairQueue(),
    idle: new FairQueue(),
  };

  constructor(
    private readonly threads = 2,
    private readonly searchBytes = DEFAULT_SEARCH_BYTES,
  ) {}

  get load(): { running: number; waiting: number } {
    const waiting = Object.values(this.queues).reduce((sum, { size }) => sum + size, 0);
    return { running: this.running.size + Number(this.onSpareThread !== undefined), waiting };
  }

  private getPiscina(): Piscina {
    if (this.piscina) return this.piscina;
    this.piscina = new Piscina({
      filename: new URL('./thread.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: this.threads + 1,
      idleTimeout: IDLE_THREAD_MS,
      // A thread blocked in Atomics.wait never garbage-collects the tables of its last search.
      atomics: 'disabled',
      // Where the system allows it, answering a press comes before any search.
      niceIncrement: 10,
      resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 6 },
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
      const shortTry = job.urgency === 'now' ? planShortTry(name, input) : undefined;
      queue.add({ ...job, name, input, cancelFlag, shortTry, resolve, reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    this.fillThreads();
    const next = this.findSmallest();
    const trying = this.onSpareThread;
    if (!next) return;
    if (!trying)
      this.shortTryTimer ??= setTimeout(() => {
        this.shortTryTimer = undefined;
        void this.tryShortJobs();
      }, SHORT_TRY_AFTER_MS);
    else if (next.shortTry.size * OVERTAKING_RATIO < trying.size) {
      trying.isOvertaken = true;
      Atomics.store(trying.job.cancelFlag, 0, 1);
    }
  }

  /** Of the players' jobs that wait, and have not had their short try. */
  private findSmallest(): { job: Job; shortTry: ShortTry } | undefined {
    const untried = this.queues.now
      .all()
      .flatMap((job) => (job.shortTry ? { job, shortTry: job.shortTry } : []));
    return untried.sort((one, other) => one.shortTry.size - other.shortTry.size)[0];
  }

  private async tryShortJobs(): Promise<void> {
    for (let next = this.findSmallest(); next && !this.onSpareThread; next = this.findSmallest()) {
      const { job, shortTry } = next;
      const trying = { job, size: shortTry.size, isOvertaken: false };
      this.queues.now.take(job);
      this.onSpareThread = trying;
      const timer = setTimeout(() => Atomics.store(job.cancelFlag, 0, 1), shortTry.ms);
      await this.execute(job);
      clearTimeout(timer);
      if (!trying.isOvertaken) job.shortTry = undefined;
      this.onSpareThread = undefined;
      this.fillThreads();
    }
  }

  private fillThreads(): void {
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
        this.running.add(job);
        void this.execute(job).then(() => {
          this.running.delete(job);
          this.dispatch();
        });
      }
    }
  }

  private async execute(job: Job): Promise<void> {
    const { name, input, cancelFlag } = job;
    const message: JobMessage = { name, input, cancelFlag, searchBytes: this.searchBytes };
    try {
      const output: unknown = await this.getPiscina().run(message);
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
  }

  /** Ends the threads. Every job that is not done rejects with PoolClosed. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.shortTryTimer);
    for (const queue of Object.values(this.queues)) {
      for (let [job] = queue.heads(); job; [job] = queue.heads()) {
        queue.take(job);
        job.reject(new PoolClosed());
      }
    }
    await this.piscina?.destroy();
  }
}
