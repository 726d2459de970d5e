import { expect, test } from 'vitest';
import { builtIn, UNDECIDABLE, xsb } from '../support/boards.ts';
import { channel, isPrivate, moves, readGrid } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { decodeFrames, decodePixels, meanDifference, renderBoard } from '../support/pictures.ts';

const world = useWorld({ packs: { 'hard.xsb': xsb(UNDECIDABLE) } });
const filesOn = (message) => message.attachments.map(({ filename }) => filename);
const gifOn = (message) => world.discord.files.read(message.attachments[0].id);

test('a win is shown first, and then its picture becomes a replay of the line that stands', async () => {
  const player = world.player();
  const undone = await player.press(
    await player.play(await player.start('1', { theme: 'night', mode: 'private' }), 'rl'),
    'undo',
  );
  const won = await player.play(undone, 'rr');
  expect(filesOn(won)).toEqual(['board.png']);

  const board = await player.replayOn(won);
  expect([board.text, board.components.at(-1), filesOn(board)]).toEqual([
    won.text,
    won.components.at(-1),
    ['replay.gif'],
  ]);
  expect(board.attachments[0].description).toBe('Animated replay of campaign 1, solved in 3 moves.');
  const expected = ['rRR', '', 'r', 'rR', 'rRR'];
  for (const frame of decodeFrames(gifOn(board))) {
    const still = renderBoard(builtIn('campaign', 1), expected.shift(), {
      hasGoalNumbers: false,
      theme: 'night',
      lastAction: 3,
    });
    expect(meanDifference(frame, (await decodePixels(still)).data)).toBe(0);
  }
  expect(expected).toEqual([]);
  expect(filesOn(await player.press(board, 'Try again'))).toEqual(['board.png']);
});

test.each(['together', 'private'])(
  'a win by a slash command in a %s game gets its replay too',
  async (mode) => {
    const player = world.player();
    await player.start('1', { mode, board: 'emoji' });
    const board = await player.replayOn(await player.slash('move', { moves: '3r' }));
    expect([readGrid(board), isPrivate(board)]).toEqual(['', mode === 'private']);
  },
);

test('a late press on a won board does not take the replay away', async () => {
  const player = world.player();
  const before = await player.play(await player.start('1'), 'rr');
  await player.replayOn(await player.press(before, 'r'));
  expect(moves(await player.replayOn(await player.friend().press(before, 'r')))).toBe(3);
});

test('a replay that is slow holds up no press, and never paints over the next level', async () => {
  const [stuck, hasty, patient] = [world.player(), world.player(), world.player()];
  // The one thread searches for this hint, so both replays wait.
  const asked = stuck.tap(await stuck.pressHint(await stuck.start('hard')), 'Hint');
  await asked.acknowledged;
  const [left, kept] = await Promise.all(
    [hasty, patient].map(async (player) => player.play(await player.start('1'), 'rrr')),
  );
  const next = await hasty.press(left, 'Next');
  await patient.start('2');
  expect(filesOn(patient.see(kept))).toEqual(['board.png']);

  await patient.replayOn(kept);
  await world.idle();
  expect(hasty.see(left)).toBe(next);
});

test('where files are forbidden, a win is shown and no replay is tried', async () => {
  const player = world.player().in(channel({ forbidsFiles: true }));
  const won = await player.play(await player.start('1'), 'rrr');
  const other = world.player();
  await other.replayOn(await other.play(await other.start('1'), 'rrr'));
  expect(player.see(won)).toBe(won);
});
