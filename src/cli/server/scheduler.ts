import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 30_000;
const STOP_MS = 2000;

export interface ScheduledTask {
  /** By the bot's clock. Unset: at every tick. */
  readonly everyMs?: number;
  readonly run: (signal: AbortSignal) => Promise<void>;
}

/** Runs background work at start and then by the clock. A slow task holds up no other, and never overlaps itself. */
export class Scheduler {
  private readonly running = new Map<ScheduledTask, Promise<void>>();
  private readonly doneAt = new Map<ScheduledTask, number>();
  private readonly stopper = new AbortController();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly tasks: readonly ScheduledTask[],
    private readonly now: () => number,
    private readonly onError: (error: unknown) => void,
  ) {
    this.tick();
  }

  private tick(): void {
    for (const task of this.tasks) {
      const since = Math.abs(this.now() - (this.doneAt.get(task) ?? -Infinity));
      if (!this.running.has(task) && since >= (task.everyMs ?? 0)) this.start(task);
    }
  }

  private start(task: ScheduledTask): void {
    const startedAt = this.now();
    const run = task
      .run(this.stopper.signal)
      .then(() => void this.doneAt.set(task, startedAt), this.onError)
      .finally(() => this.running.delete(task));
    this.running.set(task, run);
  }

  /** Does all that is due now, without waiting for a tick. */
  async catchUp(): Promise<void> {
    await Promise.all(this.running.values());
    this.tick();
    await Promise.all(this.running.values());
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopper.abort();
    await Promise.race([Promise.all(this.running.values()), sleep(STOP_MS, undefined, { ref: false })]);
  }
}
