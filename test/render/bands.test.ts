import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { parseStoredLevel } from '../../src/game/levels/stored-levels.ts';
import { boardPicture } from '../../src/render/board-picture.ts';
import { SHAPES } from '../../src/render/picture.ts';
import { loadBitmaps } from '../../src/render/raster/atlas.ts';
import { compressPicture } from '../../src/render/raster/bands.ts';
import { rasterise } from '../../src/render/raster/rasterise.ts';
import { createScene } from '../../src/render/scene.ts';
import { sheetPicture } from '../../src/render/sheet-picture.ts';
import { getTheme, THEME_NAMES } from '../../src/render/themes.ts';

const levels = loadCatalogue([], expect.unreachable).levels.map(parseStoredLevel);

/** `inflateSync` also checks the stream's checksum. */
function expectSamePixels(picture) {
  const { width, height, theme, sprites } = picture;
  const whole = Buffer.alloc(width * height);
  rasterise(picture, loadBitmaps(theme, sprites), whole);
  const rows = Array.from({ length: height }, (_, y) => [
    Buffer.of(0),
    whole.subarray(y * width, (y + 1) * width),
  ]);
  expect(
    inflateSync(Buffer.from(compressPicture(picture), 'latin1')).equals(Buffer.concat(rows.flat())),
  ).toBe(true);
}

test('bands, cached or new, join into the pixels of the whole picture', () => {
  const steps = fc.array(fc.constantFrom('l', 'u', 'r', 'd'), { maxLength: 8 });
  const property = fc.property(
    fc.constantFrom(...levels),
    fc.constantFrom(...THEME_NAMES),
    steps,
    (level, name, line) => {
      let play = initialPlay(level);
      for (const step of line) {
        const next = walk(level, play, [step]);
        play = next.play;
        for (const pad of Object.values(SHAPES))
          expectSamePixels(pad(boardPicture(createScene(level, play, next.lurd), getTheme(name))));
      }
    },
  );
  fc.assert(property, { seed: 16, numRuns: 20 });
});

test('so do those of a sheet, whose boards are not in line', () => {
  const cells = [0, 40, 90, 150, 199].map((at) => ({ level: levels[at], number: at + 1, stars: at % 4 }));
  expectSamePixels(sheetPicture(cells, getTheme(undefined)));
});
