import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printBoard } from '../../src/engine/xsb.ts';
import { findViewport } from '../../src/render/zoom.ts';
import { roomsLevel, SEEDED } from '../support/boards.ts';
import { channel, findButton, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const LARGE = roomsLevel(30);
const world = useWorld({
  packs: { 'large.xsb': [LARGE, roomsLevel(23)].map((each) => printBoard(each).join('\n')).join('\n\n') },
});
const pictureOn = (message) => world.discord.files.read(message.attachments[0].id);
const heightOf = (message) => pictureOn(message).readUInt32BE(20);
const ZOOMED_HEIGHT = 9 * 48 + 16;

test('a large board zooms in behind ⋯, stays so through moves, restarts and levels, and zooms out', async () => {
  const player = world.player();
  const board = await player.start('large 1');
  const whole = heightOf(board);
  expect(board.text).toContain('Zoom in');
  const zoomed = await player.more(board, 'Zoom in');
  expect([heightOf(zoomed), zoomed.text.includes('Zoom in')]).toEqual([ZOOMED_HEIGHT, false]);
  await world.restart();
  const moved = await player.press(zoomed, 'r');
  expect([moves(moved), heightOf(moved)]).toEqual([1, ZOOMED_HEIGHT]);
  expect(heightOf(await player.in(channel()).start('large 2'))).toBe(ZOOMED_HEIGHT);
  expect(heightOf(await player.more(moved, 'Zoom out'))).toBe(whole);
});

test('a small board is always whole', async () => {
  const player = world.player();
  const whole = pictureOn(await player.start('22'));
  await player.more(await player.start('large 1'), 'Zoom in');
  const board = await player.start('22');
  expect([pictureOn(board), findButton(await player.openMore(board), 'Zoom out')]).toEqual([
    whole,
    undefined,
  ]);
});

test('the view stays on the board, and shows each square with those around it', () => {
  const anySquare = fc.nat(LARGE.tiles.length - 1);
  fc.assert(
    fc.property(fc.array(anySquare, { minLength: 1, maxLength: 3 }), (squares) => {
      const { left, top, columns, rows } = findViewport(LARGE, squares);
      if (squares.length === 1) expect([columns, rows]).toEqual([13, 9]);
      for (const square of squares)
        for (const [start, length, place] of [
          [left, columns, square % 30],
          [top, rows, Math.floor(square / 30)],
        ]) {
          expect([start >= 0, start <= Math.max(0, place - 1)]).toEqual([true, true]);
          expect([start + length <= 30, start + length > Math.min(29, place + 1)]).toEqual([true, true]);
        }
    }),
    SEEDED,
  );
});
