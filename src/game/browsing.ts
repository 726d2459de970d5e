import type { Level } from '../engine/types.ts';
import { nextToPlay, type Progress, packKey } from './catalogue.ts';
import type { Context } from './context.ts';
import { progressOf, withServerPacks } from './library.ts';
import { chaptersOf, type Pack } from './pack.ts';
import { levelOf } from './stored-levels.ts';
import { unfinishedGames } from './suggestions.ts';
import type { LevelRecord, Mode } from './types.ts';

const LEVELS_PER_PAGE = 12;
const PACKS_PER_PAGE = 25;

/** What is left out is where the caller's next level is. */
export interface Bookmark {
  readonly pack?: string | undefined;
  readonly page?: number | undefined;
  /** The mode in which unfinished games are looked for. */
  readonly mode?: Mode | undefined;
}

export interface PackProgress {
  readonly name: string;
  readonly levels: number;
  readonly solved: number;
  readonly stars: number;
}

export interface ListedLevel {
  readonly record: LevelRecord;
  readonly level: Level;
  readonly stars: number;
  /** The moves of an unfinished game that starting it would resume. */
  readonly unfinished: number | undefined;
}

interface Chapter extends PackProgress {
  /** The page that it begins on. */
  readonly page: number;
}

export interface LevelPage {
  readonly pack: PackProgress;
  readonly chapters: readonly Chapter[];
  /** The packs around it, itself included. */
  readonly packs: readonly PackProgress[];
  readonly page: number;
  readonly pages: number;
  readonly levels: readonly ListedLevel[];
  readonly theme: string | undefined;
}

const pageOf = (index: number): number => Math.floor(index / LEVELS_PER_PAGE) + 1;

function progressIn({ name, levels }: Pick<Pack, 'name' | 'levels'>, progress: Progress): PackProgress {
  const stars = levels.flatMap(({ id }) => progress.get(id)?.stars ?? []);
  return {
    name,
    levels: levels.length,
    solved: stars.length,
    stars: stars.reduce((sum, each) => sum + each, 0),
  };
}

/** A page of a pack with the caller's stars. A page past the last is the last. */
export async function browse(bare: Context, bookmark: Bookmark): Promise<LevelPage> {
  const context = await withServerPacks(bare);
  const { store, catalogue, actor } = context;
  const [progress, { theme }, unfinished] = await Promise.all([
    progressOf(context),
    store.users.taste(actor.user),
    unfinishedGames(context, bookmark.mode ?? 'together'),
  ]);
  const pack = catalogue.findPack(bookmark.pack ?? catalogue.nextFor(progress).pack);
  const pages = Math.ceil(pack.levels.length / LEVELS_PER_PAGE);
  const pageOfNext = pageOf(pack.levels.indexOf(nextToPlay(pack.levels, progress)));
  const page = Math.max(1, Math.min(bookmark.page ?? pageOfNext, pages));
  const centred = catalogue.packs.indexOf(pack) - (PACKS_PER_PAGE >> 1);
  const firstPack = Math.max(0, Math.min(centred, catalogue.packs.length - PACKS_PER_PAGE));

  return {
    pack: progressIn(pack, progress),
    chapters: chaptersOf(pack).map((chapter) => ({
      ...progressIn(chapter, progress),
      page: pageOf(chapter.first),
    })),
    packs: catalogue.packs
      .slice(firstPack, firstPack + PACKS_PER_PAGE)
      .map((each) => progressIn(each, progress)),
    page,
    pages,
    theme,
    levels: pack.levels.slice((page - 1) * LEVELS_PER_PAGE, page * LEVELS_PER_PAGE).map((record) => ({
      record: { ...record, par: catalogue.parOf(record) },
      level: levelOf(record),
      stars: progress.get(record.id)?.stars ?? 0,
      unfinished: unfinished.find(({ id }) => id === record.id)?.moves,
    })),
  };
}

export async function suggestPacks(context: Context, typed: string, limit: number): Promise<string[]> {
  const { catalogue } = await withServerPacks(context);
  const key = packKey(typed);
  return catalogue.packs
    .map(({ name }) => name)
    .filter((name) => packKey(name).includes(key))
    .slice(0, limit);
}
