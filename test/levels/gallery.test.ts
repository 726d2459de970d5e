import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHAPES } from '../../scripts/gallery/shapes.ts';
import { LANGUAGES, translateLevelText } from '../../src/commands/ui/text.ts';
import { levelName } from '../../src/game/levels/catalogue.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { parseStoredLevel } from '../../src/game/levels/stored-levels.ts';
import { xsb } from '../support/boards.ts';
import { MICROBAN_SHARES } from '../support/generated.ts';
import { scratch } from '../support/scratch.ts';

const catalogue = loadCatalogue([], () => {});
const gallery = catalogue.packLevels('gallery');

test.each(Object.entries(MICROBAN_SHARES))(
  "its share of %s is at least 0.8 of Microban's",
  (shape, share) => {
    const count = gallery.map(parseStoredLevel).filter(SHAPES[shape]).length;
    expect((100 * count) / gallery.length).toBeGreaterThanOrEqual(0.8 * share);
  },
);

test('it has 120 levels of modest length, and no two neighbours share a style', () => {
  const styles = [...readFileSync('levels/gallery.xsb', 'utf8').matchAll(/^Source: (\S+)/gm)].map(
    ([, style]) => style,
  );
  expect([gallery.length, styles.length]).toEqual([120, 120]);
  expect(styles.filter((style, at) => style === styles[at - 1])).toEqual([]);
  expect(gallery.map(({ par }) => par.moves).sort((one, other) => one - other)[60]).toBeLessThanOrEqual(120);
});

test.each(LANGUAGES.map((text) => [text.locales[0], text]))(
  'in %s, every level has a title of its own',
  (locale, text) => {
    const titles = catalogue.levels.flatMap(({ title }) => (title ? translateLevelText(text, title) : []));
    expect(new Set(titles).size).toBe(titles.length);
    const script = locale.startsWith('zh') ? /^\p{Script=Han}/u : /^[A-Z]/;
    const names = gallery.flatMap(({ title = '', chapter }) => [title, chapter]);
    expect(names.filter((name) => !script.test(translateLevelText(text, name)))).toEqual([]);
  },
);

test("it takes no name from an operator's levels", () => {
  const board = xsb('#####|#@$.#|#####');
  const load = (files) => loadCatalogue([scratch(files)], () => {});
  const find = (packs, name) => levelName(packs.find(name, new Map()));

  const namesake = load({ 'gallery.xsb': board });
  expect([namesake.packLevels('gallery').length, find(namesake, 'id:gallery:2')]).toEqual([1, 'gallery-2 2']);
  const others = load({ 'games.xsb': `${board}\nTitle: ${gallery[0].title}` });
  expect([find(others, 'ga 1'), find(others, gallery[0].title)]).toEqual(['games 1', 'games 1']);
});
