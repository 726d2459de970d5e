import type { Level } from '../engine/types.ts';
import { boardSprites } from './board-picture.ts';
import { lettering } from './lettering.ts';
import type { Picture, Sprite } from './picture.ts';
import { createScene } from './scene.ts';
import type { Theme } from './themes.ts';

interface Thumbnail {
  readonly level: Level;
  readonly number: number;
  readonly stars: number;
}

const COLUMNS = 4;
const GAP = 12;
const CARD = 216;
/** The square that a board may fill. The largest board fits at two pixels a tile. */
const WINDOW = 200;
const CAPTION = 48;
const STAR = 32;
const RIM = (CARD - WINDOW) / 2;
const TILE_SIZES = [24, 20, 16, 12, 10, 8, 6, 4, 3, 2];

function starSprite({ colours: { card } }: Theme, x: number, y: number, isEarned: boolean): Sprite {
  return {
    key: `star ${isEarned}`,
    subject: { kind: 'star', isEarned },
    x,
    y,
    width: STAR,
    height: STAR,
    paper: card.base,
  };
}

function cardSprites({ level, number, stars }: Thumbnail, theme: Theme, x: number, y: number): Sprite[] {
  const { card, outside } = theme.colours;
  const size = TILE_SIZES.find((each) => each * Math.max(level.width, level.height) <= WINDOW) ?? 1;
  const centred = (squares: number): number => Math.floor((CARD - squares * size) / 2);
  const digits = String(number);
  const pitch = Math.min(22, Math.floor(96 / digits.length));
  const captionY = y + CARD + (CAPTION - RIM) / 2;
  const frame: Sprite = {
    key: 'card',
    subject: { kind: 'card' },
    x,
    y,
    width: CARD,
    height: CARD + CAPTION,
    paper: outside.base,
  };
  return [
    frame,
    ...boardSprites(createScene(level), {
      left: x + centred(level.width),
      top: y + centred(level.height),
      size,
    }),
    ...lettering(digits, x + 12 + (digits.length * pitch) / 2, captionY, {
      size: 38,
      pitch,
      ink: card.ink,
      paper: card.base,
    }),
    ...[0, 1, 2].map((star) =>
      starSprite(theme, x + CARD - 10 - (3 - star) * STAR, captionY - STAR / 2, star < stars),
    ),
  ];
}

/** Levels side by side, each over its number and stars. */
export function sheetPicture(thumbnails: readonly Thumbnail[], theme: Theme): Picture {
  const [across, down] = [CARD + GAP, CARD + CAPTION + GAP];
  return {
    theme,
    width: GAP + Math.min(COLUMNS, thumbnails.length) * across,
    height: GAP + Math.ceil(thumbnails.length / COLUMNS) * down,
    sprites: thumbnails.flatMap((thumbnail, index) =>
      cardSprites(
        thumbnail,
        theme,
        GAP + (index % COLUMNS) * across,
        GAP + Math.floor(index / COLUMNS) * down,
      ),
    ),
  };
}
