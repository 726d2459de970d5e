import type { LevelRecord } from '../../model/levels.ts';
import type { Mode } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { levelReference, loadUnfinishedGames } from '../play/load.ts';
import { normalise } from '../text.ts';
import { CAMPAIGN, type Catalogue, levelName, nextToPlay, type Progress } from './catalogue.ts';

export interface LevelSuggestion {
  /** Text that `start` accepts as its level. */
  readonly value: string;
  readonly name: string;
  readonly title: string | undefined;
  readonly stars: number;
  /** The moves of an unfinished game that this would resume. */
  readonly unfinished: number | undefined;
}

type LevelCandidate = Pick<LevelRecord, 'id' | 'pack' | 'number' | 'title'> & {
  game?: string;
  moves?: number;
};

/** A cache, since every keystroke searches every level. */
const searchTexts = new WeakMap<LevelCandidate, string>();

/** Ranks a level that matches, lower being better: the exact number first, and the campaign before other packs. */
function createMatcher(typed: string): (level: LevelCandidate) => number | undefined {
  const key = normalise(typed);
  const words = key.split(' ').filter(Boolean);
  const digits = /(?:^| )(\d+)$/.exec(key)?.[1];
  return (level) => {
    if (words.length === 0) return 0;
    const { pack, number, title = '' } = level;
    const text = searchTexts.get(level) ?? normalise(`${pack} ${title}`);
    searchTexts.set(level, text);
    const byNumber = digits !== undefined && String(number).startsWith(digits);
    if (!(byNumber ? words.slice(0, -1) : words).every((word) => text.includes(word))) return undefined;
    if (!byNumber) return 4;
    return (String(number) === digits ? 0 : 2) + (pack === CAMPAIGN ? 0 : 1);
  };
}

function matchLevels(
  catalogue: Catalogue,
  progress: Progress,
  unfinished: readonly LevelCandidate[],
  typed: string,
  limit: number,
): LevelSuggestion[] {
  const rank = createMatcher(typed);
  const upNext = catalogue.packs.map((pack) => nextToPlay(pack.levels, progress));
  const candidates: LevelCandidate[] = [...unfinished, ...upNext, ...catalogue.levels];
  const named = typed.trim() === '' ? undefined : catalogue.tryFind(typed, progress);
  const matches = candidates
    .flatMap((level) => {
      const order = level.pack === named?.pack && level.number === named.number ? -1 : rank(level);
      return order === undefined ? [] : [{ level, order }];
    })
    .sort((one, other) => one.order - other.order);

  const suggestions = new Map<string, LevelSuggestion>();
  for (const { level } of matches) {
    if (suggestions.size === limit) break;
    const name = levelName(level);
    const value = level.game ? levelReference(catalogue, level.game, level) : name;
    const stars = progress.get(level.id)?.stars ?? 0;
    if (!suggestions.has(value))
      suggestions.set(value, { value, name, title: level.title, stars, unfinished: level.moves });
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

export async function suggestPacks(context: Context, typed: string, limit: number): Promise<string[]> {
  const { catalogue } = await withServerPacks(context);
  const key = normalise(typed);
  return catalogue.packs.flatMap(({ name }) => (normalise(name).includes(key) ? name : [])).slice(0, limit);
}
