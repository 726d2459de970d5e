import type { Finding, Score } from '../store/records.ts';
import { type Pack, parFrom } from './pack.ts';
import { Refused } from './refusal.ts';
import type { LevelRecord, Par } from './types.ts';

export const CAMPAIGN = 'campaign';
/** A daily puzzle has this as its pack, and the digits of its date as its number. */
export const DAILY = 'daily';

/** No name is longer, and matching one takes time that grows with the square of its length. */
const LONGEST_NAME = 200;
const NUMBERED = /^(.*?)[ #]*(\d{1,9})$/;

export type Progress = ReadonlyMap<string, Score>;

type LevelName = Pick<LevelRecord, 'pack' | 'number'>;

/** What is compared when names are matched. */
export function packKey(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

const loose = (text: string): string => packKey(text).replace(/[-_]/g, ' ');

export function nameOf({ pack, number }: LevelName): string {
  return `${pack} ${pack === DAILY ? String(number).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3') : number}`;
}

function betterPar(one: Par | undefined, other: Par | undefined): Par | undefined {
  if (!one || !other) return one ?? other;
  return other.moves < one.moves || (other.moves === one.moves && other.proven) ? other : one;
}

/** The first unsolved level, or else the first of those with the fewest stars. */
export function nextToPlay(levels: readonly LevelRecord[], progress: Progress): LevelRecord {
  const stars = (level: LevelRecord): number => progress.get(level.id)?.stars ?? 0;
  return levels.reduce((next, level) => (stars(level) < stars(next) ? level : next));
}

/** The levels on offer, and the names that players call them by. */
export class Catalogue {
  private readonly byName: ReadonlyMap<string, Pack>;
  private readonly byFile: ReadonlyMap<string, LevelName>;
  readonly levels: readonly LevelRecord[];

  /** One made from a `base` has that one's packs first, and shares all that it learns. */
  constructor(
    readonly packs: readonly Pack[],
    base?: Catalogue,
    private readonly findings: Map<string, Finding> = base?.findings ?? new Map(),
  ) {
    this.byName = new Map(packs.map((pack) => [packKey(pack.name), pack]));
    this.levels = packs.flatMap((pack) => pack.levels);
    this.byFile =
      base?.byFile ??
      new Map(
        packs.flatMap(({ name: pack, files = [] }) =>
          files.map((file, at) => [packKey(file), { pack, number: at + 1 }]),
        ),
      );
    if (!base) for (const [id, finding] of packs.flatMap((pack) => pack.findings)) this.learn(id, finding);
  }

  /** This catalogue with a server's own packs after its own. */
  with(packs: readonly Pack[]): Catalogue {
    return new Catalogue([...this.packs, ...packs], this);
  }

  /** Whether the text is exactly the name of a pack, or a name and a number. */
  answersTo(text: string): boolean {
    const key = packKey(text);
    const [, name] = NUMBERED.exec(key) ?? [];
    const isLevel =
      name !== undefined && /^\d+$|[ #]\d+$/.test(key) && (name === '' || this.byName.has(name));
    return isLevel || this.byName.has(key) || this.byFile.has(key);
  }

  /** Keeps the shorter solution, any proof and the longer search. */
  learn(id: string, finding: Finding): void {
    const known = this.findings.get(id) ?? finding;
    const [moves, knownMoves] = [finding.solution?.length ?? Infinity, known.solution?.length ?? Infinity];
    const best = moves < knownMoves || (moves === knownMoves && finding.proven) ? finding : known;
    this.findings.set(id, { ...best, seconds: Math.max(known.seconds, finding.seconds) });
  }

  findingOf(id: string): Finding | undefined {
    return this.findings.get(id);
  }

  isUnsolvable(id: string): boolean {
    const finding = this.findings.get(id);
    return finding?.proven === true && finding.solution === undefined;
  }

  /** The best of what packs, searches and players have shown, and of what a game's own copy says. */
  parOf({ id, par }: Pick<LevelRecord, 'id' | 'par'>): Par | undefined {
    const finding = this.findings.get(id);
    return betterPar(par, finding && parFrom(finding));
  }

  private levelsOf(pack: string): readonly LevelRecord[] {
    return this.byName.get(packKey(pack))?.levels ?? [];
  }

  at({ pack, number }: LevelName): LevelRecord | undefined {
    return this.levelsOf(pack).find((level) => level.number === number);
  }

  after({ pack, number }: LevelName): LevelRecord | undefined {
    return this.levelsOf(pack).find((level) => level.number > number);
  }

  /** The campaign comes first; whoever has finished it goes on to the other packs. */
  nextFor(progress: Progress): LevelRecord {
    return (
      this.levels.find((level) => !progress.has(level.id)) ?? nextToPlay(this.levelsOf(CAMPAIGN), progress)
    );
  }

  nextInEachPack(progress: Progress): LevelRecord[] {
    return this.packs.map((pack) => nextToPlay(pack.levels, progress));
  }

  /** Reads `classics 1`, a bare number of the campaign, a pack's name, or a level's title. */
  find(text: string, progress: Progress): LevelRecord {
    const key = packKey(text).slice(0, LONGEST_NAME);
    const [, name, digits] = NUMBERED.exec(key) ?? [];
    const numbered = name === undefined ? undefined : this.packNamed(name);
    const whole = this.byName.get(key);
    const file = whole || name === '' ? undefined : this.fileNamed(key);
    if (file) return this.levelNumbered(this.findPack(file.pack), file.number);
    // `microban1` is a pack, and not the first level of `microban`.
    if (numbered && (!whole || (name === '' && Number(digits) <= numbered.levels.length)))
      return this.levelNumbered(numbered, Number(digits));

    const titled = this.levels.find((level) => level.title !== undefined && packKey(level.title) === key);
    const pack = whole ?? (titled ? undefined : this.packNamed(key));
    const level = pack ? nextToPlay(pack.levels, progress) : titled;
    if (level) return level;
    throw new Refused({ code: 'unknown-level', text, packs: this.packs.map((each) => each.name) });
  }

  findPack(text: string): Pack {
    const key = packKey(text).slice(0, LONGEST_NAME);
    const pack = this.packNamed(key) ?? this.byName.get(packKey(this.byFile.get(key)?.pack ?? ''));
    if (pack) return pack;
    throw new Refused({ code: 'unknown-pack', text, packs: this.packs.map((each) => each.name) });
  }

  tryFind(text: string, progress: Progress): LevelRecord | undefined {
    try {
      return this.find(text, progress);
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
  }

  /** A one-level file answers to its name as a pack would: alone, or with a 1. */
  private fileNamed(key: string): LevelName | undefined {
    const stem = key.replace(/ 1$/, '');
    return this.byFile.get(key) ?? (this.byName.has(stem) ? undefined : this.byFile.get(stem));
  }

  /** By its whole name, or by a beginning that no other pack shares. */
  private packNamed(key: string): Pack | undefined {
    if (key === '' || key === 'level') return this.byName.get(key) ?? this.byName.get(CAMPAIGN);
    const begun = this.packs.filter((pack) => loose(pack.name).startsWith(loose(key)));
    // What members add does not spoil a short form that worked before.
    const shared = begun.filter(({ levels }) => !levels[0]?.source);
    return this.byName.get(key) ?? [shared, begun].find(({ length }) => length === 1)?.[0];
  }

  private levelNumbered({ name: pack, levels, broken }: Pack, number: number): LevelRecord {
    const level = this.at({ pack, number });
    if (level) return level;
    const fault = broken.get(number);
    if (fault) throw new Refused({ code: 'broken-level', pack, number, fault });
    throw new Refused({ code: 'no-such-number', pack, number, last: levels.length + broken.size });
  }
}
