import { StoreUnavailableError } from '../store/errors.ts';
import { Refused } from './refusal.ts';

/** A request that has waited this long is not begun: its sender has given up on it. */
const LONGEST_WAIT_MS = 5000;

interface Line {
  last: Promise<unknown>;
  /** The latest failure of Redis in this line, and when it came. */
  outage?: { readonly error: StoreUnavailableError; readonly at: number };
}

/** Takes each channel's requests in the order they came. Between processes, Redis decides. No game state is held here. */
export class Turns {
  private readonly lines = new Map<string, Line>();

  take<T>(channel: string, work: () => Promise<T>): Promise<T> {
    const line = this.lines.get(channel) ?? { last: Promise.resolve() };
    const joinedAt = performance.now();
    const result = line.last.then(() => {
      // Presses typed ahead make no sense without the one that failed, and must not each wait out the outage.
      if (line.outage && line.outage.at > joinedAt) throw line.outage.error;
      if (performance.now() - joinedAt > LONGEST_WAIT_MS) throw new Refused({ code: 'overloaded' });
      return work();
    });
    const leave = (): void => {
      if (line.last === turn) this.lines.delete(channel);
    };
    const turn = result.then(leave, (error: unknown) => {
      if (error instanceof StoreUnavailableError && error !== line.outage?.error)
        line.outage = { error, at: performance.now() };
      leave();
    });
    line.last = turn;
    this.lines.set(channel, line);
    return result;
  }
}
