import { levelName } from '../../game/levels/catalogue.ts';
import { isUndecided } from '../../game/levels/level-kinds.ts';
import type { LevelPage, ListedLevel, PackProgress } from '../../game/levels/picker.ts';
import type { Mode } from '../../model/settings.ts';
import { drawPng } from '../../render/raster/png.ts';
import { sheetPicture } from '../../render/sheet-picture.ts';
import { getTheme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import { MAX_OPTIONS, type MenuOption, menu, pageButtons, row } from '../ui/components.ts';
import { escapeText, joinLines, joinParts } from '../ui/format.ts';
import type { Message, MessageFile } from '../ui/message.ts';
import { starsText, type Text, translateLevelText } from '../ui/text.ts';
import { levelControls } from './controls.ts';

const progressText = ({ solved, levels, stars }: PackProgress, text: Text): string =>
  text.picker.progress(solved, levels, stars);

function levelOption({ record, level, stars, unfinished }: ListedLevel, text: Text): MenuOption {
  const { number, title, author, par } = record;
  const description = joinParts(
    starsText(stars),
    text.picker.boxes(level.start.boxes.length),
    par && text.board.par(par),
    unfinished && text.suggestion.unfinished(unfinished),
    isUndecided(record) && text.picker.undecided,
    author && text.board.by(author),
  );
  return {
    value: levelName(record),
    label: title ? `${number} · ${translateLevelText(text, title)}` : levelName(record),
    description,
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

/** Private, since the stars are the caller's. Without attachments, a list replaces the thumbnails. */
export function pickerMessage(
  found: LevelPage,
  mode: Mode | undefined,
  { text, canAttach }: Request,
): Message {
  const { pack, packs, chapters, page, pages, levels } = found;
  const { picker } = text;

  const packOptions = packs.map((each) => ({
    value: each.name,
    label: each.name,
    description: progressText(each, text),
  }));
  const chapter = levels[0]?.record.chapter;
  // The index keeps the values unique when two chapters begin on one page.
  const chapterOptions = chapters.slice(0, MAX_OPTIONS).map((each, index) => ({
    value: `${each.page}-${index}`,
    label: translateLevelText(text, each.name),
    description: progressText(each, text),
  }));
  const listed = canAttach
    ? []
    : levels.map((level) => `${starsText(level.stars)} ${escapeText(levelOption(level, text).label)}`);
  const levelOptions = levels.map((level) => levelOption(level, text));
  const chapterMenu = levelControls['pick-chapter'].id({ mode, pack: pack.name });
  return {
    content: joinLines(
      `**${escapeText(pack.name)}** · ${progressText(pack, text)}`,
      chapter && picker.chapter(escapeText(translateLevelText(text, chapter))),
      ...listed,
      pages > 1 && `-# ${picker.page(page, pages)}`,
    ),
    files: canAttach ? [thumbnails(found, text)] : [],
    rows: [
      row(menu(levelControls['pick-level'].id({ mode }), picker.chooseLevel, levelOptions)),
      row(menu(levelControls['pick-pack'].id({ mode }), picker.choosePack, packOptions)),
      ...(chapters.length > 1 ? [row(menu(chapterMenu, picker.chooseChapter, chapterOptions))] : []),
      ...pageButtons(page, pages, (to) => levelControls.levels.id({ mode, page: to, pack: pack.name }), text),
    ],
    isPrivate: true,
  };
}
