import type { Mode } from '../../model/settings.ts';
import type { ShelfEntry } from '../../store/games/seats.ts';
import type { Context } from '../context.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { levelReference, loadUnfinishedGames } from '../play/load.ts';
import { normalise } from '../text.ts';
import type { Catalogue, Progress } from './catalogue.ts';
import { matchLevels } from './match-levels.ts';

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

function listSuggestions(
  catalogue: Catalogue,
  progress: Progress,
  unfinished: readonly ShelfEntry[],
  typed: string,
  limit: number,
): LevelSuggestion[] {
  const suggestions = new Map<string, LevelSuggestion>();
  for (const { level, game, chapter } of matchLevels(catalogue, progress, unfinished, typed, limit)) {
    if (suggestions.size === limit) break;
    const name = catalogue.typedName(level);
    const value = game ? levelReference(catalogue, game.game, game.level) : catalogue.reference(level);
    const stars = progress.get(level.id)?.stars ?? 0;
    if (!suggestions.has(value))
      suggestions.set(value, { value, name, title: level.title, chapter, stars, unfinished: game?.moves });
  }
  return [...suggestions.values()];
}

/** Levels that match what has been typed. Unfinished games come first, then each pack's next level. */
export async function suggestLevels(
  context: Context,
  typed: string,
  mode: Mode | undefined,
  limit: number,
): Promise<LevelSuggestion[]> {
  const [{ catalogue }, progress, unfinished] = await Promise.all([
    withServerPacks(context),
    loadProgress(context),
    loadUnfinishedGames(context, mode),
  ]);
  return listSuggestions(catalogue, progress, unfinished, typed, limit);
}

/** Only the levels that have records, which leaves out the server's own. */
export async function suggestRankedLevels(
  context: Context,
  typed: string,
  limit: number,
): Promise<LevelSuggestion[]> {
  return listSuggestions(context.catalogue, await loadProgress(context), [], typed, limit);
}

/** The levels that the caller has solved, those with the fewest stars first. */
export async function suggestSolvedLevels(
  context: Context,
  typed: string,
  limit: number,
): Promise<LevelSuggestion[]> {
  const [{ catalogue }, progress] = await Promise.all([withServerPacks(context), loadProgress(context)]);
  const words = normalise(typed).split(' ');
  const suggestions = catalogue.packs.flatMap((pack) =>
    pack.levels.flatMap((level, at): LevelSuggestion[] => {
      const stars = progress.get(level.id)?.stars;
      if (!stars) return [];
      const name = catalogue.typedName(level);
      const known = `${normalise(name)} ${catalogue.index(pack).entries[at]?.title}`;
      if (!words.every((word) => known.includes(word))) return [];
      return [
        {
          value: catalogue.reference(level),
          name,
          title: level.title,
          chapter: undefined,
          stars,
          unfinished: undefined,
        },
      ];
    }),
  );
  return suggestions.sort((one, other) => one.stars - other.stars).slice(0, limit);
}

export interface PackSuggestion {
  /** Text that `levels` accepts as its pack. */
  readonly value: string;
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
  const packs = catalogue.packs.flatMap((pack) =>
    normalise(pack.name).includes(key) ? { value: catalogue.packReference(pack), pack: pack.name } : [],
  );
  const chapters = catalogue.packs
    .flatMap((pack) =>
      catalogue
        .index(pack)
        .chapters.filter(({ spellings }) => spellings.some((spelling) => spelling.includes(key)))
        .slice(0, limit)
        .map(({ name, levels }) => ({ name, levels, pack: pack.name })),
    )
    .slice(0, limit)
    .filter(({ name, levels }) => catalogue.findLevels(name)[0] === levels[0])
    .map(({ pack, name }) => ({ value: name, pack, chapter: name }));
  return [...packs, ...chapters].slice(0, limit);
}
