import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas, loadImage } from 'canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCoordinateFormatter, drawEmoji, MARK_EMOJI, sizeWithRulers } from '../../src/render/emoji.ts';
import { createScene } from '../../src/render/scene.ts';
import { THEMES } from '../../src/render/themes.ts';
import { anyLevel, level, SEEDED } from '../support/boards.ts';
import { grey, meanDifference, sceneAfter } from '../support/pictures.ts';

const DISCORD_BACKGROUNDS = ['#313338', '#ffffff'];
const cellsOf = (grid) =>
  grid.split('\n').map((row) => [...new Intl.Segmenter().segment(row)].map(({ segment }) => segment));

/** As Discord draws it: Twemoji, 22 pixels square. */
async function asDiscordShows(emoji, background) {
  const file = createRequire(import.meta.url).resolve(
    `@twemoji/svg/${emoji.codePointAt(0).toString(16)}.svg`,
  );
  const context = createCanvas(22, 22).getContext('2d');
  context.fillStyle = background;
  context.fillRect(0, 0, 22, 22);
  context.drawImage(await loadImage(readFileSync(file)), 0, 0, 22, 22);
  return grey(context.getImageData(0, 0, 22, 22).data);
}

test('the rulers stand in the outer wall, and cost no room', () => {
  const start = level(' ######|#+ $*.#|#######');
  expect(drawEmoji(createScene(start), THEMES.warehouse)).toBe('🟦1️⃣2️⃣3️⃣4️⃣5️⃣🟦\n🇦🤩⬛📦✅⭐🟦\n🟦🟦🟦🟦🟦🟦🟦');
  expect(drawEmoji(sceneAfter(start, 'r'), THEMES.night).split('\n')[1]).toBe('🇦🌙👽📦💚🌙🟪');
});

test('an open level gets its rulers beside it, or none', () => {
  const scene = createScene(level('@$.'));
  expect([true, false].map((hasRulers) => drawEmoji(scene, THEMES.contrast, hasRulers))).toEqual([
    '⬜1️⃣2️⃣3️⃣\n🇦😀🔶🎯',
    '😀🔶🎯',
  ]);
});

test("a box's coordinates lead to it along the rulers", () => {
  fc.assert(
    fc.property(anyLevel, fc.nat(), (start, pick) => {
      const box = start.start.boxes[pick % start.start.boxes.length];
      const cells = cellsOf(
        drawEmoji({ ...createScene(start), marks: new Map([[box, 'l']]) }, THEMES.warehouse),
      );
      const [letter, digit] = createCoordinateFormatter(start)(box);
      const row = cells.find(([label]) => label.codePointAt(0) - 0x1f1e6 === letter.charCodeAt(0) - 65);
      expect(row[cells[0].findIndex((label) => label.startsWith(digit))]).toBe(MARK_EMOJI.l);
      expect({ width: cells[0].length, height: cells.length }).toEqual(sizeWithRulers(start));
    }),
    SEEDED,
  );
});

test.each(Object.values(THEMES))(
  'every state of $name differs in greyscale, on a dark and a light Discord',
  async ({ emoji }) => {
    const all = [...Object.values(emoji), MARK_EMOJI.dead, MARK_EMOJI.l];
    for (const each of all) expect(each).toMatch(/^\p{Emoji_Presentation}$/u);
    for (const background of DISCORD_BACKGROUNDS) {
      const drawn = await Promise.all(all.map((each) => asDiscordShows(each, background)));
      for (const [index, one] of drawn.entries()) {
        for (const [other, pixels] of drawn.slice(0, index).entries())
          expect
            .soft(meanDifference(one, pixels), `${all[index]} and ${all[other]} on ${background}`)
            .toBeGreaterThan(15);
      }
    }
  },
);
