import { LRUCache } from 'lru-cache';
import { RedisCommandError, StoreUnavailableError } from '../store/errors.ts';
import type { Origin } from '../store/origin.ts';
import { KeyedQueue } from './keyed-queue.ts';
import { AlreadyHandled, Refused } from './refusal.ts';

/** A request that has waited this long is not begun: its sender has given up on it. */
const MAX_WAIT_MS = 5000;
const FAILURES_REMEMBERED = 10_000;
const MAX_ATTEMPTS = 10;

/** Another process wrote first. The request is tried again from its first read. */
export class WriteConflict extends Error {}

/** Throws unless a write took effect. */
export function checkWritten<Written>(status: Written | 'conflict' | 'repeated'): asserts status is Written {
  if (status === 'conflict') throw new WriteConflict();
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

/** Runs each channel's requests in the order they came. Between processes, Redis decides. */
export class ChannelQueue {
  private readonly queue = new KeyedQueue();
  /** By channel, the latest failure of Redis. */
  private readonly failures = new LRUCache<string, { error: Error; at: number }>({
    max: FAILURES_REMEMBERED,
  });

  run<T>(channel: string, work: () => Promise<T>): Promise<T> {
    const queuedAt = performance.now();
    return this.queue.run(channel, async () => {
      // Presses typed ahead make no sense without the one that failed, and must not each wait for a timeout.
      const failure = this.failures.get(channel);
      if (failure && failure.at > queuedAt) throw failure.error;
      if (performance.now() - queuedAt > MAX_WAIT_MS) throw new Refused({ code: 'overloaded' });
      try {
        return await retryOnConflict(work);
      } catch (error) {
        if (error instanceof StoreUnavailableError || error instanceof RedisCommandError)
          this.failures.set(channel, { error, at: performance.now() });
        throw error;
      }
    });
  }
}

interface QueuedContext {
  readonly channelQueue: ChannelQueue;
  readonly origin: Origin;
}

/**
 * Wraps a feature function so that it waits for its channel's earlier requests, and is retried on a conflict.
 * A queued function must not call another, which would wait for ever.
 */
export function queued<Request extends QueuedContext, Args extends unknown[], T>(
  work: (context: Request, ...args: Args) => Promise<T>,
): (context: Request, ...args: Args) => Promise<T> {
  return (context, ...args) => context.channelQueue.run(context.origin.channel, () => work(context, ...args));
}
