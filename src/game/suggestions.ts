import { seatOf, shelfEntryOf } from '../store/game-store.ts';
import { CAMPAIGN, type Catalogue, nameOf, type Progress, packKey } from './catalogue.ts';
import { type Context, levelText, seatedGames } from './context.ts';
import { progressOf, withServerPacks } from './library.ts';
import { UnreadableGame } from './refusal.ts';
import type { LevelRecord, Mode } from './types.ts';

export interface Suggestion {
  /** Text that `start` accepts as its level. */
  readonly value: string;
  readonly name: string;
  readonly title: string | undefined;
  readonly stars: number;
  /** The moves of an unfinished game that this would resume. */
  readonly unfinished: number | undefined;
}

type Candidate = Pick<LevelRecord, 'id' | 'pack' | 'number' | 'title'> & { game?: string; moves?: number };

/** Every keystroke searches every level. */
const SEARCH_TEXT = new WeakMap<Candidate, string>();

/** Lower is better: the number exactly as typed, then a bare number's campaign level. */
function matcherFor(typed: string): (level: Candidate) => number | undefined {
  const key = packKey(typed);
  const words = key.split(' ').filter(Boolean);
  const digits = /(?:^| )(\d+)$/.exec(key)?.[1];
  return (level) => {
    if (words.length === 0) return 0;
    const { pack, number, title = '' } = level;
    const text = SEARCH_TEXT.get(level) ?? packKey(`${pack} ${title}`);
    SEARCH_TEXT.set(level, text);
    const byNumber = digits !== undefined && String(number).startsWith(digits);
    if (!(byNumber ? words.slice(0, -1) : words).every((word) => text.includes(word))) return undefined;
    if (!byNumber) return 4;
    return (String(number) === digits ? 0 : 2) + (pack === CAMPAIGN ? 0 : 1);
  };
}

/** The games that the caller could resume here in a mode, the latest first. */
export async function unfinishedGames(context: Context, mode: Mode): Promise<Candidate[]> {
  const { store, actor, origin } = context;
  const seat = seatOf({ mode, starter: actor.user });
  const [seated, shelf] = await Promise.all([
    seatedGames(context).catch((error: unknown) =>
      error instanceof UnreadableGame ? [] : Promise.reject(error),
    ),
    store.games.shelf(origin, seat),
  ]);
  const present = seated
    .filter((game) => seatOf(game.setup) === seat)
    .map((game) => shelfEntryOf(game, actor.at));
  return [...present, ...shelf.sort((one, other) => other.at - one.at)]
    .filter(
      ({ won, moves, owner }) => !won && moves > 0 && (owner ? owner === actor.user : mode === 'together'),
    )
    .map(({ level, game, moves }) => {
      const known = context.catalogue.at(level);
      return { ...level, title: known?.id === level.id ? known.title : undefined, game, moves };
    });
}

/** Levels that match what has been typed. Unfinished games lead, then each pack's next level. */
export async function suggestLevels(
  bare: Context,
  typed: string,
  mode: Mode,
  limit: number,
): Promise<Suggestion[]> {
  const context = await withServerPacks(bare);
  const [progress, unfinished] = await Promise.all([progressOf(context), unfinishedGames(context, mode)]);
  return matching(context.catalogue, progress, unfinished, typed, limit);
}

/** Only the levels that have records, which leaves out the server's own. */
export async function suggestRanked(context: Context, typed: string, limit: number): Promise<Suggestion[]> {
  return matching(context.catalogue, await progressOf(context), [], typed, limit);
}

function matching(
  catalogue: Catalogue,
  progress: Progress,
  unfinished: readonly Candidate[],
  typed: string,
  limit: number,
): Suggestion[] {
  const rank = matcherFor(typed);
  const candidates: Candidate[] = [...unfinished, ...catalogue.nextInEachPack(progress), ...catalogue.levels];
  const named = typed.trim() === '' ? undefined : catalogue.tryFind(typed, progress);
  const matches = candidates
    .flatMap((level) => {
      const order = level.pack === named?.pack && level.number === named.number ? -1 : rank(level);
      return order === undefined ? [] : [{ level, order }];
    })
    .sort((one, other) => one.order - other.order);

  const suggestions = new Map<string, Suggestion>();
  for (const { level } of matches) {
    if (suggestions.size === limit) break;
    const value = level.game ? levelText(catalogue, level.game, level) : nameOf(level);
    const stars = progress.get(level.id)?.stars ?? 0;
    if (suggestions.has(value)) continue;
    suggestions.set(value, {
      value,
      name: nameOf(level),
      title: level.title,
      stars,
      unfinished: level.moves,
    });
  }
  return [...suggestions.values()];
}
