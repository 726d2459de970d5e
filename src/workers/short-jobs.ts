// Which jobs are worth a short try on the spare thread, while the others are all taken by long searches.
import type { Level } from '../engine/types.ts';
import type { JobInput, JobName } from './jobs.ts';

export interface ShortTry {
  /** A rough size. The smallest job is tried first. */
  readonly size: number;
  /** After this long, a job that can be stopped goes back to wait its turn. */
  readonly ms: number;
}

const SEARCH_MS = 300;
/** Enough for nearly every generated level. */
const GENERATE_MS = 3000;
/** Between the sizes of a small level's search and a large one's. */
const MIDDLING = 2000;

const search = ({ level }: { level: Level }): ShortTry => ({
  size: level.start.boxes.length ** 2 * level.tiles.length,
  ms: SEARCH_MS,
});

const SHORT_TRIES: { [Name in JobName]?: (input: JobInput<Name>) => ShortTry } = {
  hint: search,
  par: search,
  review: search,
  path: () => ({ size: 0, ms: SEARCH_MS }),
  sprites: ({ lurd }) => ({ size: lurd.length, ms: SEARCH_MS }),
  replay: ({ replay }) => ({ size: replay.lurd.length * 10, ms: SEARCH_MS }),
  generate: () => ({ size: MIDDLING, ms: GENERATE_MS }),
};

export const planShortTry = <Name extends JobName>(name: Name, input: JobInput<Name>): ShortTry | undefined =>
  SHORT_TRIES[name]?.(input);
