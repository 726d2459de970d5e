import { expect, test } from 'vitest';
import { corridor } from '../support/boards.ts';
import { findMenu, isPrivate, listLabels } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

async function draw(player, length) {
  return player.settled(await player.fill(await player.slash('create'), 'Text', { board: corridor(length) }));
}

async function readForm(player, editor) {
  const { data } = await player.tap(editor, 'Publish').acknowledged;
  return data.components.map(({ component }) => component.value);
}

test('Publish opens again as it was sent, and a correction is not announced', async () => {
  const player = world.player();
  const editor = await draw(player, 0);
  await player.fill(editor, 'Publish', { title: 'Hall', author: 'Ann', pack: 'Halls' });
  await world.restart();
  expect(await readForm(player, editor)).toEqual(['Hall', 'Ann', 'Halls']);
  expect((await player.fill(editor, 'Publish')).text).toContain('already published here as **Halls 1**');

  const corrected = await player.fill(editor, 'Publish', { title: 'Long hall' });
  expect([isPrivate(corrected), corrected.text]).toEqual([true, 'Updated **Halls 1** · Long hall · by Ann']);
  const friend = player.friend();
  expect(friend.visitor.messages()).toHaveLength(1);
  expect((await friend.start('Halls 1')).text).toContain('Long hall\n-# by Ann');
});

test('a name that is taken leads to the same pack of your own each time', async () => {
  const player = world.player();
  const friend = player.friend();
  await friend.fill(await draw(friend, 0), 'Publish', { pack: 'Halls' });
  for (const [length, pack] of [
    [1, 'Halls'],
    [2, 'halls'],
    [3, 'campaign'],
    [4, 'campaign'],
  ])
    await player.fill(await draw(player, length), 'Publish', { pack });
  expect(listLabels(findMenu(await player.slash('packs')))).toEqual(['Halls', 'Halls-2', 'campaign-2']);
  expect((await friend.start('Halls-2 2')).text).toContain('★★★ in 3');
});
