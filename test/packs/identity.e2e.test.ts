// A control or a suggestion means one level, whatever other packs are called.
import { expect, test } from 'vitest';
import { corridor } from '../support/boards.ts';
import { findMenu, listLabels } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { scratch } from '../support/scratch.ts';

const pack = (...lengths) => lengths.map(corridor).join('\n');
const nameOn = (board) => /^\*\*(.+?)\*\*/.exec(board.text)?.[1] ?? board.text;

const world = useWorld({ packs: { 'Yeti.xsb': pack(5, 6), 'Yeti 2.xsb': pack(7, 8) } });

async function withSequels() {
  const player = world.player();
  await player.import('Sasquatch.txt', pack(0, 1));
  await player.import('Sasquatch 2.txt', pack(2, 3));
  return player;
}

test.each([
  ["members'", 'Sasquatch'],
  ["the operator's", 'Yeti'],
])('among %s packs, level 2 of one is not the pack that has a 2 in its name', async (_, name) => {
  const player = await withSequels();
  const picker = await player.slash('levels', { pack: name, mode: 'solo' });
  const board = await player.choose(picker, `${name} 2`);
  expect(nameOn(board)).toBe(`${name} 2`);

  const friend = player.friend();
  const mine = await friend.press(await friend.press(board, 'r'), 'Play my own');
  expect(nameOn(mine)).toBe(`${name} 2`);

  const suggestions = await player.suggest(name);
  expect(suggestions).toHaveLength(4);
  // A command that was edited or pasted has the label in place of the value.
  for (const { name: label, value } of suggestions)
    for (const text of [value, label])
      expect(nameOn(await player.start(text, { mode: 'private' }))).toBe(
        label.split(' · ')[0].replace('#', ''),
      );

  await player.start(`${name} 1`, { mode: 'private' });
  const won = await player.slash('move', { moves: '9r' });
  expect(nameOn(await player.press(won, 'Next'))).toBe(`${name} 2`);
});

test("a removed pack's controls open no other pack, not even a new one of its name", async () => {
  const player = world.player();
  const report = await player.import('Koko.txt', pack(0, 1));
  const picker = await player.press(report, 'Levels');
  const won = await player.play(await player.press(report, 'Play'), 'r');
  await player.import('Kokoban.txt', pack(2, 3));
  const remove = await player.press(await player.choose(await player.slash('packs'), 'Koko'), 'Remove');
  await player.press(remove, 'Remove pack');
  // The id that this button had before packs were named by identity.
  expect((await player.forge('sokoban:open:any:Koko')).text).toBe('That pack has been removed.');

  await player.import('Koko.txt', pack(4, 5));
  expect((await player.press(report, 'Play')).text).toBe('That pack has been removed.');
  expect((await player.press(won, 'Next')).text).toBe('That pack has been removed.');
  expect((await player.press(report, 'Levels')).text).toBe('That pack has been removed.');
  expect((await player.choose(picker, listLabels(findMenu(picker))[1])).text).toBe(
    'That pack has been removed.',
  );
  expect(nameOn(await player.forge('sokoban:open:any:Koko 2'))).toBe('Koko 2');
});

test("so it is with the operator's packs, and a win there says that its pack is gone", async () => {
  const player = world.player();
  const picker = await player.slash('levels', { pack: 'Yeti 2' });
  const board = await player.choose(picker, 'Yeti 2 1');
  await world.restart([scratch({ 'Yeti 2000.xsb': pack(0, 1) })]);
  expect((await player.choose(picker, 'Yeti 2 2')).text).toBe('That pack has been removed.');
  expect((await player.type(board, '8r')).text).toContain('This pack has been removed');
  await world.restart();
});
