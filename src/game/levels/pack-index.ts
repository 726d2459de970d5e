// What is looked up in a pack on every keystroke. A pack never changes, so each is worked out once.

import type { LevelRecord } from '../../model/levels.ts';
import { normalise } from '../text.ts';
import { type Chapter, listChapters, type Pack } from './pack.ts';

/** For each language, the titles and chapter names that it shows, by their original text. */
export type Translations = readonly Readonly<Record<string, string>>[];

export interface IndexedChapter extends Chapter {
  readonly spellings: readonly string[];
  /** Its spellings in one text. */
  readonly searchText: string;
}

/** What typed text is compared with. */
export interface SearchEntry {
  readonly id: string;
  readonly number: number;
  readonly digits: string;
  /** The spellings of its title in one text. */
  readonly title: string;
  readonly chapter: IndexedChapter | undefined;
}

export interface PackIndex {
  readonly chapters: readonly IndexedChapter[];
  /** The first chapter with each name, without its article. */
  readonly byChapter: ReadonlyMap<string, IndexedChapter>;
  /** The first level with each normalised title: as it was written, and in any language. */
  readonly byTitle: ReadonlyMap<string, LevelRecord>;
  readonly byAnyTitle: ReadonlyMap<string, LevelRecord>;
  /** One for each level. They lie together in memory, which the levels' own records do not. */
  readonly entries: readonly SearchEntry[];
  /** Every spelling of its titles and chapters in one text. */
  readonly searchText: string;
}

export const withoutArticle = (name: string): string => name.replace(/^the /, '');

/** A title or a chapter's name in every language, normalised. */
function listSpellings(translations: Translations, original: string | undefined): string[] {
  if (original === undefined) return [];
  const translated = translations.flatMap((known) =>
    Object.hasOwn(known, original) ? (known[original] ?? []) : [],
  );
  return [original, ...translated].map(normalise);
}

function firstByKey<T>(
  items: readonly T[],
  keysOf: (item: T, at: number) => readonly string[],
): Map<string, T> {
  const found = new Map<string, T>();
  for (const [at, item] of items.entries())
    for (const key of keysOf(item, at)) if (!found.has(key)) found.set(key, item);
  return found;
}

function buildIndex(pack: Pack, translations: Translations): PackIndex {
  const titles = pack.levels.map(({ title }) => listSpellings(translations, title));
  const chapters = listChapters(pack).map((chapter) => {
    const spellings = listSpellings(translations, chapter.name);
    return { ...chapter, spellings, searchText: spellings.join(' ') };
  });
  const chapterOf = new Array<IndexedChapter | undefined>(pack.levels.length).fill(undefined);
  for (const chapter of chapters)
    chapterOf.fill(chapter, chapter.first, chapter.first + chapter.levels.length);
  return {
    chapters,
    byChapter: firstByKey(chapters, ({ spellings }) => spellings.map(withoutArticle)),
    byTitle: firstByKey(pack.levels, (_, at) => titles[at]?.slice(0, 1) ?? []),
    byAnyTitle: firstByKey(pack.levels, (_, at) => titles[at] ?? []),
    entries: pack.levels.map(({ id, number }, at) => ({
      id,
      number,
      digits: String(number),
      title: titles[at]?.join(' ') ?? '',
      chapter: chapterOf[at],
    })),
    searchText: [...titles.flat(), ...chapters.map(({ searchText }) => searchText)].join(' '),
  };
}

const indexes = new WeakMap<Pack, PackIndex>();

export function indexPack(pack: Pack, translations: Translations): PackIndex {
  const index = indexes.get(pack) ?? buildIndex(pack, translations);
  indexes.set(pack, index);
  return index;
}

/** The place of the first level whose number is at least this. */
export function findPlace(levels: readonly { number: number }[], number: number): number {
  if (levels[number - 1]?.number === number) return number - 1;
  let [low, high] = [0, levels.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((levels[middle]?.number as number) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}
