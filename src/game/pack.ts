import { createHash, randomBytes } from 'node:crypto';
import type { LevelSummary } from '../engine/summary.ts';
import type { Fault } from '../engine/types.ts';
import type { Finding } from '../store/records.ts';
import type { LevelRecord, Par } from './types.ts';

export interface Pack {
  readonly name: string;
  /** The playable levels, in order. Broken ones leave gaps in the numbers. */
  readonly levels: readonly LevelRecord[];
  /** Why each of those was left out, by number. */
  readonly broken: ReadonlyMap<number, Fault>;
  /** The solutions that came with the levels, by level id. */
  readonly findings: readonly (readonly [string, Finding])[];
  /** In a series of one-level files, each file's name, which names its level too. */
  readonly files?: readonly string[] | undefined;
}

export const MAX_TITLE = 60;
/** Leaves room for a pack's name and a number in a button id and in an autocomplete choice. */
export const MAX_NAME = 50;
const MAX_TIP = 150;

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20);
}

export const newId = (): string => randomBytes(9).toString('base64url');

export const levelIdOf = (rows: readonly string[]): string => shortHash(rows.join('\n'));

/** At most `length` UTF-16 units, with no character cut in half. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** Many files title a level with its number, as in `7` or `44 'Duh!'`, which is shown anyway. */
export function titleOf({ title, number }: LevelSummary): string | undefined {
  if (title === undefined || /^\d+$/.test(title)) return undefined;
  const [, repeated, quoted] = /^(\d+)\s+['"](.+)['"]$/.exec(title) ?? [];
  return shorten(
    (quoted && Number(repeated) === number ? quoted : title).replace(/\p{Cc}+/gu, ' '),
    MAX_TITLE,
  );
}

export function parFrom({ solution, proven }: Finding): Par | undefined {
  return solution === undefined ? undefined : { moves: solution.length, proven };
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export const tidyName = (text: string): string => shorten(oneLine(text) || 'pack', MAX_NAME);

export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}-${copy}`;
  return name;
}

/** Levels before the first chapter are in none. `first` is an index into the pack's levels. */
export function chaptersOf({ levels }: Pack): { name: string; first: number; levels: LevelRecord[] }[] {
  const starts = [...levels.keys()].filter((at) => levels[at]?.chapter !== levels[at - 1]?.chapter);
  return starts.map((first, index) => ({
    name: levels[first]?.chapter ?? '',
    first,
    levels: levels.slice(first, starts[index + 1]),
  }));
}

/** The playable levels. A chapter runs until the next one begins. No par is proven by a file's word. */
export function recordsOf(summaries: readonly LevelSummary[]): Omit<LevelRecord, 'pack'>[] {
  let chapter: string | undefined;
  return summaries.flatMap((summary) => {
    if ('fault' in summary) return [];
    const { number, rows, author, tip, solution } = summary;
    if (summary.chapter) chapter = shorten(summary.chapter, MAX_TITLE);
    return {
      id: levelIdOf(rows),
      rows,
      number,
      title: titleOf(summary),
      author: author && shorten(author, MAX_TITLE),
      chapter,
      tip: tip && shorten(tip, MAX_TIP),
      par: solution === undefined ? undefined : { moves: solution.length, proven: false },
    };
  });
}

/**
 * A `Proven:` note is believed only of built-in packs, where a test repeats the proof. They count
 * as searched for good: their par changes only if a player beats it.
 */
export function makePack(
  name: string,
  summaries: readonly LevelSummary[],
  { builtIn, report }: { builtIn: boolean; report: (line: string) => void },
): Pack {
  const broken = new Map<number, Fault>();
  const found = new Map<number, Finding>();
  const badSolutions: number[] = [];
  for (const summary of summaries) {
    const { number } = summary;
    if ('fault' in summary) {
      const title = titleOf(summary);
      broken.set(number, summary.fault);
      report(`skipped level ${number}${title ? ` (${title})` : ''}: ${summary.fault.message}`);
    } else if (summary.solution !== undefined) {
      const proven = builtIn && summary.claims === 'proof';
      found.set(number, { solution: summary.solution, proven, seconds: builtIn ? Infinity : 0 });
    } else if (summary.claims !== 'nothing') badSolutions.push(number);
  }
  if (badSolutions.length > 0) {
    report(
      `no par for level ${shorten(badSolutions.join(', '), 60)}: the Solution line is not LURD that wins`,
    );
  }

  const findings: [string, Finding][] = [];
  const levels = recordsOf(summaries).map((record): LevelRecord => {
    const finding = found.get(record.number);
    if (finding) findings.push([record.id, finding]);
    return { ...record, pack: name, par: finding && parFrom(finding) };
  });
  return { name, levels, broken, findings };
}
