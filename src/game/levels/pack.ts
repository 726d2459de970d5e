import type { LevelSummary } from '../../engine/summary.ts';
import type { Fault } from '../../engine/types.ts';
import type { BestSolution, LevelRecord } from '../../model/levels.ts';
import { computeLevelId } from '../ids.ts';
import { oneLine, shorten } from '../text.ts';
import { toPar } from './best-solutions.ts';

export interface Pack {
  readonly name: string;
  /** The playable levels, in order. Broken ones leave gaps in the numbers. */
  readonly levels: readonly LevelRecord[];
  /** Why each broken level was left out, by number. */
  readonly broken: ReadonlyMap<number, Fault>;
  /** The solutions that came with the levels, by level id. */
  readonly solutions: readonly (readonly [string, BestSolution])[];
  /** In a series of one-level files, each file's name, which also names its level. */
  readonly files?: readonly string[];
  /** What controls call it, if its name can pass to another pack: a member's pack's id, or `gallery`. */
  readonly id?: string;
  /** Whether the search for a level's par waits until somebody plays it. */
  readonly isSearchedOnPlay?: boolean;
}

export interface Chapter {
  readonly name: string;
  /** The index of its first level among the pack's. */
  readonly first: number;
  readonly levels: readonly LevelRecord[];
}

export const MAX_TITLE = 60;
/** Leaves room for a pack's name and a number in a button id and in an autocomplete choice. */
export const MAX_NAME = 50;
const MAX_TIP = 150;

/** Many files title a level with its number, as in `7` or `44 'Duh!'`. The number is shown anyway. */
export function cleanTitle({ title, number }: LevelSummary): string | undefined {
  if (title === undefined || /^\d+$/.test(title)) return undefined;
  const [, repeated, quoted] = /^(\d+)\s+['"](.+)['"]$/.exec(title) ?? [];
  return shorten(
    (quoted && Number(repeated) === number ? quoted : title).replace(/\p{Cc}+/gu, ' '),
    MAX_TITLE,
  );
}

export const cleanPackName = (text: string): string => shorten(oneLine(text) || 'pack', MAX_NAME);

export function findFreeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}-${copy}`;
  return name;
}

/** Levels before the first chapter are in none. */
export function listChapters({ levels }: Pack): Chapter[] {
  const starts = [...levels.keys()].filter((at) => levels[at]?.chapter !== levels[at - 1]?.chapter);
  return starts.map((first, index) => ({
    name: levels[first]?.chapter ?? '',
    first,
    levels: levels.slice(first, starts[index + 1]),
  }));
}

/** The playable levels. A chapter runs until the next one begins. A file's claim of a proof is ignored. */
export function toLevelRecords(summaries: readonly LevelSummary[]): Omit<LevelRecord, 'pack'>[] {
  let chapter: string | undefined;
  return summaries.flatMap((summary) => {
    if ('fault' in summary) return [];
    const { number, rows, author, tip, solution } = summary;
    if (summary.chapter) chapter = shorten(summary.chapter, MAX_TITLE);
    return {
      id: computeLevelId(rows),
      rows,
      number,
      title: cleanTitle(summary),
      author: author && shorten(author, MAX_TITLE),
      chapter,
      tip: tip && shorten(tip, MAX_TIP),
      par: solution === undefined ? undefined : { moves: solution.length, proven: false },
    };
  });
}

/**
 * A `Proven:` note is trusted only in built-in packs, where a test repeats the proof. Their levels are
 * never searched again: their par changes only if a player beats it.
 */
export function makePack(
  name: string,
  summaries: readonly LevelSummary[],
  { builtIn, report }: { builtIn: boolean; report: (line: string) => void },
): Pack {
  const broken = new Map<number, Fault>();
  const found = new Map<number, BestSolution>();
  const badSolutions: number[] = [];
  for (const summary of summaries) {
    const { number } = summary;
    if ('fault' in summary) {
      const title = cleanTitle(summary);
      broken.set(number, summary.fault);
      report(`skipped level ${number}${title ? ` (${title})` : ''}: ${summary.fault.message}`);
    } else if (summary.solution !== undefined) {
      const proven = builtIn && summary.claims === 'proof';
      found.set(number, { solution: summary.solution, proven, seconds: builtIn ? Infinity : 0 });
    } else if (summary.claims !== 'nothing') badSolutions.push(number);
  }
  if (badSolutions.length > 0)
    report(
      `no par for level ${shorten(badSolutions.join(', '), 60)}: the Solution line is not LURD that wins`,
    );

  const solutions: [string, BestSolution][] = [];
  const levels = toLevelRecords(summaries).map((record): LevelRecord => {
    const best = found.get(record.number);
    if (best) solutions.push([record.id, best]);
    return { ...record, pack: name, par: best && toPar(best) };
  });
  return { name, levels, broken, solutions };
}
