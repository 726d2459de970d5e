import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 30_000;
/** Hosted Redis is often billed by the command. Days begin on a quarter hour in every zone, which this divides. */
const IDLE_TICK_MS = 3 * 60_000;
const STOP_TIMEOUT_MS = 2000;

export interface ScheduledTask {
  /** The interval, by the bot's clock. Unset: every tick. */
  readonly everyMs?: number;
  readonly run: (signal: AbortSignal) => Promise<void>;
}

interface SchedulerOptions {
  readonly now: () => number;
  readonly onError: (error: unknown) => void;
  /** While nobody plays, the ticks are further apart. */
  readonly isIdle: () => boolean;
}

/** Runs tasks at start-up and then at intervals. A slow task never delays another or overlaps itself. */
export class Scheduler {
  private readonly running = new Map<ScheduledTask, Promise<void>>();
  private readonly lastRunAt = new Map<ScheduledTask, number>();
  private readonly abortController = new AbortController();
  private readonly timer = setInterval(() => this.isTickDue() && this.tick(), TICK_MS);
  private lastTickAt = 0;

  constructor(
    private readonly tasks: readonly ScheduledTask[],
    private readonly options: SchedulerOptions,
  ) {
    this.tick();
  }

  private isTickDue(): boolean {
    const { now, isIdle } = this.options;
    return !isIdle() || Math.floor(now() / IDLE_TICK_MS) !== Math.floor(this.lastTickAt / IDLE_TICK_MS);
  }

  private tick(): void {
    this.lastTickAt = this.options.now();
    for (const task of this.tasks) {
      const since = Math.abs(this.lastTickAt - (this.lastRunAt.get(task) ?? -Infinity));
      if (!this.running.has(task) && since >= (task.everyMs ?? 0)) this.start(task);
    }
  }

  private start(task: ScheduledTask): void {
    const startedAt = this.lastTickAt;
    const run = task
      .run(this.abortController.signal)
      .then(() => void this.lastRunAt.set(task, startedAt), this.options.onError)
      .finally(() => this.running.delete(task));
    this.running.set(task, run);
  }

  /** Runs the tasks that are due, without waiting for a tick. */
  async catchUp(): Promise<void> {
    await Promise.all(this.running.values());
    this.tick();
    await Promise.all(this.running.values());
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.abortController.abort();
    await Promise.race([
      Promise.all(this.running.values()),
      sleep(STOP_TIMEOUT_MS, undefined, { ref: false }),
    ]);
  }
}
