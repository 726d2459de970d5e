// V8 sizes its heap for speed on the whole machine. These flags, unlike its size limits, work after start-up.
import { setFlagsFromString } from 'node:v8';
import { collectGarbage } from '../../workers/collect-garbage.ts';

const SMALL_HOST_MB = 1024;

/** Call it before loading the bot, which alone would grow the space for new objects from 3 MB to 48. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  // Optimising undici's HTTP parser, which is WebAssembly, leaves 25 MB behind, and the answers are too short to gain.
  setFlagsFromString('--liftoff-only');
}

/** Call it once the bot is loaded. A large host lets the heap grow under load, and a small one collects sooner. */
export function tuneHeap(megabytes: number): void {
  setFlagsFromString(
    megabytes < SMALL_HOST_MB ? '--heap-growing-percent=20' : '--semi-space-growth-factor=2',
  );
  // It also sets the size at which the next collection comes.
  collectGarbage();
}
