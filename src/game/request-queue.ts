import { LRUCache } from 'lru-cache';
import { RedisCommandError, StoreUnavailableError } from '../store/errors.ts';
import type { Origin } from '../store/origin.ts';
import { KeyedQueue } from './keyed-queue.ts';
import { AlreadyHandled, Refused } from './refusal.ts';

/** A request that has waited this long is not begun: its sender has given up on it. */
const MAX_WAIT_MS = 5000;
const FAILURES_REMEMBERED = 10_000;
const MAX_ATTEMPTS = 10;
/** After this many conflicts over a game, a request waits its turn among that game's presses. */
const ATTEMPTS_BEFORE_WAITING = 2;

/** Another request wrote first, to `game` if that is known. This one is tried again from its first read. */
export class WriteConflict extends Error {
  constructor(readonly game?: string) {
    super('Another request wrote first');
  }
}

/** Throws unless a write took effect. */
export function checkWritten<Written>(
  status: Written | 'conflict' | 'repeated',
  game?: string,
): asserts status is Written {
  if (status === 'conflict') throw new WriteConflict(game);
  if (status === 'repeated') throw new AlreadyHandled();
}

export async function retryOnConflict<T>(work: () => Promise<T>): Promise<T> {
  for (let left = MAX_ATTEMPTS; left > 0; left--) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
    }
  }
  throw new Refused({ code: 'contended' });
}

/** The request must join the queue of `game`. */
class MustWait extends Error {
  constructor(readonly game: string) {
    super();
  }
}

/**
 * Runs the requests of one game in the order they came, and likewise those of one player in one channel.
 * Between those queues, and between processes, Redis decides.
 */
export class RequestQueue {
  private readonly queue = new KeyedQueue();
  /** By key, the latest failure of Redis. */
  private readonly failures = new LRUCache<string, { error: Error; at: number }>({
    max: FAILURES_REMEMBERED,
  });

  async run<T>({ channel, user }: Origin, game: string | undefined, work: () => Promise<T>): Promise<T> {
    const queuedAt = performance.now();
    const keys = [`${channel}:${user}`, ...(game ? [game] : [])];
    let conflicts = 0;
    const attempt = (): Promise<T> =>
      work().catch((error: unknown) => {
        const contested = error instanceof WriteConflict ? error.game : undefined;
        const mustWait = contested && !keys.includes(contested) && ++conflicts >= ATTEMPTS_BEFORE_WAITING;
        throw mustWait ? new MustWait(contested) : error;
      });
    // It leaves the queue before it joins another, since waiting in one for the other could deadlock.
    for (;;) {
      try {
        return await this.queue.run(keys, () => this.takeTurn(keys, queuedAt, attempt));
      } catch (error) {
        if (!(error instanceof MustWait)) throw error;
        keys.push(error.game);
      }
    }
  }

  private async takeTurn<T>(keys: readonly string[], queuedAt: number, work: () => Promise<T>): Promise<T> {
    // Presses typed ahead make no sense without the one that failed, and must not each wait for a timeout.
    for (const key of keys) {
      const failure = this.failures.get(key);
      if (failure && failure.at > queuedAt) throw failure.error;
    }
    if (performance.now() - queuedAt > MAX_WAIT_MS) throw new Refused({ code: 'overloaded' });
    try {
      return await retryOnConflict(work);
    } catch (error) {
      if (error instanceof StoreUnavailableError || error instanceof RedisCommandError)
        for (const key of keys) this.failures.set(key, { error, at: performance.now() });
      throw error;
    }
  }
}

interface QueuedContext {
  readonly requestQueue: RequestQueue;
  readonly origin: Origin;
}

/**
 * Wraps a feature function so that it waits for the caller's earlier requests, and is retried on a conflict.
 * It waits for a game's other requests too, if `findGame` names one from its arguments.
 * A queued function must not call another, which would wait for ever.
 */
export function queued<Request extends QueuedContext, Args extends unknown[], T>(
  work: (context: Request, ...args: Args) => Promise<T>,
  findGame?: (...args: NoInfer<Args>) => string | undefined,
): (context: Request, ...args: Args) => Promise<T> {
  return (context, ...args) =>
    context.requestQueue.run(context.origin, findGame?.(...args), () => work(context, ...args));
}

/** `queued`, for a function whose first argument after the context is a press. */
export function queuedPress<
  Request extends QueuedContext,
  Press extends { readonly game: string },
  Args extends unknown[],
  T,
>(
  work: (context: Request, press: Press, ...args: Args) => Promise<T>,
): (context: Request, press: Press, ...args: Args) => Promise<T> {
  return queued<Request, [Press, ...Args], T>(work, (...[press]) => press.game);
}
