import { levelName } from '../../game/levels/catalogue.ts';
import type { ShownReview } from '../../game/review/actions.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { toLetters } from '../../render/lettering.ts';
import { widen } from '../../render/picture.ts';
import { drawPng } from '../../render/raster/png.ts';
import { reviewPicture } from '../../render/review-picture.ts';
import { createScene } from '../../render/scene.ts';
import { getTheme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import { chooseStyle, hasRulers } from '../ui/board-size.ts';
import { escapeText, joinParts } from '../ui/format.ts';
import { gridBlocks, pictureBlock, textBlock } from '../ui/layout.ts';
import type { Layout } from '../ui/message.ts';
import { reviewRows } from './controls.ts';
import { reviewText } from './review-text.ts';

export function reviewMessage(view: ShownReview, { text, canDraw }: Request): Layout {
  const { review, level, play, played, own, better } = view;
  const name = levelName(review.level);
  const title = joinParts(`**${escapeText(name)}**`, text.review.title);
  const theme = getTheme(review.style.theme);
  // The last push is left unmarked, so that the arrows stand out.
  const scene = createScene(level, play, played.slice(-1).toLowerCase());
  const file = chooseStyle(level, canDraw, review.style.look ?? 'image') === 'image' && {
    name: 'board.png',
    attachment: drawPng(widen(reviewPicture(scene, theme, own?.lurd, better?.lurd))),
    description: text.review.alt(name, play.moves, own?.lurd, better?.lurd),
  };
  return {
    blocks: [
      ...(file
        ? [textBlock(title), pictureBlock(file)]
        : gridBlocks(title, drawEmoji(scene, theme, hasRulers(level)))),
      textBlock(reviewText({ view, text, boxName: file ? toLetters : undefined })),
      ...reviewRows(view, text),
    ],
    files: file ? [file] : [],
    isPrivate: true,
  };
}
