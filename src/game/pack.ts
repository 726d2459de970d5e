import { createHash } from 'node:crypto';
import type { Entry } from '../engine/collection.ts';
import { parseLurd } from '../engine/lurd.ts';
import { replaySolution } from '../engine/play.ts';
import type { Fault, Level } from '../engine/types.ts';
import { printBoard } from '../engine/xsb.ts';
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
}

const MAX_TITLE = 60;
const MAX_TIP = 150;

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20);
}

/** At most `length` UTF-16 units, with no character cut in half. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** Many files title a level with its number, as in `7` or `44 'Duh!'`, which is shown anyway. */
function titleOf({ title, number }: Entry): string | undefined {
  if (title === undefined || /^\d+$/.test(title)) return undefined;
  const [, repeated, quoted] = /^(\d+)\s+['"](.+)['"]$/.exec(title) ?? [];
  return shorten(quoted && Number(repeated) === number ? quoted : title, MAX_TITLE);
}

export function parFrom({ solution, proven }: Finding): Par | undefined {
  return solution === undefined ? undefined : { moves: solution.length, proven };
}

/** The level's `Solution:` note with its pushes marked, if it wins. */
export function savedSolution(level: Level, fields: Entry['fields']): string | undefined {
  const steps = parseLurd(fields.get('solution') ?? '');
  return steps.ok ? replaySolution(level, steps.value) : undefined;
}

/** A built-in level counts as searched for good: its par changes only if a player beats it. */
function findingOf(level: Level, fields: Entry['fields'], builtIn: boolean): Finding | undefined {
  const solution = savedSolution(level, fields);
  if (solution === undefined) return undefined;
  return { solution, proven: builtIn && fields.get('proven') === 'yes', seconds: builtIn ? Infinity : 0 };
}

/** A `Proven:` note is believed only of built-in packs, where a test repeats the proof. */
export function makePack(
  name: string,
  entries: readonly Entry[],
  { builtIn, report }: { builtIn: boolean; report: (line: string) => void },
): Pack {
  const levels: LevelRecord[] = [];
  const broken = new Map<number, Fault>();
  const findings: [string, Finding][] = [];
  const badSolutions: number[] = [];
  for (const entry of entries) {
    const { number, level, fields } = entry;
    const title = titleOf(entry);
    if (!level.ok) {
      broken.set(number, level.fault);
      report(`skipped level ${number}${title ? ` (${title})` : ''}: ${level.fault.message}`);
      continue;
    }
    const tip = fields.get('tip');
    const rows = printBoard(level.value);
    const id = shortHash(rows.join('\n'));
    const finding = findingOf(level.value, fields, builtIn);
    if (finding) findings.push([id, finding]);
    else if (fields.get('solution')) badSolutions.push(number);
    levels.push({
      id,
      rows,
      pack: name,
      number,
      title,
      tip: tip && shorten(tip, MAX_TIP),
      par: finding && parFrom(finding),
    });
  }
  if (badSolutions.length > 0) {
    report(
      `no par for level ${shorten(badSolutions.join(', '), 60)}: the Solution line is not LURD that wins`,
    );
  }
  return { name, levels, broken, findings };
}
