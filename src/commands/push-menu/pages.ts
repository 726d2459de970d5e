// Splits more options than one menu holds into pages, and links them.

import { MAX_OPTIONS } from '../ui/components.ts';
import type { PageSpan } from './choices.ts';

/** One option of each page and index leads back. */
const PAGE_SIZE = MAX_OPTIONS - 1;

/** The most options that are all two choices away: one for a page, and one on it. */
export const MAX_DIRECT_OPTIONS = MAX_OPTIONS * PAGE_SIZE;

function splitByBox<Entry extends { box: number }>(entries: readonly Entry[]): Entry[][] {
  const counts = new Map<number, number>();
  for (const { box } of entries) counts.set(box, (counts.get(box) ?? 0) + 1);

  const pages: Entry[][] = [];
  for (const entry of entries) {
    const page = pages.at(-1);
    const count = counts.get(entry.box) as number;
    const needed = page?.at(-1)?.box === entry.box || count > PAGE_SIZE ? 1 : count;
    if (page && page.length + needed <= PAGE_SIZE) page.push(entry);
    else pages.push([entry]);
  }
  return pages;
}

/** A box's entries share a page if they fit on one, unless the room that this wastes would cost a choice. */
export function paginate<Entry extends { box: number }>(entries: readonly Entry[]): Entry[][] {
  const pages = splitByBox(entries);
  if (pages.length <= MAX_OPTIONS) return pages;
  return Array.from({ length: Math.ceil(entries.length / PAGE_SIZE) }, (_, page) =>
    entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
  );
}

/** The parts that a span links to: its pages, or if there are more than `room`, groups of them. */
export function splitSpan({ first, last }: PageSpan, room: number): PageSpan[] {
  let size = 1;
  while (last - first + 1 > size * room) size *= PAGE_SIZE;
  return Array.from({ length: Math.ceil((last - first + 1) / size) }, (_, part) => ({
    first: first + part * size,
    last: Math.min(last, first + (part + 1) * size - 1),
  }));
}
