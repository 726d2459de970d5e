import type { LegalRun } from '../../engine/types.ts';
import { MAX_OPTIONS } from '../message.ts';

/** With more pages than a menu can link to, it links to those this far away. */
const LEAPS = [1, -1, 4, -4, 16, -16];

/** Keeps each box's runs on one page, unless they alone are too many. */
function cut(runs: readonly LegalRun[], size: number): LegalRun[][] {
  const counts = new Map<number, number>();
  for (const { box } of runs) counts.set(box, (counts.get(box) ?? 0) + 1);

  const pages: LegalRun[][] = [];
  for (const run of runs) {
    const page = pages.at(-1);
    const needed = page?.at(-1)?.box === run.box ? 1 : (counts.get(run.box) as number);
    if (page && page.length + needed <= size) page.push(run);
    else pages.push([run]);
  }
  return pages;
}

/** The runs in order, on pages that each leave room for their links to the others. */
export function pagesOf(runs: readonly LegalRun[]): LegalRun[][] {
  for (let links = 0; ; links++) {
    const pages = cut(runs, MAX_OPTIONS - links);
    if (pages.length - 1 <= links || links === LEAPS.length) return pages;
  }
}

/** The pages that a page links to, counted from 0. They always include the next, so all can be reached. */
export function linksFrom(page: number, pages: number): number[] {
  const targets =
    pages - 1 <= LEAPS.length
      ? Array(pages).keys()
      : LEAPS.map((leap) => (((page + leap) % pages) + pages) % pages);
  return [...new Set(targets)].filter((target) => target !== page).sort((one, other) => one - other);
}
