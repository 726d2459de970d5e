/** Set by `npm run bench:smoke`, which checks only that each benchmark still runs. */
export const IS_SMOKE = process.env.BENCH_SMOKE === '1';

/** How a benchmark in a smoke run exits when the outside data that it needs is missing. */
export const EXIT_NO_DATA = 77;

export const size = (full, smoke) => (IS_SMOKE ? smoke : full);

/** The whole list, or only its first few items in a smoke run. */
export const sample = (items, count = 2) => size(items, items.slice(0, count));
