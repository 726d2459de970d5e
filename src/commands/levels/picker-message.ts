import { GALLERY_REFERENCE, levelName } from '../../game/levels/catalogue.ts';
import { isUndecided } from '../../game/levels/level-kinds.ts';
import type { LevelPage, ListedLevel, PackProgress } from '../../game/levels/picker.ts';
import type { Mode } from '../../model/settings.ts';
import { drawPng } from '../../render/raster/png.ts';
import { sheetPicture } from '../../render/sheet-picture.ts';
import { getTheme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import {
  type ActionRow,
  type Button,
  button,
  type MenuOption,
  menu,
  pageButtons,
  row,
} from '../ui/components.ts';
import { escapeText, joinLines, joinParts } from '../ui/format.ts';
import { pictureBlock, textBlock } from '../ui/layout.ts';
import type { Block, Layout, MessageFile } from '../ui/message.ts';
import { starsText, type Text, translateLevelText } from '../ui/text.ts';
import { levelControls, PACK_VALUE, playButton } from './controls.ts';

const progressText = ({ solved, levels, stars }: PackProgress, text: Text): string =>
  text.picker.progress(solved, levels, stars);

function levelOption({ reference, record, level, stars, unfinished }: ListedLevel, text: Text): MenuOption {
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
    value: reference,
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

function heading({ pack, page, pages, chapter }: LevelPage, text: Text): string {
  return joinLines(
    joinParts(`**${escapeText(pack.name)}**`, chapter && escapeText(translateLevelText(text, chapter))),
    `-# ${joinParts(pages > 1 && text.picker.page(page, pages), progressText(pack, text))}`,
  );
}

const levelList = ({ levels }: LevelPage, text: Text): string =>
  joinLines(
    ...levels.map((level) => `${starsText(level.stars)} ${escapeText(levelOption(level, text).label)}`),
  );

/** A menu of the page's levels. A lone level gets a Play button instead. */
function levelChoice({ levels }: LevelPage, mode: Mode | undefined, text: Text): Block {
  const options = levels.map((level) => levelOption(level, text));
  const [only, second] = options;
  if (!only || second)
    return row(menu(levelControls['pick-level'].id({ mode }), text.picker.chooseLevel, options));
  const details = joinLines(
    `**${escapeText(only.label)}**`,
    only.description && `-# ${escapeText(only.description)}`,
  );
  return textBlock(details, playButton(only.value, mode, text.packs.play));
}

function placeMenu({ pack, chapters, packs }: LevelPage, mode: Mode | undefined, text: Text): ActionRow {
  const { choosePlace, choosePack } = text.picker;
  const options = [
    ...chapters.map((each) => ({
      value: `${each.page}:${each.first}`,
      label: translateLevelText(text, each.name),
      description: progressText(each, text),
    })),
    ...packs.map((each) => ({
      value: `${PACK_VALUE}${each.reference}`,
      label: each.name,
      description: progressText(each, text),
      emoji: '📚',
    })),
  ];
  const id = levelControls['pick-place'].id({ mode, pack: pack.reference });
  return row(menu(id, chapters.length > 0 ? choosePlace : choosePack, options));
}

function galleryButtons({ galleryPage: page }: LevelPage, mode: Mode | undefined, text: Text): Button[] {
  if (page === undefined) return [];
  return [
    button(levelControls.levels.id({ mode, page, pack: GALLERY_REFERENCE }), { label: text.picker.gallery }),
  ];
}

/** Private, since the stars are the caller's. Without attachments, a list replaces the thumbnails. */
export function pickerMessage(found: LevelPage, mode: Mode | undefined, { text, canDraw }: Request): Layout {
  const { pack, page, pages, levels } = found;
  const files = canDraw ? [thumbnails(found, text)] : [];
  const needsList = !canDraw && levels.length > 1;
  return {
    blocks: [
      textBlock(joinLines(heading(found, text), needsList && levelList(found, text))),
      ...files.map(pictureBlock),
      levelChoice(found, mode, text),
      placeMenu(found, mode, text),
      ...pageButtons(
        page,
        pages,
        (to) => levelControls.levels.id({ mode, page: to, pack: pack.reference }),
        text,
        galleryButtons(found, mode, text),
      ),
    ],
    files,
    isPrivate: true,
  };
}
