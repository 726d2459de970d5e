import type { LevelRecord } from '../../model/levels.ts';
import type { Mode } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { levelReference, loadUnfinishedGames } from '../play/load.ts';
import { normalise } from '../text.ts';
import { CAMPAIGN, type Catalogue, levelName, nextToPlay, type Progress } from './catalogue.ts';
import { listChapters } from './pack.ts';

export interface LevelSuggestion {
  /** Text that `start` accepts as its level. */
  readonly value: string;
  readonly name: string;
  readonly title: string | undefined;
  /** Its chapter, if that is what the typed text matched. */
  readonly chapter: string | undefined;
  readonly stars: number;
  /** The moves of an unfinished game that this would resume. */
  readonly unfinished: number | undefined;
}

type LevelCandidate = Pick<LevelRecord, 'id' | 'pack' | 'number' | 'title' | 'chapter'> & {
  game?: string;
  moves?: number;
};

interface Match {
  /** Lower is better. */
  readonly order: number;
  readonly chapter?: string;
}

/** A cache, since every keystroke searches every level. */
const searchTexts = new WeakMap<LevelCandidate, { own: string; withChapter: string }>();

function searchText(catalogue: Catalogue, level: LevelCandidate): { own: string; withChapter: string } {
  const cached = searchTexts.get(level);
  if (cached) return cached;
  const own = [normalise(level.pack), ...catalogue.spellings(level.title)].join(' ');
  const texts = { own, withChapter: [own, ...catalogue.spellings(level.chapter)].join(' ') };
  searchTexts.set(level, texts);
  return texts;
}

/**
 * Ranks a level that matches: the exact number first, and the campaign before other packs. Those that
 * match only by their chapter come last, led by the next level to play in each chapter.
 */
function createMatcher(
  catalogue: Catalogue,
  progress: Progress,
  typed: string,
): (level: LevelCandidate) => Match | undefined {
  const key = normalise(typed);
  if (key === '') return () => ({ order: 0 });
  const digits = /(?:^| )(\d+)$/.exec(key)?.[1];
  const allWords = key.split(' ');
  const chapters = catalogue.packs.flatMap(listChapters);
  const nextInChapter = new Set(chapters.map(({ levels }) => nextToPlay(levels, progress).id));
  return (level) => {
    const { id, pack, number, chapter } = level;
    const byNumber = digits !== undefined && String(number).startsWith(digits);
    const words = byNumber ? allWords.slice(0, -1) : allWords;
    const { own, withChapter } = searchText(catalogue, level);
    if (!words.every((word) => withChapter.includes(word))) return undefined;
    const order = byNumber ? (String(number) === digits ? 0 : 2) + (pack === CAMPAIGN ? 0 : 1) : 4;
    if (words.every((word) => own.includes(word))) return { order };
    return { order: order + (nextInChapter.has(id) ? 5 : 6), chapter };
  };
}

function matchLevels(
  catalogue: Catalogue,
  progress: Progress,
  unfinished: readonly LevelCandidate[],
  typed: string,
  limit: number,
): LevelSuggestion[] {
  const match = createMatcher(catalogue, progress, typed);
  const resumable = unfinished.map((game) => {
    const known = catalogue.at(game);
    return { ...game, chapter: known?.id === game.id ? known.chapter : undefined };
  });
  const upNext = catalogue.packs.map((pack) => nextToPlay(pack.levels, progress));
  const candidates: LevelCandidate[] = [...resumable, ...upNext, ...catalogue.levels];
  const named =
    typed.trim() === ''
      ? undefined
      : (catalogue.tryFind(typed, progress) ?? catalogue.findByAlias(typed, progress));
  const matches = candidates
    .flatMap((level) => {
      const found = match(level);
      if (level.pack === named?.pack && level.number === named.number) return { ...found, level, order: -1 };
      return found ? { ...found, level } : [];
    })
    .sort((one, other) => one.order - other.order);

  const suggestions = new Map<string, LevelSuggestion>();
  for (const { level, chapter } of matches) {
    if (suggestions.size === limit) break;
    const name = levelName(level);
    const value = level.game ? levelReference(catalogue, level.game, level) : name;
    const stars = progress.get(level.id)?.stars ?? 0;
    if (!suggestions.has(value))
      suggestions.set(value, { value, name, title: level.title, chapter, stars, unfinished: level.moves });
  }
  return [...suggestions.values()];
}

/** Levels that match what has been typed. Unfinished games come first, then each pack's next level. */
export async function suggestLevels(
  base: Context,
  typed: string,
  mode: Mode | undefined,
  limit: number,
): Promise<LevelSuggestion[]> {
  const context = await withServerPacks(base);
  const [progress, unfinished] = await Promise.all([
    loadProgress(context),
    loadUnfinishedGames(context, mode),
  ]);
  return matchLevels(context.catalogue, progress, unfinished, typed, limit);
}

/** Only the levels that have records, which leaves out the server's own. */
export async function suggestRankedLevels(
  context: Context,
  typed: string,
  limit: number,
): Promise<LevelSuggestion[]> {
  return matchLevels(context.catalogue, await loadProgress(context), [], typed, limit);
}

export interface PackSuggestion {
  readonly pack: string;
  readonly chapter?: string;
}

/** Packs, and then chapters. A chapter is left out if its name would open something else. */
export async function suggestPacks(
  context: Context,
  typed: string,
  limit: number,
): Promise<PackSuggestion[]> {
  const { catalogue } = await withServerPacks(context);
  const key = normalise(typed);
  const packs = catalogue.packs.flatMap(({ name }) => (normalise(name).includes(key) ? { pack: name } : []));
  const chapters = catalogue.packs
    .flatMap((pack) => listChapters(pack).map((chapter) => ({ ...chapter, pack: pack.name })))
    .filter(({ name }) => catalogue.spellings(name).some((spelling) => spelling.includes(key)))
    .slice(0, limit)
    .filter(({ name, levels }) => catalogue.findLevels(name)[0] === levels[0])
    .map(({ pack, name }) => ({ pack, chapter: name }));
  return [...packs, ...chapters].slice(0, limit);
}
