import { createCanvas, loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { squaresOf } from '../../src/engine/rules.ts';
import { drawEmoji } from '../../src/render/emoji.ts';
import { drawPng, tileSizeFor } from '../../src/render/png.ts';
import { TILE_ART, UNITS } from '../../src/render/tile-art.ts';
import { level } from '../support/boards.ts';

/** Between them, the two positions show every state. */
const withPlayerOnGoal = (width = 7) => level(` ${'#'.repeat(width - 1)}|#+ $*.#|#######`);
const offGoal = (start) => ({ ...start.start, player: start.start.player + 1 });

async function tilesOf(start, position, marks) {
  const image = await loadImage(drawPng(start, position, marks));
  const size = tileSizeFor(start);
  expect([image.width, image.height]).toEqual([start.width * size, start.height * size]);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = (square) =>
    context.getImageData((square % start.width) * size, Math.floor(square / start.width) * size, size, size)
      .data;
  return squaresOf(start, position).map((shown, square) => [shown, pixels(square)]);
}

const meanDifference = (one, other) =>
  one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;

test('the emoji grid shows seven different states', () => {
  const start = withPlayerOnGoal();
  expect(drawEmoji(start, start.start).split('\n')[1]).toBe('🟦🤩⬛📦✅⭐🟦');
  expect(drawEmoji(start, offGoal(start)).split('\n')[1]).toBe('🟦⭐🙂📦✅⭐🟦');
});

test.each([7, 16, 19, 24, 30, 48, 100])(
  'a PNG %i squares wide shows each state as drawn, and no two alike',
  async (width) => {
    const start = withPlayerOnGoal(width);
    const size = tileSizeFor(start);
    const tiles = [...(await tilesOf(start, start.start)), ...(await tilesOf(start, offGoal(start)))];
    const states = new Map(tiles);
    expect(states.size).toBe(8);

    for (const [shown, pixels] of states) {
      const context = createCanvas(size, size).getContext('2d');
      context.scale(size / UNITS, size / UNITS);
      TILE_ART[shown](context);
      expect(meanDifference(pixels, context.getImageData(0, 0, size, size).data)).toBeLessThan(1);
      for (const [other, otherPixels] of states) {
        if (other !== shown)
          expect(meanDifference(pixels, otherPixels), `${shown} and ${other}`).toBeGreaterThan(8);
      }
    }
    for (const [shown, pixels] of tiles) expect(meanDifference(pixels, states.get(shown))).toBe(0);
  },
);

test("the goal's frame shows around the player and around a box", async () => {
  const start = withPlayerOnGoal();
  const states = new Map([...(await tilesOf(start, start.start)), ...(await tilesOf(start, offGoal(start)))]);
  const at = (32 * 64 + 3) * 4;
  const edge = (shown) => [...states.get(shown).slice(at, at + 4)];
  expect([edge('playerOnGoal'), edge('boxOnGoal')]).toEqual([edge('goal'), edge('goal')]);
  for (const shown of ['player', 'box', 'floor']) expect(edge(shown)).not.toEqual(edge('goal'));
});

test.each([7, 100])(
  'at %i squares wide, each mark changes its own box alone, and no two look alike',
  async (width) => {
    const start = withPlayerOnGoal(width);
    const plain = await tilesOf(start, start.start);
    const looks = start.start.boxes.map((box) => plain[box][1]);
    for (const mark of ['dead', 'hint', 'l', 'u', 'r', 'd']) {
      for (const box of start.start.boxes) {
        const marked = await tilesOf(start, start.start, new Map([[box, mark]]));
        const changed = marked.flatMap(([, pixels], square) =>
          meanDifference(pixels, plain[square][1]) > 0 ? [square] : [],
        );
        expect(changed).toEqual([box]);
        for (const other of looks) expect(meanDifference(marked[box][1], other), mark).toBeGreaterThan(2);
        looks.push(marked[box][1]);
      }
    }
  },
);

test('the reused canvas carries nothing from one frame to the next', () => {
  const [small, large] = [withPlayerOnGoal(), withPlayerOnGoal(40)];
  const first = drawPng(small, small.start);
  drawPng(large, large.start);
  expect(drawPng(small, small.start)).toEqual(first);
});
