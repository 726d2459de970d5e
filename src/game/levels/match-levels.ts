// Which levels match what has been typed, and in what order. It runs on every keystroke, over thousands of levels.

import type { LevelRecord } from '../../model/levels.ts';
import type { ShelfEntry } from '../../store/games/seats.ts';
import { normalise } from '../text.ts';
import { CAMPAIGN, type Catalogue, nextToPlay, type Progress } from './catalogue.ts';
import type { Pack } from './pack.ts';
import { findPlace, type IndexedChapter } from './pack-index.ts';

export interface LevelMatch {
  readonly level: Pick<LevelRecord, 'id' | 'pack' | 'number' | 'title'>;
  /** The unfinished game that it would resume. */
  readonly game?: ShelfEntry;
  /** Its chapter, if that is what the typed text matched. */
  readonly chapter?: string;
}

/** Lower is better. A level of the campaign is 1 better than `exactNumber` or `numberStart` says. */
const RANK = { named: 0, exactNumber: 2, numberStart: 4, words: 5, nextInChapter: 5, inChapter: 6 };

/** The best matches, in the order they came within each rank. */
class BestMatches {
  private readonly byRank: LevelMatch[][] = [];

  constructor(private readonly limit: number) {}

  /** A level comes up to three times: as a game, as its pack's next, and in its pack. */
  hasRoom(rank: number): boolean {
    return (this.byRank[rank]?.length ?? 0) < 3 * this.limit;
  }

  add(rank: number, match: LevelMatch): void {
    this.byRank[rank] ??= [];
    this.byRank[rank].push(match);
  }

  list(): LevelMatch[] {
    return this.byRank.flat();
  }
}

/** Offers a pack's level by its place there, or a game of a level that is in no pack any more. */
type Offer = (level: LevelMatch['level'], at: number | undefined, game?: ShelfEntry) => void;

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
  const digits = /(?:^| )(\d+)$/.exec(key)?.[1];
  const allWords = key === '' ? [] : key.split(' ');
  const named =
    key === '' ? undefined : (catalogue.tryFind(typed, progress) ?? catalogue.findByAlias(typed, progress));
  const best = new BestMatches(limit);
  const nextInChapter = new Map<IndexedChapter, string>();

  const createOffer = (name: string, pack: Pack | undefined): Offer => {
    const index = pack && catalogue.index(pack);
    const packText = normalise(name);
    const missing = (words: string[]): string[] => words.filter((word) => !packText.includes(word));
    const [withNumber, withoutNumber] = [missing(allWords), missing(allWords.slice(0, -1))];
    return (level, at, game) => {
      const number = digits === undefined ? '' : String(level.number);
      const byNumber = digits !== undefined && number.startsWith(digits);
      const title = index?.titleTexts[at ?? -1] ?? '';
      const chapter = index?.chapterOf[at ?? -1];
      const isNamed = level.number === named?.number && name === named.pack;
      let needsChapter = false;
      for (const word of byNumber ? withoutNumber : withNumber) {
        if (title.includes(word)) continue;
        needsChapter = chapter?.searchText.includes(word) ?? false;
        if (needsChapter) continue;
        if (isNamed) break;
        return;
      }

      let rank = byNumber
        ? RANK[number === digits ? 'exactNumber' : 'numberStart'] - Number(name === CAMPAIGN)
        : RANK.words;
      if (needsChapter && chapter) {
        if (!nextInChapter.has(chapter)) nextInChapter.set(chapter, nextToPlay(chapter.levels, progress).id);
        rank += RANK[nextInChapter.get(chapter) === level.id ? 'nextInChapter' : 'inChapter'];
      }
      if (isNamed) rank = RANK.named;
      if (best.hasRoom(rank))
        best.add(rank, { level, game, chapter: needsChapter ? chapter?.name : undefined });
    };
  };

  const offers = new Map(catalogue.packs.map((pack) => [pack.name, createOffer(pack.name, pack)]));
  const getOffer = (name: string): Offer => {
    const offer = offers.get(name) ?? createOffer(name, undefined);
    offers.set(name, offer);
    return offer;
  };
  const offerLevel = (wanted: LevelMatch['level'], game?: ShelfEntry): void => {
    const levels = catalogue.packLevels(wanted.pack);
    const at = findPlace(levels, wanted.number);
    const known =
      levels[at]?.number === wanted.number && levels[at].id === wanted.id ? levels[at] : undefined;
    getOffer(known?.pack ?? wanted.pack)(known ?? wanted, known && at, game);
  };

  for (const game of unfinished) offerLevel(game.level, game);
  for (const { levels } of catalogue.packs) offerLevel(nextToPlay(levels, progress));
  for (const { name, levels } of catalogue.packs) {
    const offer = getOffer(name);
    for (let at = 0; at < levels.length; at++) offer(levels[at] as LevelRecord, at);
  }
  return best.list();
}
