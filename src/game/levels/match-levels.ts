// Which levels match what has been typed, and in what order. It runs on every keystroke, over thousands of levels.

import type { LevelRecord } from '../../model/levels.ts';
import type { ShelfEntry } from '../../store/games/seats.ts';
import { normalise } from '../text.ts';
import { CAMPAIGN, type Catalogue, nextToPlay, type Progress } from './catalogue.ts';
import { findPlace, type IndexedChapter, type SearchEntry } from './pack-index.ts';

export interface LevelMatch {
  readonly level: Pick<LevelRecord, 'id' | 'pack' | 'number' | 'title'>;
  /** The unfinished game that it would resume. */
  readonly game?: ShelfEntry;
  /** Its chapter, if that is what the typed text matched. */
  readonly chapter?: string;
}

/** Lower is better. In the campaign a number is 1 better, and a match that needs the chapter adds to its rank. */
const RANK = { named: 0, exactNumber: 2, numberStart: 4, words: 5, nextInChapter: 5, inChapter: 6 };

interface Query {
  readonly words: readonly string[];
  /** The last word, if it is a number. */
  readonly digits: string | undefined;
  /** The level that `start` would open for the text. */
  readonly named: LevelRecord | undefined;
  readonly progress: Progress;
}

/** Ranks the levels of one pack. */
class PackMatcher {
  /** The words that the pack's name does not have, with and without the last. */
  private readonly words: readonly string[];
  private readonly wordsBeforeNumber: readonly string[];
  private readonly namedNumber: number;
  private readonly numberBonus: number;
  private readonly nextInChapter = new Map<IndexedChapter, string>();

  constructor(
    name: string,
    private readonly query: Query,
  ) {
    const text = normalise(name);
    const isMissing = (word: string): boolean => !text.includes(word);
    this.words = query.words.filter(isMissing);
    this.wordsBeforeNumber = query.words.slice(0, -1).filter(isMissing);
    this.namedNumber = query.named?.pack === name ? query.named.number : -1;
    this.numberBonus = name === CAMPAIGN ? 1 : 0;
  }

  /** The best rank of a level that is not one of `exactNumbers`. */
  get bestInexactRank(): number {
    return this.query.digits === undefined ? RANK.words : RANK.numberStart - this.numberBonus;
  }

  /** The numbers of the levels that the text names outright. */
  get exactNumbers(): Set<number> {
    return new Set([this.namedNumber, Number(this.query.digits ?? -1)]);
  }

  /** Whether a pack with this search text has the words that every match needs. */
  canMatch(searchText: string): boolean {
    const needed = this.query.digits === undefined ? this.words : this.wordsBeforeNumber;
    return needed.every((word) => searchText.includes(word));
  }

  private matchesNumber({ digits }: SearchEntry): boolean {
    return this.query.digits !== undefined && digits.startsWith(this.query.digits);
  }

  /** What has the words: the level's own title, that with its chapter, or neither. */
  findWords(entry: SearchEntry): 'title' | 'chapter' | undefined {
    let found: 'title' | 'chapter' = 'title';
    for (const word of this.matchesNumber(entry) ? this.wordsBeforeNumber : this.words) {
      if (entry.title.includes(word)) continue;
      if (!entry.chapter?.searchText.includes(word)) return undefined;
      found = 'chapter';
    }
    return found;
  }

  rank(entry: SearchEntry): number | undefined {
    if (entry.number === this.namedNumber) return RANK.named;
    const found = this.findWords(entry);
    if (!found) return undefined;
    const numberRank = entry.digits === this.query.digits ? RANK.exactNumber : RANK.numberStart;
    const rank = this.matchesNumber(entry) ? numberRank - this.numberBonus : RANK.words;
    const { chapter } = entry;
    if (found === 'title' || !chapter) return rank;
    const next = this.nextInChapter.get(chapter) ?? nextToPlay(chapter.levels, this.query.progress).id;
    this.nextInChapter.set(chapter, next);
    return rank + (next === entry.id ? RANK.nextInChapter : RANK.inChapter);
  }
}

/**
 * The exact name comes first, then numbers, then words. Levels that match only by their chapter come last, led by
 * the next level to play in each chapter. Within a rank, unfinished games lead, and then each pack's next level.
 */
export function matchLevels(
  catalogue: Catalogue,
  progress: Progress,
  unfinished: readonly ShelfEntry[],
  typed: string,
  limit: number,
): LevelMatch[] {
  const key = normalise(typed);
  const query: Query = {
    words: key === '' ? [] : key.split(' '),
    digits: /(?:^| )(\d+)$/.exec(key)?.[1],
    named:
      key === '' ? undefined : (catalogue.tryFind(typed, progress) ?? catalogue.findByAlias(typed, progress)),
    progress,
  };
  const byRank: LevelMatch[][] = [];
  // A level can come three times: as a game, as its pack's next, and in its pack.
  const isFull = (rank: number): boolean => (byRank[rank]?.length ?? 0) >= 3 * limit;
  const offer = (
    matcher: PackMatcher,
    entry: SearchEntry,
    level: LevelMatch['level'],
    game?: ShelfEntry,
  ): void => {
    const rank = matcher.rank(entry);
    if (rank === undefined || isFull(rank)) return;
    byRank[rank] ??= [];
    byRank[rank].push({
      level,
      game,
      chapter: matcher.findWords(entry) === 'chapter' ? entry.chapter?.name : undefined,
    });
  };

  const packs = new Map(
    catalogue.packs.map((pack) => {
      const { entries, searchText } = catalogue.index(pack);
      const matcher = new PackMatcher(pack.name, query);
      return [pack.name, { levels: pack.levels, entries, searchText, matcher }];
    }),
  );
  const offerLevel = (level: LevelMatch['level'], game?: ShelfEntry): void => {
    const { id, number, pack: name } = level;
    // A game may outlive its level, or its whole pack.
    const pack = packs.get(name) ?? {
      levels: [],
      entries: [],
      searchText: '',
      matcher: new PackMatcher(name, query),
    };
    packs.set(name, pack);
    const at = findPlace(pack.entries, number);
    const entry = pack.entries[at];
    if (entry?.id === id && entry.number === number)
      offer(pack.matcher, entry, pack.levels[at] as LevelRecord, game);
    else
      offer(pack.matcher, { id, number, digits: String(number), title: '', chapter: undefined }, level, game);
  };
  for (const game of unfinished) offerLevel(game.level, game);
  for (const { levels } of catalogue.packs) offerLevel(nextToPlay(levels, progress));
  for (const { levels, entries, searchText, matcher } of packs.values()) {
    const offerAt = (at: number): void =>
      offer(matcher, entries[at] as SearchEntry, levels[at] as LevelRecord);
    let next = 0;
    if (matcher.canMatch(searchText))
      while (next < entries.length && !isFull(matcher.bestInexactRank)) offerAt(next++);
    // Of the levels that were skipped, only these can be among the first.
    for (const number of matcher.exactNumbers) {
      const at = findPlace(entries, number);
      if (at >= next && entries[at]?.number === number) offerAt(at);
    }
  }
  return byRank.flat();
}
