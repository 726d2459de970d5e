import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toSquares } from '../../src/engine/rules.ts';
import { boardPicture, chooseTileSize } from '../../src/render/board-picture.ts';
import { toLetters } from '../../src/render/lettering.ts';
import { drawPng } from '../../src/render/raster/png.ts';
import { reviewPicture } from '../../src/render/review-picture.ts';
import { createScene } from '../../src/render/scene.ts';
import { sheetPicture } from '../../src/render/sheet-picture.ts';
import { statsPicture } from '../../src/render/stats-picture.ts';
import { THEMES } from '../../src/render/themes.ts';
import { describeTiles, encodeTile } from '../../src/render/tiles.ts';
import { anyLevel, anySteps, builtIn, level, roomsLevel, SEEDED } from '../support/boards.ts';
import {
  crop,
  decodePixels,
  grey,
  meanDifference,
  redraw,
  renderPng,
  sceneAfter,
} from '../support/pictures.ts';

const SMALL = level('  ######|###    #|#@$  . ##|# # $#* #|# .$ .  #|#  $ . ##|########');
const CLASSIC = builtIn('classics', 3);
const LARGE = roomsLevel(50);
const MARGIN = 8;
const PHONE = 360;

const marked = (start, line, marks, lastAction) => {
  const scene = sceneAfter(start, line, { lastAction });
  return { ...scene, marks: new Map(marks.map(([box, mark]) => [scene.position.boxes[box], mark])) };
};

/** Gives the pixels of any square, from the picture at its own size or scaled to a width. */
async function tileReader(scene, theme, scaledTo) {
  const picture = boardPicture(scene, theme);
  const pixels = await decodePixels(drawPng(picture), scaledTo);
  const scale = pixels.width / picture.width;
  const size = chooseTileSize(scene.level);
  const at = (index) => Math.round((MARGIN + index * size) * scale);
  const { width } = scene.level;
  return (square) =>
    crop(pixels, at(square % width), at(Math.floor(square / width)), Math.floor(size * scale));
}

function expectAllApart(tiles, least) {
  const entries = [...tiles];
  for (const [index, [name, pixels]] of entries.entries()) {
    for (const [other, otherPixels] of entries.slice(0, index))
      expect
        .soft(meanDifference(grey(pixels), grey(otherPixels)), `${name} and ${other}`)
        .toBeGreaterThan(least);
  }
}

/** The largest mean difference in any block of 8×8 pixels, which no small fault can hide in. */
function worstBlock(one, other) {
  expect([one.width, one.height]).toEqual([other.width, other.height]);
  const sums = new Map();
  for (let at = 0; at < one.data.length; at++) {
    const difference = Math.abs(one.data[at] - other.data[at]);
    if (difference === 0) continue;
    const block = Math.floor((at >> 2) / one.width / 8) * one.width + (((at >> 2) % one.width) >> 3);
    sums.set(block, (sums.get(block) ?? 0) + difference);
  }
  return [...sums.values()].reduce((most, sum) => Math.max(most, sum), 0) / (64 * 3);
}

describe.each(Object.values(THEMES))('the theme $name', (theme) => {
  const pictures = {
    stats: statsPicture(
      {
        figures: [
          { badge: 'stars', label: 'Stars', value: 214 },
          { badge: 'rank', label: 'Rank', value: 100_000 },
          { badge: 'records', label: 'Records', value: 17 },
          { badge: 'streak', label: 'Day streak', value: 5 },
        ],
        chapters: ['First steps', 'The shed', 'The foundry'].map((name, chapter) => ({
          name,
          stars: Array.from({ length: chapter ? 24 : 12 }, (_, at) =>
            at > 20 - 7 * chapter ? 0 : 3 - (at % (chapter + 1)),
          ),
        })),
      },
      theme,
    ),
    small: boardPicture(
      marked(
        SMALL,
        'RRRu',
        [
          [1, 'l'],
          [4, 'dead'],
        ],
        4,
      ),
      theme,
    ),
    classic: boardPicture(marked(CLASSIC, 'ul', [[0, 'l']]), theme),
    large: boardPicture(sceneAfter(LARGE, 'r'), theme),
    numbered: boardPicture(sceneAfter(CLASSIC, '', { hasGoalNumbers: true }), theme),
    review: reviewPicture(sceneAfter(builtIn('campaign', 22), 'lluRuR'), theme, 'RurDDD', 'DuRurDDD'),
    levels: sheetPicture(
      [SMALL, CLASSIC, LARGE, SMALL, CLASSIC].map((each, index) => ({
        level: each,
        number: 10 ** index,
        stars: index % 4,
      })),
      theme,
    ),
  };

  test.each(Object.keys(pictures))('draws the %s picture as it is kept in pictures/', async (name) => {
    const file = new URL(`pictures/${theme.name}-${name}.png`, import.meta.url);
    const png = drawPng(pictures[name]);
    if (process.env.UPDATE_PICTURES) writeFileSync(file, png);
    expect(worstBlock(await decodePixels(png), await decodePixels(readFileSync(file)))).toBeLessThan(6);
  });

  test.each(Object.keys(pictures))('loses next to nothing of the %s picture to its palette', async (name) => {
    const direct = await decodePixels(redraw(pictures[name]).toBuffer());
    const indexed = await decodePixels(drawPng(pictures[name]));
    expect(meanDifference(indexed.data, direct.data)).toBeLessThan(0.6);
    // An arrow's soft edge is blended with the floor's colour, whatever it lies on.
    expect(worstBlock(indexed, direct)).toBeLessThan(name === 'review' ? 40 : 20);
  });

  test.each([9, 19, 50])('tells all states apart in greyscale, %i squares wide on a phone', async (width) => {
    const start = level(` ${'#'.repeat(width - 1)}|#+  $*.${' '.repeat(width - 8)}#|${'#'.repeat(width)}`);
    const tiles = new Map();
    for (const line of ['', 'r']) {
      const scene = { ...sceneAfter(start, line), facing: 'd' };
      const tileAt = await tileReader(scene, theme, PHONE);
      for (const [square, shown] of toSquares(start, scene.position).entries())
        if (!tiles.has(shown) || (shown === 'floor' && line === '')) tiles.set(shown, tileAt(square));
    }
    expect(tiles.size).toBe(8);
    expectAllApart(tiles, 8);
  });

  test('tells the four ways that the player faces apart, in greyscale', async () => {
    const tiles = new Map();
    for (const facing of 'lurd')
      tiles.set(facing, (await tileReader({ ...createScene(SMALL), facing }, theme))(SMALL.start.player));
    expectAllApart(tiles, 8);
  });

  test('shows each mark in greyscale, on a box on a goal and off one, and the way beside it', async () => {
    const room = level('-------|-$---*-|-------|@-----.');
    for (const box of room.start.boxes) {
      const tiles = new Map();
      for (const mark of [undefined, 'dead', 'l', 'u', 'r', 'd']) {
        const tileAt = await tileReader(
          { ...createScene(room), marks: new Map(mark && [[box, mark]]) },
          theme,
        );
        tiles.set(
          mark,
          [0, -1, 1, -room.width, room.width].flatMap((offset) => tileAt(box + offset)),
        );
      }
      expectAllApart(tiles, 2);
    }
  });

  test('turns a crate from orange to green on a goal', () => {
    const hue = (hex) => {
      const [red, green, blue] = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
      return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
    };
    expect(Math.abs(hue(theme.colours.crates.loose.face) - 33)).toBeLessThan(10);
    expect(Math.abs(hue(theme.colours.crates.placed.face) - 135)).toBeLessThan(20);
  });

  test('marks the squares of the last push, and no others', async () => {
    const scene = sceneAfter(SMALL, 'RRRu', { lastAction: 4 });
    const [traced, plain] = await Promise.all(
      [scene, { ...scene, lastRun: undefined }].map((each) => tileReader(each, theme)),
    );
    const changed = [...SMALL.tiles.keys()].filter(
      (square) => meanDifference(grey(traced(square)), grey(plain(square))) > 0,
    );
    expect(changed).toEqual([20, 21, 22, 23]);
  });
});

test('a box keeps its letter as it moves past another', async () => {
  const room = level('------|-$----|--$---|@---..');
  const lidOf = async (line, box) => {
    const scene = sceneAfter(room, line);
    const tile = (await tileReader(scene, THEMES.warehouse))(scene.position.boxes[box]);
    return crop({ data: Uint8Array.from(tile), width: 64 }, 16, 14, 32, 30);
  };
  expect(await lidOf('uuurDD', 0)).toEqual(await lidOf('', 0));
  expect(await lidOf('uuurDD', 1)).toEqual(await lidOf('', 1));
  expect(meanDifference(await lidOf('', 0), await lidOf('', 1))).toBeGreaterThan(10);
  expect([0, 25, 26, 701, 702].map(toLetters)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
});

test('a picture keeps its size through a level, and tiles share a code only if they are equal', () => {
  const byCode = new Map();
  fc.assert(
    fc.property(anyLevel, anySteps, fc.constantFrom('dead', ...'lurd'), (start, line, mark) => {
      const scene = marked(start, line.join(''), [[0, mark]], 60);
      const [first, now] = [createScene(start), scene].map((each) => boardPicture(each, THEMES.night));
      expect([now.width, now.height]).toEqual([first.width, first.height]);
      for (const tile of describeTiles(scene, { isTiny: true, hasSpotlight: true })) {
        expect(tile).toEqual(byCode.get(encodeTile(tile)) ?? tile);
        byCode.set(encodeTile(tile), tile);
      }
    }),
    SEEDED,
  );
});

test('the reused canvas carries nothing from one frame to the next', () => {
  const first = renderPng(SMALL);
  renderPng(LARGE, '', { theme: 'night' });
  expect(renderPng(SMALL)).toEqual(first);
});
