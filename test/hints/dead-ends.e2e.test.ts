import { describe, expect, test } from 'vitest';
import { level, xsb } from '../support/boards.ts';
import { eventually, findButton, isPrivate, moves, readGrid } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { renderBoard } from '../support/pictures.ts';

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
    'hall.xsb': xsb('########|#      #|#@$    #|#  .   #|########'),
    'doomed.xsb': xsb('######|#$ @ #|#   .#|######'),
    'widest.xsb': WIDEST.join('\n'),
  },
});
const EMOJI = { board: 'emoji' };

test('the push that causes a dead end marks the box, says why, and offers the way back', async () => {
  const player = world.player();
  const before = await player.play(await player.start('room', EMOJI), 'dl');
  expect([before.text.includes('Dead end'), findButton(before, 'Go back')]).toEqual([false, undefined]);

  const dead = await player.press(before, 'u');
  expect(dead.text).toContain('Dead end\n-# **A2** cannot reach a goal.');
  expect(readGrid(dead)).toBe('#######|# X   #|# @ $ #|#.   .#|#######');
  expect(dead.components.at(-4).accessory.label).toBe('Go back');
});

test('play goes on past a dead end, one press goes back to before it, and redo returns', async () => {
  const player = world.player();
  const before = await player.play(await player.start('room', EMOJI), 'dl');
  const later = await player.play(before, 'UrRul');
  expect([moves(later), later.text]).toEqual([7, expect.stringContaining('Dead end')]);

  let board = await player.press(later, 'Go back');
  expect([moves(board), readGrid(board), findButton(board, 'Go back')]).toEqual([
    2,
    readGrid(before),
    undefined,
  ]);
  for (let count = 0; count < 5; count++) board = await player.press(board, 'redo');
  expect([moves(board), readGrid(board)]).toEqual([7, readGrid(later)]);
});

test('going back stays within the attempt since the last restart, and a second press does nothing more', async () => {
  const player = world.player();
  const restarted = await player.more(await player.play(await player.start('room'), 'dlU'), 'Restart');
  const dead = await player.play(restarted, 'uddrU');
  await Promise.all([player.press(dead, 'Go back'), player.press(dead, 'Go back')]);
  await eventually(() => expect(moves(player.see(dead))).toBe(4));
  expect(moves(await player.slash('undo'))).toBe(3);
});

describe('inside one long action', () => {
  const LINE = 'UruLLLLLrrrrdddlUUruLLLrDD';
  const exported = async (player) => /```\n(\w+)\n```$/.exec((await player.slash('export')).text)[1];

  test.each([
    ['Go back', async (_, board) => board],
    ["a hint's way back", (player, board) => player.hint(board)],
  ])('%s undoes only the pushes that lost, and redo and undo go on from there', async (_, ask) => {
    const player = world.player();
    const dead = await player.type(await player.start('11'), LINE);
    const back = await player.press(await ask(player, dead), 'Go back');
    const kept = await exported(player);
    // Only the last push loses, although the one before it leads away from the goal too.
    expect([moves(back), kept]).toEqual([25, LINE.slice(0, 25)]);
    expect(moves(await player.press(back, 'redo'))).toBe(26);
    await player.slash('undo');
    expect(moves(await player.slash('undo'))).toBe(0);
  });

  test('a run from the menu goes back to its last good push', async () => {
    const player = world.player();
    const dead = await player.choose(await player.start('hall', EMOJI), 'B2 right ×4');
    expect(readGrid(await player.press(dead, 'Go back'))).toContain('#   @$ #');
  });
});

test('boxes that compete for a goal are all marked', async () => {
  const player = world.player();
  const board = await player.play(await player.start('wall', EMOJI), 'U');
  expect(board.text).toContain('2 boxes can reach only 1 goal');
  expect(readGrid(board)).toBe('########|#. X X #|#    @.#|#      #|########');
});

test('the image carries the mark too, and the notice outlasts a restart of the bot', async () => {
  const player = world.player();
  const dead = await player.play(await player.start('room'), 'dlU');
  const room = level('#######|#     #|# $@$ #|#.   .#|#######');
  expect(world.discord.files.read(dead.attachments[0].id)).toEqual(
    renderBoard(room, 'dlU', { marks: new Map([[9, 'dead']]) }),
  );
  await world.restart();
  expect(moves(await player.press(dead, 'Go back'))).toBe(2);
});

test('in a solo game only the starter goes back', async () => {
  const player = world.player();
  const dead = await player.play(await player.start('room', { mode: 'solo' }), 'dlU');
  const friend = player.friend();
  expect(isPrivate(await friend.press(dead, 'Go back'))).toBe(true);
  expect(moves(player.see(dead))).toBe(3);
});

test('a level that is dead from its start says so, and blames no move', async () => {
  const player = world.player();
  const board = await player.play(await player.start('doomed', EMOJI), 'd');
  expect(board.text).toMatch(/^1 move · ⚠️ This level is impossible/m);
  expect([moves(board), findButton(board, 'Go back'), findButton(board, 'Hint').disabled]).toEqual([
    1,
    undefined,
    true,
  ]);
});

test('notices and hints fit beside the largest emoji board', async () => {
  const player = world.player();
  const hinted = await player.hint(await player.start('widest', EMOJI));
  expect([hinted.text, readGrid(hinted)]).toEqual([
    expect.stringContaining('Push **B2** right'),
    expect.stringContaining('# >@ .'),
  ]);
  const dead = await player.press(hinted, 'l');
  expect([dead.text, readGrid(dead)]).toEqual([
    expect.stringContaining('Dead end'),
    expect.stringContaining('#X@  .'),
  ]);
});
