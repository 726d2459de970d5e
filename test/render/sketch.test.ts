import { expect, test } from 'vitest';
import { previewSketch } from '../../src/engine/editor/sketch.ts';
import { drawPng } from '../../src/render/raster/png.ts';
import { sketchPicture } from '../../src/render/sketch.ts';
import { THEMES } from '../../src/render/themes.ts';
import { crop, decodePixels, grey, meanDifference } from '../support/pictures.ts';

const [MARGIN, TILE] = [8, 64];

test.each(Object.values(THEMES))(
  'in $name the cursor shows in greyscale on every kind of square',
  async (theme) => {
    const level = previewSketch({ rows: ['########', '# .$*@ #', '########'], cursor: 0 });
    const squareOf = async (cursor, x) =>
      grey(
        crop(
          await decodePixels(drawPng(sketchPicture(level, cursor, theme))),
          MARGIN + x * TILE,
          MARGIN + TILE,
          TILE,
        ),
      );
    for (let x = 0; x < 6; x++)
      expect(meanDifference(await squareOf(8 + x, x), await squareOf(0, x)), `column ${x}`).toBeGreaterThan(
        30,
      );
  },
);
