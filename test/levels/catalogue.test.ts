import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { levelName } from '../../src/game/levels/catalogue.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { corridor, xsb } from '../support/boards.ts';
import { scratch } from '../support/scratch.ts';

const folder = scratch({
  'tiny.txt': corridor(0),
  'tiny1.xsb': `${corridor(1)}\n; Oops\n${xsb('#####|# $.#|#####')}\n\n; 3 'Last one'\n${corridor(2)}`,
  'deeper/My Levels.XSB': `${corridor(3)}Solution: 4r\nProven: yes\n\n${corridor(4)}Solution: r`,
  'deeper/classics.txt': corridor(5),
  'empty.txt': 'nothing here',
  'picture.png': 'not a level file',
  '.hidden.txt': corridor(6),
});
symlinkSync(folder, join(folder, 'deeper/loop'));
const lines = [];
const catalogue = loadCatalogue([folder], (line) => lines.push(line.replace(`${folder}/`, '')));

test('each level file is a pack, and each fault is one line', () => {
  expect(catalogue.packs.map(({ name }) => name)).toEqual([
    'campaign',
    'classics',
    'gallery',
    'My Levels',
    'classics-2',
    'tiny',
    'tiny1',
  ]);
  expect(lines).toEqual([
    'deeper/My Levels.XSB: no par for level 2: the Solution line is not LURD that wins',
    'deeper/classics.txt: another pack is named classics, so this one is classics-2',
    'empty.txt: skipped, as the file holds no XSB board (rows of # @ $ and .)',
    'tiny1.xsb: skipped level 2 (Oops): the board at line 6 has no player (@)',
  ]);
});

test("an operator's solution gives a par that is best known, whatever the file claims", () => {
  expect(catalogue.find('my levels 1', new Map()).par).toEqual({ moves: 4, proven: false });
});

test.each([
  ['microban', 'Microban I 1'],
  ['microban 2', 'Microban I 2'],
  ['microban level 2', 'Microban I 2'],
  ['microban 1 2', 'Microban I 2'],
  ['microban2 1', 'Microban II 1'],
])('with packs in Roman numerals, %s is %s', (text, name) => {
  const two = `${corridor(0)}\n${corridor(1)}`;
  const packs = loadCatalogue([scratch({ 'Microban I.xsb': two, 'Microban II.xsb': two })], () => {});
  expect([levelName(packs.find(text, new Map())), packs.findPack('microban 2').name]).toEqual([
    name,
    'Microban II',
  ]);
});

test('the next level steps over a broken one, and there is none after the last', () => {
  expect(catalogue.after({ pack: 'tiny1', number: 1 })).toMatchObject({ number: 3, title: 'Last one' });
  expect(catalogue.after({ pack: 'tiny1', number: 3 })).toBeUndefined();
});

describe('a level by name', () => {
  const solved = new Map([[catalogue.at({ pack: 'classics', number: 1 }).id, { stars: 1, moves: 99 }]]);

  test.each([
    ['7', 'campaign 7'],
    ['level 7', 'campaign 7'],
    ['#7', 'campaign 7'],
    ['７', 'campaign 7'],
    ['  CLASSICS   3 ', 'classics 3'],
    ['classics3', 'classics 3'],
    ['my_levels 2', 'My Levels 2'],
    ['camp 2', 'campaign 2'],
    ['classics', 'classics 2'],
    ['tiny1', 'tiny1 1'],
    ['tiny 1', 'tiny 1'],
    ['tiny1 3', 'tiny1 3'],
    ['last one', 'tiny1 3'],
  ])('%j is %s', (text, name) => {
    expect(levelName(catalogue.find(text, solved))).toBe(name);
  });

  test.each([
    ['201', 'no-such-number'],
    ['classics 0', 'no-such-number'],
    ['tiny1 2', 'broken-level'],
    ['tin 1', 'unknown-level'],
    ['-1', 'unknown-level'],
    ['__proto__', 'unknown-level'],
  ])('%j is refused as %s', (text, code) => {
    expect(() => catalogue.find(text, solved)).toThrow(code);
  });
});

describe('chapters and translated titles', () => {
  const files = scratch({
    'the mine cart.xsb': `${corridor(0)}Title: The vault\nChapter: daily\n\n${corridor(1)}Chapter: classics`,
  });
  const translated = loadCatalogue([files], () => {}, [{ 'The shed': '工具棚', 'A pair': '一对箱子' }]);
  const solved = new Map([[translated.at({ pack: 'campaign', number: 13 }).id, { stars: 1, moves: 99 }]]);

  test.each([
    ['一对箱子', 'campaign 4'],
    ['工具棚', 'campaign 14'],
    [' the  SHED', 'campaign 14'],
    ['shed', 'campaign 14'],
    ['daily', 'the mine cart 1'],
  ])('%j is %s', (text, name) => {
    expect(levelName(translated.find(text, solved))).toBe(name);
  });

  test.each([
    ['classics', 'classics 1'],
    ['The mine', 'the mine cart 1'],
    ['The vault', 'the mine cart 1'],
  ])('the chapter %j gives way to a pack or a title', (text, name) => {
    expect(levelName(translated.find(text, solved))).toBe(name);
  });

  test('a chapter does not hide the daily puzzle, which is opened if tryFind finds nothing', () => {
    expect(translated.tryFind('daily')).toBeUndefined();
  });
});

describe('one-level files with solutions beside them', () => {
  const maps = scratch({
    'cave_2.sok': corridor(1),
    'cave_2.sol': '2r',
    'cave_10.sok': corridor(2),
    'cave_10.sol': 'rrr\r\n',
    'pit.xsb': corridor(3),
    'pit01.sok': corridor(4),
    'long1.sok': `${corridor(5)}\n${corridor(6)}`,
    'unsolved/a1.xsb': corridor(7),
    'unsolved/a2.xsb': corridor(8),
  });
  const series = loadCatalogue([maps], () => {});

  test('form a pack for each series, in the order of their numbers', () => {
    expect(
      series.packs.slice(3).map(({ name, levels }) => [name, ...levels.map(({ par }) => par?.moves)]),
    ).toEqual([
      ['cave', 2, 3],
      ['long1', undefined, undefined],
      ['pit', undefined],
      ['pit-2', undefined],
      ['a1', undefined],
      ['a2', undefined],
    ]);
  });

  test.each([
    ['cave 2', 'cave 2'],
    ['cave_2', 'cave 1'],
    ['cave_10 1', 'cave 2'],
    ['pit01', 'pit-2 1'],
    ['pit 1', 'pit 1'],
  ])('%s is %s', (text, name) => {
    expect(levelName(series.find(text, new Map()))).toBe(name);
  });
});

test('after the campaign come the other packs, and then the level with the fewest stars', () => {
  const progress = (levels) =>
    new Map(levels.map(({ id, number }) => [id, { stars: number === 5 ? 2 : 3, moves: 1 }]));
  expect(levelName(catalogue.nextFor(progress(catalogue.packs[0].levels)))).toBe('classics 1');
  expect(levelName(catalogue.nextFor(progress(catalogue.levels)))).toBe('campaign 5');
});
