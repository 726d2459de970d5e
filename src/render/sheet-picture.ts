import type { Level } from '../engine/types.ts';
import { boardSprites } from './board-picture.ts';
import { textSprites } from './lettering.ts';
import { createSprite, type Picture, type Sprite } from './picture.ts';
import { createScene } from './scene.ts';
import type { Theme } from './themes.ts';

interface Thumbnail {
  readonly level: Level;
  readonly number: number;
  readonly stars: number;
}

const COLUMNS = 4;
const GAP = 12;
/** A phone scales the sheet to its width, so wider gaps leave more height for the menus below. */
const COLUMN_GAP = 36;
const CARD = 216;
/** The square that a board may fill. The largest board fits at two pixels a tile. */
const WINDOW = 200;
const CAPTION = 48;
const STAR = 32;
const RIM = (CARD - WINDOW) / 2;
const TILE_SIZES = [24, 20, 16, 12, 10, 8, 6, 4, 3, 2];

function cardSprites({ level, number, stars }: Thumbnail, theme: Theme, x: number, y: number): Sprite[] {
  const { card, outside } = theme.colours;
  const size = TILE_SIZES.find((each) => each * Math.max(level.width, level.height) <= WINDOW) ?? 1;
  const centred = (squares: number): number => Math.floor((CARD - squares * size) / 2);
  const digits = String(number);
  const pitch = Math.min(22, Math.floor(96 / digits.length));
  const captionY = y + CARD + (CAPTION - RIM) / 2;
  const layout = { left: x + centred(level.width), top: y + centred(level.height), size };
  const font = { size: 38, pitch, ink: card.ink, background: card.base };
  const starArea = { y: captionY - STAR / 2, width: STAR, height: STAR };
  const starsLeft = x + CARD - 10 - 3 * STAR;
  return [
    createSprite({ kind: 'card' }, { x, y, width: CARD, height: CARD + CAPTION }, outside.base),
    ...boardSprites(createScene(level), layout),
    ...textSprites(digits, x + 12 + (digits.length * pitch) / 2, captionY, font),
    ...[0, 1, 2].map((star) =>
      createSprite(
        { kind: 'star', isEarned: star < stars },
        { ...starArea, x: starsLeft + star * STAR },
        card.base,
      ),
    ),
  ];
}

/** Levels side by side, each over its number and stars. A lone one is padded, or it would fill a phone. */
export function sheetPicture(thumbnails: readonly Thumbnail[], theme: Theme): Picture {
  const [across, down] = [CARD + COLUMN_GAP, CARD + CAPTION + GAP];
  const columns = Math.min(COLUMNS, thumbnails.length);
  const left = COLUMN_GAP + (columns === 1 ? across / 2 : 0);
  return {
    theme,
    width: 2 * left + columns * across - COLUMN_GAP,
    height: GAP + Math.ceil(thumbnails.length / COLUMNS) * down,
    sprites: thumbnails.flatMap((thumbnail, at) =>
      cardSprites(thumbnail, theme, left + (at % COLUMNS) * across, GAP + Math.floor(at / COLUMNS) * down),
    ),
  };
}
