import type { Level } from '../../engine/types.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Mode } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { loadUnfinishedGames } from '../play/load.ts';
import { nextToPlay, type Progress } from './catalogue.ts';
import { listChapters, type Pack } from './pack.ts';
import { parseStoredLevel } from './stored-levels.ts';

const LEVELS_PER_PAGE = 12;
const PACKS_PER_PAGE = 25;

/** With no pack or page, it is where the caller's next level is. */
export interface LevelPageRequest {
  readonly pack?: string;
  readonly page?: number;
  /** The mode in which unfinished games are looked for. */
  readonly mode?: Mode;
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

export interface LevelPage {
  readonly pack: PackProgress;
  /** Each with the page that it begins on. */
  readonly chapters: readonly (PackProgress & { readonly page: number })[];
  /** This pack and those around it. */
  readonly packs: readonly PackProgress[];
  readonly page: number;
  readonly pages: number;
  readonly levels: readonly ListedLevel[];
  readonly theme: string | undefined;
}

const pageNumber = (index: number): number => Math.floor(index / LEVELS_PER_PAGE) + 1;

function sumProgress({ name, levels }: Pick<Pack, 'name' | 'levels'>, progress: Progress): PackProgress {
  const stars = levels.flatMap(({ id }) => progress.get(id)?.stars ?? []);
  return {
    name,
    levels: levels.length,
    solved: stars.length,
    stars: stars.reduce((sum, each) => sum + each, 0),
  };
}

/** A page of a pack with the caller's stars. A page past the end gives the last. */
export async function loadLevelPage(base: Context, wanted: LevelPageRequest): Promise<LevelPage> {
  const context = await withServerPacks(base);
  const { store, catalogue, actor } = context;
  const [progress, { theme }, unfinished] = await Promise.all([
    loadProgress(context),
    store.users.loadPreferences(actor.user),
    loadUnfinishedGames(context, wanted.mode ?? 'together'),
  ]);
  const pack = catalogue.findPack(wanted.pack ?? catalogue.nextFor(progress).pack);
  const pages = Math.ceil(pack.levels.length / LEVELS_PER_PAGE);
  const pageOfNext = pageNumber(pack.levels.indexOf(nextToPlay(pack.levels, progress)));
  const page = Math.max(1, Math.min(wanted.page ?? pageOfNext, pages));
  const centred = catalogue.packs.indexOf(pack) - (PACKS_PER_PAGE >> 1);
  const firstPack = Math.max(0, Math.min(centred, catalogue.packs.length - PACKS_PER_PAGE));

  return {
    pack: sumProgress(pack, progress),
    chapters: listChapters(pack).map((chapter) => ({
      ...sumProgress(chapter, progress),
      page: pageNumber(chapter.first),
    })),
    packs: catalogue.packs
      .slice(firstPack, firstPack + PACKS_PER_PAGE)
      .map((each) => sumProgress(each, progress)),
    page,
    pages,
    theme,
    levels: pack.levels.slice((page - 1) * LEVELS_PER_PAGE, page * LEVELS_PER_PAGE).map((record) => ({
      record: catalogue.withCurrentPar(record),
      level: parseStoredLevel(record),
      stars: progress.get(record.id)?.stars ?? 0,
      unfinished: unfinished.find(({ id }) => id === record.id)?.moves,
    })),
  };
}
