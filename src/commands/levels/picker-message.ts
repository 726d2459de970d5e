import type { Bookmark, LevelPage, ListedLevel, PackProgress } from '../../game/browsing.ts';
import { nameOf } from '../../game/catalogue.ts';
import { isUndecided } from '../../game/library.ts';
import { drawPng } from '../../render/raster/png.ts';
import { sheetPicture } from '../../render/sheet-picture.ts';
import { getTheme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import { escapeText } from '../ui/format.ts';
import {
  MAX_OPTIONS,
  type MenuOption,
  type Message,
  type MessageFile,
  menu,
  pageButtons,
  row,
} from '../ui/message.ts';
import { starsText, type Text, translateLevelText } from '../ui/text.ts';

const progressText = ({ solved, levels, stars }: PackProgress, text: Text): string =>
  text.picker.progress(solved, levels, stars);

function levelOption({ record, level, stars, unfinished }: ListedLevel, text: Text): MenuOption {
  const { number, title, author, par } = record;
  const details = [
    starsText(stars),
    text.picker.boxes(level.start.boxes.length),
    par && text.board.par(par),
    unfinished && text.suggestion.unfinished(unfinished),
    isUndecided(record) && text.picker.undecided,
    author && text.board.by(author),
  ];
  return {
    value: nameOf(record),
    label: title ? `${number} · ${translateLevelText(text, title)}` : nameOf(record),
    description: details.filter(Boolean).join(' · '),
  };
}

function thumbnails({ pack, levels, theme }: LevelPage, { picker }: Text): MessageFile {
  const cards = levels.map(({ record, level, stars }) => ({ level, number: record.number, stars }));
  return {
    name: 'levels.png',
    attachment: drawPng(sheetPicture(cards, getTheme(theme))),
    description: picker.alt(
      pack.name,
      cards.map(({ number, stars }) => picker.altLevel(number, stars)),
    ),
  };
}

/** Private, since the stars are the caller's. Where there are no files, a list stands in for the picture. */
export async function levelsMessage(
  { sokoban, actor, text, canAttach }: Request,
  bookmark: Bookmark,
): Promise<Message> {
  const found = await sokoban.browse(actor, bookmark);
  const { pack, packs, chapters, page, pages, levels } = found;
  const { mode } = bookmark;
  const { picker } = text;

  const packOptions = packs.map((each) => ({
    value: each.name,
    label: each.name,
    description: progressText(each, text),
  }));
  const chapter = levels[0]?.record.chapter;
  // Two chapters may begin on one page, and no two options may have one value.
  const chapterOptions = chapters.slice(0, MAX_OPTIONS).map((each, index) => ({
    value: `${each.page}-${index}`,
    label: translateLevelText(text, each.name),
    description: progressText(each, text),
  }));
  const listed = canAttach
    ? []
    : levels.map((level) => `${starsText(level.stars)} ${escapeText(levelOption(level, text).label)}`);
  return {
    content: [
      `**${escapeText(pack.name)}** · ${progressText(pack, text)}`,
      ...(chapter ? [picker.chapter(escapeText(translateLevelText(text, chapter)))] : []),
      ...listed,
      ...(pages > 1 ? [`-# ${picker.page(page, pages)}`] : []),
    ].join('\n'),
    files: canAttach ? [thumbnails(found, text)] : [],
    rows: [
      row(
        menu(
          { kind: 'pick-level', mode },
          picker.chooseLevel,
          levels.map((level) => levelOption(level, text)),
        ),
      ),
      row(menu({ kind: 'pick-pack', mode }, picker.choosePack, packOptions)),
      ...(chapters.length > 1
        ? [row(menu({ kind: 'pick-chapter', mode, pack: pack.name }, picker.chooseChapter, chapterOptions))]
        : []),
      ...pageButtons(page, pages, (to) => ({ kind: 'levels', mode, page: to, pack: pack.name }), text),
    ],
    isPrivate: true,
  };
}
