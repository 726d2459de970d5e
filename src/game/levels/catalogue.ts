import type { LevelRecord } from '../../model/levels.ts';
import type { Score } from '../../model/scores.ts';
import { shortHash } from '../ids.ts';
import { Refused } from '../refusal.ts';
import { normalise } from '../text.ts';
import { BestSolutions } from './best-solutions.ts';
import { levelKind, serverPackId } from './level-kinds.ts';
import type { Chapter, Pack } from './pack.ts';
import { findPlace, indexPack, type PackIndex, type Translations, withoutArticle } from './pack-index.ts';

export const CAMPAIGN = 'campaign';
export const GALLERY = 'gallery';
/** A daily puzzle has this as its pack, and the digits of its date as its number. */
export const DAILY = 'daily';
/** A race's level has this as its pack, and 0 as its number. */
export const RACE = 'race';

export const ROMAN_NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

/** No name is longer, and the time to match one grows with the square of its length. */
const MAX_TYPED_NAME = 200;
const NUMBERED = /^(.*?)[ #]*(\d{1,9})$/;
/** A pack's id, and perhaps a level's number. It means the same level whatever packs come and go. */
const REFERENCE = /^id:([\w-]{1,32})(?::(\d{1,9}))?$/;

/** A player's best score on each level, by level id. */
export type Progress = ReadonlyMap<string, Score>;

type LevelName = Pick<LevelRecord, 'pack' | 'number'>;

const withoutDashes = (text: string): string => normalise(text).replace(/[-_]/g, ' ');

function withRomanNumeral(key: string): string {
  const [, name = key, digits = '1'] = NUMBERED.exec(key) ?? [];
  return `${name} ${ROMAN_NUMERALS[Number(digits) - 1]?.toLowerCase()}`;
}

export const formatReference = (pack: string, number?: number): string =>
  number === undefined ? `id:${pack}` : `id:${pack}:${number}`;

export const GALLERY_REFERENCE = formatReference(GALLERY);

const isGallery = ({ id }: Pack): boolean => id === GALLERY;
const packId = ({ id, name }: Pack): string => id ?? shortHash(name);

export function levelName({ pack, number }: LevelName): string {
  if (pack === RACE && number === 0) return pack;
  return `${pack} ${pack === DAILY ? String(number).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3') : number}`;
}

/** The first unsolved level, or else the first of those with the fewest stars. */
export function nextToPlay(levels: readonly LevelRecord[], progress: Progress): LevelRecord {
  const stars = (level: LevelRecord): number => progress.get(level.id)?.stars ?? 0;
  return (
    levels.find(({ id }) => !progress.has(id)) ??
    levels.reduce((next, level) => (stars(level) < stars(next) ? level : next))
  );
}

/** The levels on offer, and the names that players call them by. */
export class Catalogue {
  private readonly byName: ReadonlyMap<string, Pack>;
  private readonly byFile: ReadonlyMap<string, LevelName>;
  /** By the exact name, which saves normalising it. */
  private readonly byExactName: ReadonlyMap<string, Pack>;
  readonly solutions: BestSolutions;

  /** A catalogue made from a `base` shares its file names and its solutions. */
  constructor(
    readonly packs: readonly Pack[],
    private readonly translations: Translations = [],
    base?: Catalogue,
  ) {
    this.byName = new Map(packs.map((pack) => [normalise(pack.name), pack]));
    this.byExactName = new Map([...this.byName.values()].map((pack) => [pack.name, pack]));
    this.solutions = base?.solutions ?? new BestSolutions(this.levels);
    this.byFile =
      base?.byFile ??
      new Map(
        packs.flatMap(({ name: pack, files = [] }) =>
          files.map((file, at) => [normalise(file), { pack, number: at + 1 }]),
        ),
      );
    if (!base)
      for (const [id, best] of packs.flatMap((pack) => pack.solutions)) this.solutions.add({ id }, best);
  }

  /** A new list of every level. A request should not need it. */
  get levels(): LevelRecord[] {
    return this.packs.flatMap((pack) => pack.levels);
  }

  index(pack: Pack): PackIndex {
    return indexPack(pack, this.translations);
  }

  /** The first pack's answer, of those that have one. The gallery's many titles must not hide anyone else's. */
  private findInPacks<T>(find: (pack: Pack) => T | undefined): T | undefined {
    for (const pack of this.packs.toSorted(
      (one, other) => Number(isGallery(one)) - Number(isGallery(other)),
    )) {
      const found = find(pack);
      if (found) return found;
    }
    return undefined;
  }

  /** This catalogue with a server's packs after its own. */
  with(packs: readonly Pack[]): Catalogue {
    return new Catalogue([...this.packs, ...packs], this.translations, this);
  }

  /** Whether the text is exactly the name of a pack, or a name and a number. */
  hasExactName(text: string): boolean {
    const key = normalise(text);
    const [, name] = NUMBERED.exec(key) ?? [];
    const isLevel =
      name !== undefined && /^\d+$|[ #]\d+$/.test(key) && (name === '' || this.byName.has(name));
    return isLevel || this.byName.has(key) || this.byFile.has(key);
  }

  /** What a control or a suggestion calls a pack. A name will do only if every server has it, and it is no number. */
  packReference(pack: Pack): string {
    const isPlain = !pack.levels[0]?.source && !/^\d+$/.test(pack.name) && !/ · |^id:/.test(pack.name);
    return isPlain ? pack.name : formatReference(packId(pack));
  }

  /** The same for a level. Its name will do only if it is not also that of a pack, such as `Sasquatch 2`. */
  reference(level: LevelName & Pick<LevelRecord, 'source'>): string {
    const own = serverPackId(level);
    if (own) return formatReference(own, level.number);
    const [name, pack] = [levelName(level), this.byExactName.get(level.pack)];
    if (!pack) return name;
    const key = normalise(name);
    const isPlain = this.packReference(pack) === pack.name && !this.byName.has(key) && !this.byFile.has(key);
    return isPlain ? name : formatReference(packId(pack), level.number);
  }

  /** A level's name as it must be typed. Level 2 of `Sasquatch` needs a `#` if there is a pack `Sasquatch 2`. */
  typedName(level: LevelName): string {
    const name = levelName(level);
    return this.byName.has(normalise(name)) ? `${level.pack} #${level.number}` : name;
  }

  /** Whether the level was in a pack that has been removed. */
  isPackGone(level: LevelRecord): boolean {
    const own = serverPackId(level);
    if (own) return !this.packs.some(({ id }) => id === own);
    return !level.source && this.packLevels(level.pack).length === 0;
  }

  /** The record with the best par that is known now. */
  withCurrentPar(record: LevelRecord): LevelRecord {
    return { ...record, par: this.solutions.par(record) };
  }

  /** The pack of a level that is in this catalogue. */
  packOf(level: LevelName): Pack {
    return this.byExactName.get(level.pack) ?? this.findPack(level.pack);
  }

  packLevels(pack: string): readonly LevelRecord[] {
    return (this.byExactName.get(pack) ?? this.byName.get(normalise(pack)))?.levels ?? [];
  }

  at({ pack, number }: LevelName): LevelRecord | undefined {
    const levels = this.packLevels(pack);
    const level = levels[findPlace(levels, number)];
    return level?.number === number ? level : undefined;
  }

  /** The next level of the same pack, and not of another pack that has been given its name since. */
  after(level: LevelRecord): LevelRecord | undefined {
    const levels = this.packLevels(level.pack);
    const next = levels[findPlace(levels, level.number + 1)];
    return next && levelKind(level).next === 'in-pack' && serverPackId(next) === serverPackId(level)
      ? next
      : undefined;
  }

  /** The campaign comes first. Whoever has finished it goes on to the other packs. */
  nextFor(progress: Progress): LevelRecord {
    const isUnsolved = ({ id }: LevelRecord): boolean => !progress.has(id);
    const levels = this.packs.find((pack) => pack.levels.some(isUnsolved))?.levels;
    return nextToPlay(levels ?? this.packLevels(CAMPAIGN), progress);
  }

  /** Accepts `classics 1`, a bare number of the campaign, a pack's name, or a title or chapter in any language. */
  find(text: string, progress: Progress): LevelRecord {
    const level = this.matchLevel(text, progress) ?? this.findByAlias(text, progress);
    if (level) return level;
    throw new Refused({ code: 'unknown-level', text, packs: this.packs.map((each) => each.name) });
  }

  /** For a control, which must not open a level of a like name once its own has gone. */
  findExactly(text: string, progress: Progress): LevelRecord {
    if (REFERENCE.test(text) || this.hasExactName(text)) return this.find(text, progress);
    throw new Refused({ code: 'pack-gone' });
  }

  /** Leaves out the aliases, so that a chapter called `daily` cannot hide the daily puzzle. */
  tryFind(text: string, progress: Progress = new Map()): LevelRecord | undefined {
    try {
      return this.matchLevel(text, progress);
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
  }

  /** By a translated title, or by a chapter's name, which stands for the next level to play in it. */
  findByAlias(text: string, progress: Progress): LevelRecord | undefined {
    const key = normalise(text);
    const titled = this.findInPacks((pack) => this.index(pack).byAnyTitle.get(key));
    const chapter = titled ? undefined : this.matchChapter(key);
    return chapter ? nextToPlay(chapter.levels, progress) : titled;
  }

  findPack(text: string): Pack {
    const pack = this.matchPackOrFile(text);
    if (pack) return pack;
    throw new Refused({ code: 'unknown-pack', text, packs: this.packs.map((each) => each.name) });
  }

  /** The levels of the pack with this name, or else of the chapter. */
  findLevels(text: string): readonly LevelRecord[] {
    return (this.matchPackOrFile(text) ?? this.matchChapter(normalise(text)) ?? this.findPack(text)).levels;
  }

  private matchReference(text: string): { pack: Pack; number: number | undefined } | undefined {
    const [, id, digits] = REFERENCE.exec(text) ?? [];
    if (id === undefined) return undefined;
    const pack = this.packs.find((each) => packId(each) === id);
    if (!pack) throw new Refused({ code: 'pack-gone' });
    return { pack, number: digits === undefined ? undefined : Number(digits) };
  }

  private matchLevel(text: string, progress: Progress): LevelRecord | undefined {
    const referred = this.matchReference(text);
    if (referred?.number !== undefined) return this.findNumbered(referred.pack, referred.number);
    if (referred) return nextToPlay(referred.pack.levels, progress);

    const key = normalise(text).slice(0, MAX_TYPED_NAME);
    const [, name, digits] = NUMBERED.exec(key) ?? [];
    const numbered =
      name === undefined ? undefined : (this.matchPack(name) ?? this.matchPack(name.replace(/ level$/, '')));
    const whole = this.byName.get(key);
    const file = whole || name === '' ? undefined : this.matchFile(key);
    if (file) return this.findNumbered(this.packOf(file), file.number);
    // `microban1` is a pack, not the first level of `microban`.
    if (numbered && (!whole || (name === '' && Number(digits) <= numbered.levels.length)))
      return this.findNumbered(numbered, Number(digits));

    const titled = this.findInPacks((pack) => this.index(pack).byTitle.get(key));
    const pack = whole ?? (titled ? undefined : this.matchPack(key));
    return pack ? nextToPlay(pack.levels, progress) : titled;
  }

  private matchPackOrFile(text: string): Pack | undefined {
    const key = normalise(text).slice(0, MAX_TYPED_NAME);
    return (
      this.matchReference(text)?.pack ??
      this.matchPack(key) ??
      this.byName.get(normalise(this.byFile.get(key)?.pack ?? ''))
    );
  }

  /** The first chapter with this name, so that a pack that is added later cannot take it. */
  private matchChapter(key: string): Chapter | undefined {
    return this.findInPacks((pack) => this.index(pack).byChapter.get(withoutArticle(key)));
  }

  /** A one-level file is named like a pack: alone, or with a 1. */
  private matchFile(key: string): LevelName | undefined {
    const stem = key.replace(/ 1$/, '');
    return this.byFile.get(key) ?? (this.byName.has(stem) ? undefined : this.byFile.get(stem));
  }

  /** By its whole name, or by a prefix that no other pack shares. `Microban` is `Microban I`, and `Microban 2` is `Microban II`. */
  private matchPack(key: string): Pack | undefined {
    if (key === '' || key === 'level') return this.byName.get(key) ?? this.byName.get(CAMPAIGN);
    const matches = this.packs.filter((pack) => withoutDashes(pack.name).startsWith(withoutDashes(key)));
    // Neither the gallery nor a pack that a member adds may break a short form that worked before.
    const others = matches.filter((pack) => !isGallery(pack));
    const shared = others.filter(({ levels }) => !levels[0]?.source);
    const only = [shared, others, matches].find(({ length }) => length === 1)?.[0];
    return this.byName.get(key) ?? only ?? this.byName.get(withRomanNumeral(key));
  }

  private findNumbered({ name: pack, levels, broken }: Pack, number: number): LevelRecord {
    const level = this.at({ pack, number });
    if (level) return level;
    const fault = broken.get(number);
    if (fault) throw new Refused({ code: 'broken-level', pack, number, fault });
    throw new Refused({ code: 'no-such-number', pack, number, last: levels.length + broken.size });
  }
}
