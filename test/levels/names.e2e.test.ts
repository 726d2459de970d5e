import { expect, test } from 'vitest';
import { person } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const chapter = (name, ...lengths) =>
  lengths.map((length, at) => `@$.${'-'.repeat(length)}\n${at === 0 ? `Chapter: ${name}\n` : ''}`).join('\n');
const LONG = Array.from({ length: 13 }, (_, at) => at + 1);
const world = useWorld({
  packs: { 'farm.xsb': `${chapter('Barn', 0)}\n${chapter('Hay loft', ...LONG)}\n${chapter('The shed', 20)}` },
});

async function suggest(player, command, option, typed) {
  const { data } = await player.visitor.suggest(`sokoban ${command}`, { [option]: typed }, option)
    .acknowledged;
  return data.choices;
}

test.each([
  ['转个弯', 'campaign 3'],
  ['轉個彎', 'campaign 3'],
  ['铃铛', 'classics 2'],
  ['The cellar', 'campaign 61'],
  ['货场', 'campaign 37'],
  ['貨場', 'campaign 37'],
  ['hay LOFT', 'farm 2'],
])('%s is suggested and accepted as %s, by start and by leaderboard', async (typed, name) => {
  const player = world.player();
  for (const command of ['start', 'leaderboard']) {
    expect((await suggest(player, command, 'level', typed))[0].value).toBe(name);
    expect((await suggest(player, command, 'level', typed.slice(1))).map(({ value }) => value)).toContain(
      name,
    );
    expect((await player.slash(command, { level: typed })).text).toMatch(new RegExp(`${name}\\b`));
  }
});

test("a suggestion shows the chapter that it matched, in the reader's language", async () => {
  const player = world.player(person({ locale: 'zh-TW' }));
  const found = await player.suggest('cellar');
  expect([found.length, found[0].name]).toEqual([24, 'campaign 61 · 地窖']);
  expect((await player.suggest('地窖 70')).map(({ value }) => value)).toEqual(['campaign 70']);
});

test("a chapter stands for the caller's next unsolved level in it", async () => {
  const player = world.player();
  for (let number = 2; number <= 12; number++)
    await player.replayOn(await player.press(await player.start(`farm ${number}`), 'r'));
  expect((await player.suggest('loft'))[0].value).toBe('farm 13');
  expect((await player.start('Hay loft')).text).toContain('farm 13');
  expect((await player.slash('levels', { pack: 'Hay loft' })).text).toContain('Page 2/2');
  expect((await player.slash('levels', { pack: 'farm' })).text).toContain('Page 1/2');
});

test('the picker suggests chapters after packs, and accepts them in any language', async () => {
  const player = world.player(person({ locale: 'zh-CN' }));
  const all = await suggest(player, 'levels', 'pack', '');
  expect(all.slice(0, 5).map(({ name }) => name)).toEqual([
    'campaign',
    'classics',
    'gallery',
    'farm',
    '入门',
  ]);
  // The second chapter of this name is left out, since choosing it would open the first.
  expect(await suggest(player, 'levels', 'pack', '工具')).toEqual([{ name: '工具棚', value: 'The shed' }]);
  for (const pack of ['The depot', '货运站', '貨運站'])
    expect((await player.slash('levels', { pack })).text).toContain('**campaign** · 货运站\n-# 第 8/17 页');
});

test("a server's own packs and titles keep their meaning, and its chapters can be typed", async () => {
  const player = world.player();
  await player.import('The yard sale.xsb', `@$.\nTitle: 第一推\nChapter: Attic\n`);
  for (const typed of ['The yard', '第一推', 'attic'])
    expect((await player.start(typed)).text).toContain('The yard sale 1');
  expect((await player.start('货场')).text).toContain('campaign 37');
});
