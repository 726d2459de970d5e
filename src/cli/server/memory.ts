// Sizes threads, searches and caches to the memory that the bot may use.
import { availableParallelism, totalmem } from 'node:os';
import type { Settings } from '../settings.ts';

const MB = 2 ** 20;
/** The main thread at play, the private Redis and the thread for short jobs. */
const BASE_MB = 200;
/** The rest of what is free is for the threads themselves, and for tables that await garbage collection. */
const SEARCH_SHARE = 0.5;
const MB_PER_THREAD = 256;

export interface MemoryPlan {
  readonly megabytes: number;
  readonly threads: number;
  /** For the tables of one search. */
  readonly searchBytes: number;
  readonly packCacheBytes: number;
  readonly pictureCacheBytes: number;
}

const clamp = (value: number, min: number, max: number): number =>
  Math.floor(Math.min(max, Math.max(min, value)));

/** A container's limit, or else the machine's memory. */
export const findHostMegabytes = (): number =>
  Math.floor(Math.min(process.constrainedMemory() || Infinity, totalmem()) / MB);

export function planMemory(
  { memoryMb: megabytes = findHostMegabytes(), solverThreads }: Pick<Settings, 'memoryMb' | 'solverThreads'>,
  cores = availableParallelism(),
): MemoryPlan {
  const free = megabytes - BASE_MB;
  const threads = solverThreads ?? clamp(free / MB_PER_THREAD, 1, clamp(cores, 2, 4));
  return {
    megabytes,
    threads,
    searchBytes: clamp((free / threads) * SEARCH_SHARE, 16, 320) * MB,
    packCacheBytes: clamp(megabytes / 64, 6, 32) * MB,
    pictureCacheBytes: clamp(megabytes / 64, 2, 48) * MB,
  };
}
