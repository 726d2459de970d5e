import { textSprites } from './lettering.ts';
import { type Area, type Badge, createSprite, type Picture, type Sprite } from './picture.ts';
import type { Theme } from './themes.ts';

/** Labels and names are drawn only if the font has them. Each is cached, so none may be user text. */
export interface StatsCard {
  readonly figures: readonly {
    readonly badge: Badge;
    readonly label: string;
    readonly value: number | undefined;
  }[];
  readonly chapters: readonly { readonly name: string; readonly stars: readonly number[] }[];
}

const WIDTH = 720;
const GAP = 12;
const PADDING = 18;
const BADGE = 56;
const FIGURE = 148;
const LABEL = 36;
const ROW = 50;
const GAUGE = 34;

/** The card's font has only Latin letters. */
export const isDrawable = (text: string): boolean => /^[ -~]+$/.test(text);

function figureSprites(figure: StatsCard['figures'][number], { colours }: Theme, area: Area): Sprite[] {
  const { badge, label, value } = figure;
  const { base: background, ink, star } = colours.card;
  const { x, y, width } = area;
  const digits = value === undefined ? '-' : String(value);
  const size = digits.length > 4 ? 40 : 60;
  const pitch = Math.min(Math.round(size * 0.6), Math.floor((width - GAP) / digits.length));
  const badgeArea = { x: Math.round(x + (width - BADGE) / 2), y: y + PADDING, width: BADGE, height: BADGE };
  const labelArea = { x: x + GAP, y: y + FIGURE - 8, width: width - 2 * GAP, height: LABEL };
  return [
    createSprite({ kind: 'panel' }, area, colours.outside.base),
    createSprite({ kind: 'badge', badge }, badgeArea, background),
    ...textSprites(digits, x + width / 2, y + FIGURE - 38, { size, pitch, ink, background }),
    ...(isDrawable(label)
      ? [createSprite({ kind: 'text', text: label, size: 26, ink: star }, labelArea, background)]
      : []),
  ];
}

function chapterSprites(chapters: StatsCard['chapters'], { colours }: Theme, top: number): Sprite[] {
  const { base: background, ink } = colours.card;
  const hasNames = chapters.every(({ name }) => isDrawable(name));
  const [left, nameWidth] = [GAP + PADDING, hasNames ? 180 : 36];
  const longest = Math.max(...chapters.map(({ stars }) => stars.length));
  const pitch = Math.floor((WIDTH - 2 * left - nameWidth + 4) / longest);
  return chapters.flatMap(({ name, stars }, index) => {
    const y = top + index * ROW;
    const text = hasNames ? name : String(index + 1);
    const label = { kind: 'text', text, size: 30, ink, isLeftAligned: true } as const;
    const gauge = { y, width: pitch - 4, height: GAUGE };
    return [
      createSprite(label, { x: left, y: y - 4, width: nameWidth - 8, height: GAUGE + 8 }, background),
      ...stars.map((earned, at) =>
        createSprite(
          { kind: 'gauge', stars: earned },
          { ...gauge, x: left + nameWidth + at * pitch },
          background,
        ),
      ),
    ];
  });
}

/** A row of figures, over a row for each chapter with every level's stars. */
export function statsPicture({ figures, chapters }: StatsCard, theme: Theme): Picture {
  const across = Math.floor((WIDTH - GAP) / figures.length);
  const height = FIGURE + (figures.some(({ label }) => isDrawable(label)) ? LABEL : 0);
  const panel = {
    x: GAP,
    y: height + 2 * GAP,
    width: WIDTH - 2 * GAP,
    height: (chapters.length - 1) * ROW + GAUGE + 2 * PADDING,
  };
  return {
    theme,
    width: WIDTH,
    height: panel.y + panel.height + GAP,
    sprites: [
      ...figures.flatMap((figure, index) =>
        figureSprites(figure, theme, { x: GAP + index * across, y: GAP, width: across - GAP, height }),
      ),
      createSprite({ kind: 'panel' }, panel, theme.colours.outside.base),
      ...chapterSprites(chapters, theme, panel.y + PADDING),
    ],
  };
}
