import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { drawPng } from '../../src/render/raster/png.ts';
import { sheetPicture } from '../../src/render/sheet-picture.ts';
import { THEMES } from '../../src/render/themes.ts';
import { builtIn } from '../support/boards.ts';
import { channel, findButton, findMenu, isPrivate, listLabels, moves } from '../support/bot/player.ts';
import { win } from '../support/bot/results.ts';
import { rethrow, useWorld } from '../support/bot/world.ts';
import { decodePixels } from '../support/pictures.ts';

const corridor = (length) => `@$.${'-'.repeat(length)}`;
const world = useWorld({
  packs: {
    'long.xsb': Array.from({ length: 30 }, (_, index) => corridor(index)).join('\n\n'),
    [`${'*odd* @everyone '.repeat(4)}.xsb`]: `${corridor(40)}\nTitle: ${'<@1> '.repeat(20)}\n\n${Array.from({ length: 12 }, (_, index) => corridor(50 + index)).join('\n\n')}`,
    'parts.xsb': Array.from(
      { length: 40 },
      (_, index) => `${corridor(index)}\nChapter: Part ${index + 1}`,
    ).join('\n\n'),
    ...Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`pack-${index + 10}.xsb`, corridor(70)])),
  },
});

test("a private page of thumbnails in the caller's theme, with their stars", async () => {
  const player = world.player();
  await player.play(await player.start('1', { theme: 'contrast' }), 'rrr');
  await player.play(await player.start('3'), 'r');
  const picker = await player.slash('levels');

  expect([isPrivate(picker), picker.text]).toEqual([
    true,
    '**campaign** · First steps\n-# Page 1/17 · 1 of 200 solved · ★ 3 of 600',
  ]);
  expect(
    findMenu(picker)
      .options.slice(0, 3)
      .map(({ label, description }) => `${label}: ${description}`),
  ).toEqual([
    '1 · First push: ★★★ · 1 box · Par 3 (proven)',
    '2 · The other side: ☆☆☆ · 1 box · Par 6 (proven)',
    expect.stringMatching(/^3 · Round the bend: ☆☆☆ .* resume at 1 move$/),
  ]);
  const cards = Array.from({ length: 12 }, (_, index) => ({
    level: builtIn('campaign', index + 1),
    number: index + 1,
    stars: index === 0 ? 3 : 0,
  }));
  expect(world.discord.files.read(picker.attachments[0].id)).toEqual(
    drawPng(sheetPicture(cards, THEMES.contrast)),
  );
  expect(picker.attachments[0].description).toContain('level 1, 3 stars; level 2, unsolved');
  expect((await player.friend().slash('levels')).text).toContain('0 of 200 solved');
});

test.each([undefined, 'private'])('its menu starts a level, in the mode %s', async (mode) => {
  const player = world.player();
  const board = await player.choose(await player.slash('levels', mode && { mode }), '2 · The other side');
  expect([board.text, isPrivate(board)]).toEqual([
    expect.stringContaining('**campaign 2**'),
    mode === 'private',
  ]);
  expect(moves(await player.press(board, 'u'))).toBe(1);
});

test("it cannot end a friend's game in progress", async () => {
  const player = world.player();
  await player.play(await player.start('3'), 'r');
  const friend = player.friend();
  expect((await friend.choose(await friend.slash('levels'), '1 · First push')).text).toContain(
    'The shared board is in use',
  );
});

test('it turns pages and changes packs in place', async () => {
  const player = world.player();
  const picker = await player.slash('levels');
  const first = await player.choose(picker, 'long', 1);
  const last = await player.press(await player.press(first, 'Next'), 'Next');
  expect([last.id, listLabels(findMenu(last))[0], last.attachments.length]).toEqual([
    picker.id,
    'long 25',
    1,
  ]);
  expect([findButton(first, 'Previous').disabled, findButton(last, 'Next').disabled]).toEqual([true, true]);
  expect((await player.slash('levels', { pack: 'LONG', page: '99' })).text).toBe(last.text);
});

test('it jumps to a chapter', async () => {
  const player = world.player();
  const picker = await player.choose(await player.slash('levels'), 'The cellar', 1);
  expect(picker.text).toContain('The cellar\n-# Page 6/17');
  expect((await player.choose(picker, 'campaign 61')).text).toContain('**campaign 61**');
});

test('the picker and a finished chapter of the campaign lead to the gallery', async () => {
  const player = world.player();
  const heading = /^\*\*gallery\*\* · The lobby\n-# Page 1\/10/;
  expect((await player.press(await player.slash('levels'), 'Gallery')).text).toMatch(heading);

  const catalogue = loadCatalogue([], rethrow);
  const offers = [];
  let won;
  for (const level of catalogue.packLevels('campaign').slice(0, 12)) {
    won = await win(player, String(level.number), catalogue.solutions.get(level).solution);
    offers.push(findButton(won, 'Gallery') !== undefined);
  }
  expect(offers).toEqual([...Array(11).fill(false), true]);
  const picker = await player.press(won, 'Gallery');
  expect([picker.text, findButton(picker, 'Gallery')]).toEqual([expect.stringMatching(heading), undefined]);
  expect((await player.choose(picker, '1 · Steamboat')).text).toContain('**gallery 1** · Steamboat');
});

test('it opens at the page of the next unsolved level', async () => {
  const player = world.player();
  for (let number = 1; number <= 12; number++)
    await player.replayOn(await player.press(await player.start(`long ${number}`), 'r'));
  expect((await player.slash('levels', { pack: 'long' })).text).toContain('Page 2/3');
});

test('every pack can be reached, whatever its name and however many there are', async () => {
  const player = world.player();
  const near = await player.choose(await player.slash('levels'), 'pack-20', 1);
  const far = await player.choose(near, 'pack-30');
  expect(listLabels(findMenu(far))).toContain('pack-39');
  const { data } = await player.visitor.suggest('sokoban levels', { pack: 'odd' }, 'pack').acknowledged;
  const odd = await player.slash('levels', { pack: data.choices[0].value, mode: 'together' });
  expect(odd.text).toContain('\\*odd\\* \\@everyone');
  expect((await player.choose(odd, listLabels(findMenu(odd))[0])).text).toContain('\n0 moves');
  expect((await player.slash('levels', { pack: 'nope' })).text).toContain('no pack called “nope”');
});

test('every chapter can be reached too, in the same menu', async () => {
  const player = world.player();
  let picker = await player.slash('levels', { pack: 'parts' });
  for (const part of ['Part 13', 'Part 25', 'Part 37']) picker = await player.choose(picker, part, 1);
  expect(listLabels(findMenu(picker, 1))).toEqual(expect.arrayContaining(['Part 40', 'parts']));
});

test('a lone level has a Play button instead of a menu', async () => {
  const player = world.player();
  const picker = await player.slash('levels', { pack: 'pack-10', mode: 'private' });
  expect([findMenu(picker).placeholder, findMenu(picker, 1)]).toEqual(['Go to another pack…', undefined]);
  const board = await player.press(picker, 'Play');
  expect([board.text, isPrivate(board)]).toEqual([expect.stringContaining('pack-10 1'), true]);
});

test('a lone thumbnail is padded, so that a phone does not enlarge it', async () => {
  const picker = await world.player().slash('levels', { pack: 'pack-10' });
  const { width, height } = await decodePixels(world.discord.files.read(picker.attachments[0].id));
  expect(width / height).toBeGreaterThan(1.5);
});

test('where files are forbidden, a list stands in for the thumbnails', async () => {
  const picker = await world
    .player()
    .in(channel({ forbidsFiles: true }))
    .slash('levels');
  expect([picker.attachments, picker.text]).toEqual([[], expect.stringContaining('☆☆☆ 12 · Graduation')]);
});
