import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 30_000;
const STOP_MS = 2000;

export interface Chore {
  /** By the bot's clock. Unset: at every tick. */
  readonly everyMs?: number;
  readonly run: (signal: AbortSignal) => Promise<void>;
}

/** Runs background work at start and then by the clock. A slow chore holds up no other, and never overlaps itself. */
export class Chores {
  private readonly running = new Map<Chore, Promise<void>>();
  private readonly doneAt = new Map<Chore, number>();
  private readonly stopper = new AbortController();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly chores: readonly Chore[],
    private readonly now: () => number,
    private readonly reportFault: (error: unknown) => void,
  ) {
    this.tick();
  }

  private tick(): void {
    for (const chore of this.chores) {
      const since = Math.abs(this.now() - (this.doneAt.get(chore) ?? -Infinity));
      if (!this.running.has(chore) && since >= (chore.everyMs ?? 0)) this.begin(chore);
    }
  }

  private begin(chore: Chore): void {
    const began = this.now();
    const run = chore
      .run(this.stopper.signal)
      .then(() => void this.doneAt.set(chore, began), this.reportFault)
      .finally(() => this.running.delete(chore));
    this.running.set(chore, run);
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
