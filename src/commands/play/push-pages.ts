import type { LegalRun } from '../../engine/types.ts';
import { MAX_OPTIONS } from '../ui/message.ts';

/** Some pages in a row, counted from 0. The menu shows a single page's runs, and else an index of the pages. */
export interface PageSpan {
  readonly first: number;
  readonly last: number;
}

const MAX_LINKS = 3;

/** Keeps each box's runs on one page, unless they alone are too many. */
function splitIntoPages(runs: readonly LegalRun[], size: number): LegalRun[][] {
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
export function paginateRuns(runs: readonly LegalRun[]): LegalRun[][] {
  for (let links = 0; ; links++) {
    const pages = splitIntoPages(runs, MAX_OPTIONS - links);
    if (pages.length - 1 <= links || links === MAX_LINKS) return pages;
  }
}

/** Where a page or an index leads. Through the index, any of 500 pages is three choices away. */
export function pageLinks({ first, last }: PageSpan, pages: number): PageSpan[] {
  const all = { first: 0, last: pages - 1 };
  if (first < last) {
    const count = last - first + 1;
    const size = Math.ceil(count / (MAX_OPTIONS - 1));
    const parts = Array.from({ length: Math.ceil(count / size) }, (_, part) => ({
      first: first + part * size,
      last: Math.min(last, first + (part + 1) * size - 1),
    }));
    return count < pages ? [...parts, all] : parts;
  }
  const hasIndex = pages - 1 > MAX_LINKS;
  const others = [...Array(pages).keys()].filter((page) =>
    hasIndex ? Math.abs(page - first) === 1 : page !== first,
  );
  return [...others.map((page) => ({ first: page, last: page })), ...(hasIndex ? [all] : [])];
}
