import { expect, test } from 'vitest';
import { level, xsb } from '../support/boards.ts';
import { eventually, findButton, isPrivate, moves, readGrid } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { renderPng } from '../support/pictures.ts';

const WIDEST = [
  '#'.repeat(14),
  '#            #',
  '# $@ .       #',
  ...Array(10).fill(`#${' '.repeat(12)}#`),
  '#'.repeat(14),
];
const world = useWorld({
  packs: {
    'room.xsb': xsb('#######|#     #|# $@$ #|#.   .#|#######'),
    'wall.xsb': xsb('########|#. $   #|#    $.#|#    @ #|########'),
    'doomed.xsb': xsb('######|#$ @ #|#   .#|######'),
    'widest.xsb': WIDEST.join('\n'),
  },
});
const EMOJI = { board: 'emoji' };

test('the push that causes a dead end marks the box, says why, and offers the way back', async () => {
  const player = world.player();
  const before = await player.play(await player.start('room', EMOJI), 'dl');
  expect([before.text.includes('Dead end'), findButton(before, 'back')]).toEqual([false, undefined]);

  const dead = await player.press(before, 'u');
  expect(dead.text).toContain('Dead end: the box ❌ at A2 can no longer reach a goal.');
  expect(readGrid(dead)).toBe('#######|# X   #|# @ $ #|#.   .#|#######');
  expect(dead.components.at(-1).components.map(({ label }) => label)).toEqual([
    'Go back before the dead end',
  ]);
});

test('play goes on past a dead end, one press goes back to before it, and redo returns', async () => {
  const player = world.player();
  const before = await player.play(await player.start('room', EMOJI), 'dl');
  const later = await player.play(before, 'UrRul');
  expect([moves(later), later.text]).toEqual([7, expect.stringContaining('Dead end')]);

  let board = await player.press(later, 'back');
  expect([moves(board), readGrid(board), findButton(board, 'back')]).toEqual([
    2,
    readGrid(before),
    undefined,
  ]);
  for (let count = 0; count < 5; count++) board = await player.press(board, 'redo');
  expect([moves(board), readGrid(board)]).toEqual([7, readGrid(later)]);
});

test('going back stays within the attempt since the last restart, and a second press does nothing more', async () => {
  const player = world.player();
  const restarted = await player.press(await player.play(await player.start('room'), 'dlU'), 'Restart');
  const dead = await player.play(restarted, 'uddrU');
  await Promise.all([player.press(dead, 'back'), player.press(dead, 'back')]);
  await eventually(() => expect(moves(player.see(dead))).toBe(4));
  expect(moves(await player.slash('undo'))).toBe(3);
});

test('boxes that compete for a goal are all marked', async () => {
  const player = world.player();
  const board = await player.play(await player.start('wall', EMOJI), 'U');
  expect(board.text).toContain('the 2 marked boxes can reach only 1 goal between them');
  expect(readGrid(board)).toBe('########|#. X X #|#    @.#|#      #|########');
});

test('the image carries the mark too, and the notice outlasts a restart of the bot', async () => {
  const player = world.player();
  const dead = await player.play(await player.start('room'), 'dlU');
  const room = level('#######|#     #|# $@$ #|#.   .#|#######');
  expect(world.discord.files.read(dead.attachments[0].id)).toEqual(
    renderPng(room, 'dlU', { marks: new Map([[9, 'dead']]) }),
  );
  await world.restart();
  expect(moves(await player.press(dead, 'back'))).toBe(2);
});

test('in a solo game only the starter goes back', async () => {
  const player = world.player();
  const dead = await player.play(await player.start('room', { mode: 'solo' }), 'dlU');
  const friend = player.friend();
  expect(isPrivate(await friend.press(dead, 'back'))).toBe(true);
  expect(moves(player.see(dead))).toBe(3);
});

test('a level that is dead from its start says so, and blames no move', async () => {
  const player = world.player();
  const board = await player.play(await player.start('doomed', EMOJI), 'd');
  expect(board.text).toMatch(/No solution.*This level cannot be solved/s);
  expect([moves(board), findButton(board, 'back'), findButton(board, 'Hint').disabled]).toEqual([
    1,
    undefined,
    true,
  ]);
});

test('notices and hints fit beside the largest emoji board', async () => {
  const player = world.player();
  const hinted = await player.hint(await player.start('widest', EMOJI));
  expect([hinted.text, readGrid(hinted)]).toEqual([
    expect.stringContaining('the box at B2'),
    expect.stringContaining('# ?@ .'),
  ]);
  expect(hinted.text).toContain('You are the face');
  expect(hinted.text).toContain('\nHint: push the box at B2');
  const dead = await player.press(hinted, 'l');
  expect([dead.text, readGrid(dead)]).toEqual([
    expect.stringContaining('Dead end'),
    expect.stringContaining('#X@  .'),
  ]);
});
