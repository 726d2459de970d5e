import { describe, expect, test } from 'vitest';
import { flattenMarkdown, parseMarkdown } from '../../src/playground/stand-in/markdown.ts';
import { level, xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate, moves, readGrid } from '../support/bot/player.ts';
import { withoutRecords } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { renderPng } from '../support/pictures.ts';

const room = (width, height) =>
  [`@$.${'-'.repeat(width - 3)}`, ...Array(height - 1).fill('-'.repeat(width))].join('\n');
const HOSTILE = '@everyone <@1> **x** [a](b) https://a.b `c` ||d|| <b>';

const world = useWorld({
  packs: {
    'sizes.xsb': `${room(14, 14)}\nTitle: 🙂🙂 big\nTip: ⭐⭐\n\n${room(15, 14)}\n\n${room(20, 3)}`,
    '_odd_ *pack*.xsb': `${xsb('######|#@ $.#|######')}\nTitle: ${HOSTILE}\nTip: ${HOSTILE}`,
    'pitfalls.xsb': xsb(
      '#####  ###|#@$.#  #*#|#####  ###||#######|# @$ .#|#######||######|#+$  #|#    #|######',
    ),
  },
});

test('a first board names the level, its counters and the goal of the game', async () => {
  const board = await world.player().start();
  expect(board.text.split('\n').slice(0, 3)).toEqual([
    '**campaign 1** · First push',
    'Moves 0 · Pushes 0 · Par 3 (proven) · Boxes 0/1',
    'Push every box onto a ringed goal. You can push, but never pull.',
  ]);
  expect(
    board.components.map((row) =>
      row.components.map(({ emoji, label, placeholder }) => label ?? placeholder ?? emoji.name),
    ),
  ).toEqual([
    ['↩️', '⬆️', '↪️'],
    ['⬅️', '⬇️', '➡️'],
    ['Walk to a box and push it…'],
    ['Hint', 'Type moves', 'Restart', 'Emoji'],
  ]);
  expect(isPrivate(board)).toBe(false);
});

test('a press is one request, edits in place, and leaves one picture of the new position', async () => {
  const player = world.player();
  const board = await player.start('1');
  const before = world.exchanges.length;
  const after = await player.play(board, 'rr');

  expect(world.exchanges.slice(before).map(({ type }) => type)).toEqual([7, 7]);
  expect(player.visitor.messages().map(({ id }) => id)).toEqual([board.id]);
  expect(after.text).toContain('Moves 2 · Pushes 1');
  expect(after.attachments).toHaveLength(1);
  const expected = level('#######|#@ $ .#|#######');
  expect(world.discord.files.read(after.attachments[0].id)).toEqual(renderPng(expected, 'rr'));
});

test('the toggle swaps the picture for the grid and back, and is remembered in other servers', async () => {
  const player = world.player();
  const emoji = await player.press(await player.play(await player.start('1'), 'r'), 'Emoji');
  expect([readGrid(emoji), emoji.attachments]).toEqual(['#######|# @$ .#|#######', []]);
  expect((await player.in(channel()).start()).attachments).toEqual([]);
  expect((await player.friend().in(channel()).start()).attachments).toHaveLength(1);

  const image = await player.press(emoji, 'Image');
  expect([readGrid(image), image.attachments.length, moves(image)]).toEqual(['', 1, 1]);
});

describe('a win', () => {
  test.each([
    ['rRR', 'Solved in 3 moves, right on par 3!', '★★★'],
    ['rlrRR', 'Solved in 5 moves, 2 over par 3!', '★☆☆'],
  ])('by %s shows moves against par, and stars', async (line, verdict, stars) => {
    const player = world.player();
    const won = await player.play(await player.start('1'), line);
    expect(won.text).toContain(verdict);
    expect(won.text).toContain(`${stars} for <@${player.id}>`);
    expect(findButton(won, 'r').disabled).toBe(true);
  });

  test('leads on by Replay and Next', async () => {
    const player = world.player();
    const again = await player.press(
      await player.play(await player.start('1', { board: 'emoji' }), 'rrr'),
      'Replay',
    );
    expect([moves(again), readGrid(again)]).toEqual([0, '#######|#@ $ .#|#######']);

    const won = await player.play(again, 'rrr');
    const next = await player.play(await player.press(won, 'Next'), 'u');
    expect([next.id, next.text]).toEqual([won.id, expect.stringContaining('campaign 2')]);
    // A friend's Next, pressed a moment later, neither skips a level nor resets this one.
    const late = await player.friend().press(won, 'Next');
    expect([moves(late), readGrid(late)]).toEqual([1, readGrid(next)]);
  });

  test('comes back when Replay is undone', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    const back = await player.press(await player.press(won, 'Replay'), 'undo');
    expect([back.text, findButton(back, 'Next').label]).toEqual([withoutRecords(won), 'Next']);
  });

  test('is not replayed over the next level by a late press', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    await player.press(won, 'Next');
    const refusal = await player.friend().press(won, 'Replay');
    expect([isPrivate(refusal), findButton(refusal, 'Replay').label]).toEqual([true, 'Replay']);
    expect(player.see(won).text).toContain('campaign 2');
  });

  test("has no Next after a pack's last level", async () => {
    const player = world.player();
    const won = await player.play(await player.start('pitfalls 3'), 'drrul');
    expect(won.text).toContain('Solved in 5 moves, no par yet!');
    expect([findButton(won, 'Replay').label, findButton(won, 'Next')]).toEqual(['Replay', undefined]);
  });
});

describe('the choice of board', () => {
  const noFiles = () => world.player().in(channel({ forbidsFiles: true }));

  test('14×14 goes out as emoji, within the drawing limit from start to win', async () => {
    const player = world.player();
    const board = await player.start('sizes 1', { board: 'emoji', mode: 'solo' });
    const won = await player.play(board, 'r');
    for (const message of [board, won])
      expect(readGrid(message).split('|').length).toBeGreaterThanOrEqual(14);
    expect([won.attachments, won.text]).toEqual([[], expect.stringContaining(`<@${player.id}>`)]);
  });

  test.each(['sizes 2', 'sizes 3'])('%s is too large for emoji, and goes out as a PNG', async (name) => {
    const board = await world.player().start(name, { board: 'emoji' });
    expect([board.attachments.length, readGrid(board)]).toEqual([1, '']);
    expect(board.text).toContain('too large for emoji');
  });

  test('without permission to attach files it goes out as emoji, even if wide', async () => {
    const board = await noFiles().start('sizes 3');
    expect([board.attachments, readGrid(board)]).toEqual([[], '@$.||']);
    expect(board.text).toContain('Attach Files');
  });

  test('if neither can be shown, the bot says what is missing and the game in the channel stays', async () => {
    const player = noFiles();
    const board = await player.start('1');
    const refusal = await player.start('sizes 2');
    expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining('Attach Files')]);
    expect(moves(await player.press(board, 'r'))).toBe(1);
  });
});

test("a title, a tip, a pack's name and typed text show as text", async () => {
  const shown = (nodes) =>
    nodes.map(({ content = '\n' }) => (typeof content === 'string' ? content : shown(content))).join('');
  const board = parseMarkdown((await world.player().start('_odd_ *pack* 1')).text);
  expect(shown(board)).toContain(`_odd_ *pack* 1 · ${HOSTILE}\n`);
  expect(shown(board)).toContain(`Tip: ${HOSTILE}`);
  expect(flattenMarkdown(board).map(({ type }) => type)).toEqual(['strong', 'subtext']);

  const refusal = parseMarkdown((await world.player().start(`no ${HOSTILE}`)).text);
  expect(shown(refusal)).toContain(HOSTILE);
  expect(flattenMarkdown(refusal).map(({ type }) => type)).toEqual(Array(3).fill('inlineCode'));
});

describe('boards that have broken other programs', () => {
  test('a sealed box is scenery, also after a save and a load', async () => {
    const player = world.player();
    const board = await player.start('pitfalls 1', { board: 'emoji' });
    await world.restart();
    const won = await player.press(board, 'r');
    expect(readGrid(won)).toBe('##########|# @*####*#|##########');
    expect(won.text).toMatch(/Boxes 1\/1\n.*Solved in 1 move,/);
  });

  test('a blocked move leaves no history', async () => {
    const player = world.player();
    const undone = await player.press(
      await player.play(await player.start('pitfalls 2', { board: 'emoji' }), 'ru'),
      'undo',
    );
    expect([readGrid(undone), moves(undone), findButton(undone, 'undo').disabled]).toEqual([
      '#######|# @$ .#|#######',
      0,
      true,
    ]);
  });

  test('the goal under the player shows and survives', async () => {
    const player = world.player();
    const board = await player.start('pitfalls 3', { board: 'emoji' });
    expect(readGrid(board)).toContain('#+$');
    expect((await player.play(board, 'drrul')).text).toContain('Moves 5 · Pushes 1');
  });
});
