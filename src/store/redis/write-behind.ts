import { StoreUnavailableError } from '../errors.ts';

const RETRY_MS = 2000;

/**
 * Sends writes that nobody waits for, and repeats each until Redis is back to take it. A write must be
 * safe to repeat. One that is still waiting when the process ends is lost.
 */
export class WriteBehind {
  private readonly pending = new Map<string, () => Promise<unknown>>();

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Replaces any pending write with the same id. */
  send(id: string, write: () => Promise<unknown>): void {
    const isCurrent = (): boolean => this.pending.get(id) === write;
    this.pending.set(id, write);
    write()
      .then(() => isCurrent() && this.cancel(id))
      .catch((error: unknown) => {
        if (error instanceof StoreUnavailableError)
          return setTimeout(() => isCurrent() && this.send(id, write), RETRY_MS).unref();
        if (isCurrent()) this.cancel(id);
        return this.onError(error);
      });
  }

  cancel(id: string): void {
    this.pending.delete(id);
  }

  stop(): void {
    this.pending.clear();
  }
}
