import { expect, test } from 'vitest';
import { printBoard } from '../../src/engine/xsb.ts';
import { builtIn, hallLevel } from '../support/boards.ts';
import { channel, moves, person } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { renderBoard } from '../support/pictures.ts';

const world = useWorld({ packs: { 'hall.xsb': printBoard(hallLevel(100, 3)).join('\n') } });
const pictureOn = (message) => world.discord.files.read(message.attachments[0].id);

test("a board has its starter's theme, as an image and as emoji, through a restart and Next", async () => {
  const player = world.player();
  const board = await player.start('1', { theme: 'night' });
  await world.restart();
  const moved = await player.friend().press(board, 'r');
  expect(pictureOn(moved)).toEqual(renderBoard(builtIn('campaign', 1), 'r', { theme: 'night' }));

  const emoji = await player.more(moved, 'Emoji');
  expect(emoji.text).toContain('You are 👽');
  expect((await player.friend().press(await player.play(emoji, 'rr'), 'Next')).text).toContain('🟪');
});

test('Next follows the settings of whoever presses it', async () => {
  const player = world.player();
  const won = await player.play(await player.start('1', { theme: 'night' }), 'rrr');
  await player.slash('settings', { board: 'emoji', theme: 'contrast' });
  expect((await player.press(won, 'Next')).text).toContain('🔶');
});

test('a theme is remembered in other servers, and can be changed in the middle of a game', async () => {
  const player = world.player();
  await player.start('1', { theme: 'contrast', board: 'emoji' });
  const away = player.in(channel());
  expect((await away.play(await away.start(), 'r')).text).toContain('🔶');
  const changed = await away.start(undefined, { theme: 'warehouse' });
  expect([moves(changed), changed.text]).toEqual([1, expect.stringContaining('📦')]);
});

test('the player faces the way of the last step that stands', async () => {
  const player = world.player();
  const undone = await player.press(await player.play(await player.start('2'), 'ur'), 'undo');
  expect(pictureOn(undone)).toEqual(renderBoard(builtIn('campaign', 2), 'u'));
});

test('alt text describes the position', async () => {
  const player = world.player();
  expect((await player.play(await player.start('1'), 'rr')).attachments[0].description).toBe(
    'Sokoban board, campaign 1, 7 columns by 3 rows: 0 of 1 boxes on goals. You are in row 2, column 4, facing right. ' +
      'Walls beside you: up, down. Boxes: A in row 2, column 5. Free goals: 1 in row 2, column 6.',
  );
});

test.each([
  ['en-US', /Free goals: .* and \d+ more\.$/],
  ['zh-TW', /另有 \d+ 個。$/],
])('the largest board is described in whole sentences within the limit, in %s', async (locale, ending) => {
  expect((await world.player(person({ locale })).start('hall')).attachments[0].description).toMatch(ending);
});
