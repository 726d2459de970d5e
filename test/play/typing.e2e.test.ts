import { describe, expect, test } from 'vitest';
import { flattenMarkdown, parseMarkdown } from '../../src/playground/stand-in/markdown.ts';
import { xsb } from '../support/boards.ts';
import { findButton, isPrivate, moves, person, readGrid, readStars } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const EMOJI = { board: 'emoji' };
const START = '########|#      #|#  $ . #|#@   $.#|########';
const world = useWorld({ packs: { 'room.xsb': xsb(START), 'past.xsb': xsb('#######|#@$.  #|#######') } });

const WAYS = {
  form: (player, board, text) => player.type(board, text),
  command: (player, _, text) => player.slash('move', { moves: text }),
};

describe.each(Object.entries(WAYS))('by the %s', (_, type) => {
  test.each(['U3R', 'wddd', '⬆️➡️➡️➡️', 'up, right 3'])('"%s" is one action', async (text) => {
    const player = world.player();
    const board = await type(player, await player.start('room', EMOJI), text);
    expect([readGrid(board), moves(board)]).toEqual(['########|#      #|#   @* #|#    $.#|########', 4]);
    expect(readGrid(await player.press(board, 'undo'))).toBe(START);
  });

  test('a line stops at the first blocked step and says which', async () => {
    const player = world.player();
    const board = await type(player, await player.start('room'), '3ur');
    expect([moves(board), board.text]).toEqual([2, expect.stringContaining('step 3 of 4: up is blocked')]);
    expect((await player.press(board, 'r')).text).not.toContain('blocked');
  });

  test('a line of box moves is one action, and stops at one that cannot be made', async () => {
    const player = world.player();
    const board = await type(player, await player.start('room', EMOJI), 'B to 2, B3 right, A up 2');
    expect([readGrid(board), board.text]).toEqual([
      '########|#      #|#  @$. #|#     *#|########',
      expect.stringContaining('**A** cannot be pushed up ×2'),
    ]);
    expect(moves(await player.press(board, 'undo'))).toBe(0);
  });

  test('a line stops at the win, and the rest is dropped', async () => {
    const player = world.player();
    const won = await type(player, await player.start('past', EMOJI), 'RR');
    expect([readGrid(won), won.text]).toEqual([
      '#######|# @*  #|#######',
      expect.stringContaining('won at step 1 of 2'),
    ]);
  });

  test.each([
    ['rr hello', 'cannot read “hello”'],
    ['rrw', 'either WASD or LURD'],
    ['r r right up', 'either single letters or words'],
    ['A right, C up', 'There is no box C.'],
    ['B to 1', '**B** cannot be pushed to goal 1'],
    ['2(r', 'bracket is missing'],
    ['lr', 'cannot go left'],
    ['200000r', 'limit of 100,000'],
  ])('"%s" changes nothing, and only its writer is told why', async (text, why) => {
    const player = world.player();
    const board = await player.start('room');
    const refusal = await type(player, board, text);
    expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining(why)]);
    expect([player.see(board), findButton(await player.start(), 'undo').disabled]).toEqual([board, true]);
  });

  test.each(['en-US', 'zh-CN', 'zh-TW'])('what export gives in %s can be pasted back', async (locale) => {
    const writer = world.player(person({ locale }));
    const played = await writer.play(await writer.start('room', EMOJI), 'urrd');
    const { text } = await writer.slash('export');
    const block = text.slice(text.lastIndexOf('```\n', text.length - 4));
    for (const pasted of [
      text,
      text.replace(/[`*]/g, '').replaceAll('\n', ' '),
      block,
      block.replaceAll('`', ''),
    ]) {
      const player = world.player();
      expect(readGrid(await type(player, await player.start('room', EMOJI), pasted)), pasted).toBe(
        readGrid(played),
      );
    }
  });
});

test('a line of nothing but d says how it was read', async () => {
  const player = world.player();
  await player.start('room');
  expect((await player.slash('move', { moves: 'uud' })).text).not.toContain('means down');
  expect((await player.slash('move', { moves: 'd' })).text).toContain('d means down. Type r for right');
});

test('a whole export is not played from the middle of a game', async () => {
  const player = world.player();
  await player.play(await player.start('room'), 'u');
  const { text } = await player.slash('export');
  expect((await player.slash('move', { moves: text })).text).toMatch(/use <\/sokoban restart:\d+> first/);
});

test('the form edits its own board, and states the rule for d', async () => {
  const player = world.player();
  const board = await player.start('room');
  const { data } = await player.tap(await player.press(board, '⋯'), 'Type moves').acknowledged;
  expect(data.components[0].description).toContain('d is down, or right in a line that has w, a or s');
  expect((await player.type(board, 'u')).id).toBe(board.id);
});

test('a line typed while a friend moved is handed back as text, and moves nothing', async () => {
  const player = world.player();
  const board = await player.start('room');
  const submit = await player.openForm(board);
  await player.friend().press(board, 'r');
  const refusal = await submit('u ``` @everyone **r**');
  expect([isPrivate(refusal), moves(player.see(board))]).toEqual([true, 1]);
  expect(flattenMarkdown(parseMarkdown(refusal.text))).toMatchObject([
    { type: 'codeBlock', content: 'u  @everyone **r**' },
  ]);
});

test('a refused line that is too long to quote comes back as a file', async () => {
  const player = world.player();
  const text = `${'rl'.repeat(1990)}?`;
  const { attachments } = await player.type(await player.start('room'), text);
  expect(String(world.discord.files.read(attachments[0].id))).toBe(text);
});

test('a line that would pass the limit of the history is refused whole', async () => {
  const player = world.player();
  await player.start('room');
  await player.slash('move', { moves: '49999(rl)' });
  expect((await player.slash('move', { moves: 'rlr' })).text).toContain('room for only 2 more');
  expect(moves(await player.slash('move', { moves: 'rl' }))).toBe(100_000);
});

test('a pasted solution does not shed the mark of a hint', async () => {
  const player = world.player();
  await player.hint(await player.start('1'));
  expect(readStars(await player.slash('move', { moves: 'rrr' }))).toBe('★☆☆');
});
