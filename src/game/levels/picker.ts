import type { Level } from '../../engine/types.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Mode } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { loadUnfinishedGames } from '../play/load.ts';
import { CAMPAIGN, type Catalogue, GALLERY_REFERENCE, nextToPlay, type Progress } from './catalogue.ts';
import { listChapters, type Pack } from './pack.ts';
import { parseStoredLevel } from './stored-levels.ts';

const LEVELS_PER_PAGE = 12;
/** The chapters and packs that one menu can hold. */
const MAX_PLACES = 25;

/** With no pack or page, it is where the caller's next level is. */
export interface LevelPageRequest {
  /** A pack's name, or a chapter's. */
  readonly pack?: string;
  readonly page?: number;
  /** The place in the pack of the level whose chapter is wanted, which may begin in the middle of a page. */
  readonly first?: number;
  /** The mode in which unfinished games are looked for. */
  readonly mode?: Mode;
}

export interface PackProgress {
  readonly name: string;
  readonly levels: number;
  readonly solved: number;
  readonly stars: number;
}

export interface ListedPack extends PackProgress {
  readonly reference: string;
}

export interface ListedLevel {
  readonly reference: string;
  readonly record: LevelRecord;
  readonly level: Level;
  readonly stars: number;
  /** The moves of an unfinished game that starting it would resume. */
  readonly unfinished: number | undefined;
}

export interface LevelPage {
  readonly pack: ListedPack;
  /** The chapter that was asked for, or else that of the page's first level. */
  readonly chapter: string | undefined;
  /** In the campaign, the page of the gallery that has the caller's next level there. */
  readonly galleryPage: number | undefined;
  /** Those around this page, each with the page that it begins on. A lone chapter is left out. */
  readonly chapters: readonly (PackProgress & { readonly page: number; readonly first: number })[];
  /** This pack and those around it. */
  readonly packs: readonly ListedPack[];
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

/** At most `count` items, with the one at `index` as near their middle as it can be. */
function sliceAround<Item>(items: readonly Item[], index: number, count: number): Item[] {
  const first = Math.max(0, Math.min(index - (count >> 1), items.length - count));
  return items.slice(first, first + count);
}

function findGalleryPage(catalogue: Catalogue, progress: Progress): number {
  const levels = catalogue.findLevels(GALLERY_REFERENCE);
  return pageNumber(levels.indexOf(nextToPlay(levels, progress)));
}

/** Where chapters and packs are too many for the menu, they share it equally. */
function listPlaces(
  catalogue: Catalogue,
  pack: Pack,
  page: number,
  progress: Progress,
): Pick<LevelPage, 'chapters' | 'packs'> {
  const { packs } = catalogue;
  const all = listChapters(pack);
  const current = all.findLastIndex(({ first }) => pageNumber(first) <= page);
  const room = Math.max(Math.ceil(MAX_PLACES / 2), MAX_PLACES - packs.length);
  const chapters = all.length > 1 ? sliceAround(all, current, room) : [];
  return {
    chapters: chapters.map((each) => ({
      ...sumProgress(each, progress),
      page: pageNumber(each.first),
      first: each.first,
    })),
    packs: sliceAround(packs, packs.indexOf(pack), MAX_PLACES - chapters.length).map((each) => ({
      ...sumProgress(each, progress),
      reference: catalogue.packReference(each),
    })),
  };
}

/** A page of a pack with the caller's stars. A page past the end gives the last. */
export async function loadLevelPage(base: Context, wanted: LevelPageRequest): Promise<LevelPage> {
  const context = await withServerPacks(base);
  const { store, catalogue, actor } = context;
  const [progress, { theme }, unfinished] = await Promise.all([
    loadProgress(context),
    store.users.loadPreferences(actor.user),
    loadUnfinishedGames(context, wanted.mode),
  ]);
  const next =
    wanted.pack === undefined
      ? catalogue.nextFor(progress)
      : nextToPlay(catalogue.findLevels(wanted.pack), progress);
  const pack = catalogue.packOf(next);
  const pages = Math.ceil(pack.levels.length / LEVELS_PER_PAGE);
  const page = Math.max(1, Math.min(wanted.page ?? pageNumber(pack.levels.indexOf(next)), pages));
  const levels = pack.levels.slice((page - 1) * LEVELS_PER_PAGE, page * LEVELS_PER_PAGE);
  const asked = wanted.page === undefined ? next : pack.levels[wanted.first ?? -1];

  return {
    pack: { ...sumProgress(pack, progress), reference: catalogue.packReference(pack) },
    chapter: (levels.find((level) => level === asked) ?? levels[0])?.chapter,
    galleryPage: pack.name === CAMPAIGN ? findGalleryPage(catalogue, progress) : undefined,
    ...listPlaces(catalogue, pack, page, progress),
    page,
    pages,
    theme,
    levels: levels.map((record) => ({
      reference: catalogue.reference(record),
      record: catalogue.withCurrentPar(record),
      level: parseStoredLevel(record),
      stars: progress.get(record.id)?.stars ?? 0,
      unfinished: unfinished.find(({ level }) => level.id === record.id)?.moves,
    })),
  };
}
