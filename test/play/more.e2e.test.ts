import { describe, expect, test } from 'vitest';
import { flatten } from '../../src/playground/stand-in/rules/components.ts';
import { channel, findButton, isPrivate, moves, person, readGrid } from '../support/bot/player.ts';
import { openDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();
const labels = ({ components }) => flatten(components).flatMap(({ label }) => label ?? []);
const liveBoards = (player) => player.visitor.messages().filter((message) => findButton(message, 'u'));
const texts = (player) => player.visitor.messages().map(({ text }) => text);

describe('⋯', () => {
  test('privately opens the rest, and leaves out what would do nothing', async () => {
    const player = world.player();
    const panel = await player.press(await player.start('1'), '⋯');
    expect([isPrivate(panel), labels(panel)]).toEqual([
      true,
      ['Show solution', 'Skip', 'Type moves', 'Emoji', 'Restart'],
    ]);
    expect(labels(await player.press(await openDaily(player), '⋯'))).not.toContain('Skip');
  });

  test.each(['together', 'private'])('changes a %s board in place, and then closes', async (mode) => {
    const player = world.player();
    const board = await player.start('2', { mode });
    const panel = await player.press(board, '⋯');
    await player.play(board, 'ur');
    const restarted = await player.answerFromMore(board, player.tap(panel, 'Restart'));
    expect([moves(restarted), player.visitor.messages()]).toEqual([0, [restarted]]);
  });

  test('sends a new board if the old one was dismissed', async () => {
    const player = world.player();
    const board = await player.play(await player.start('2', { mode: 'private' }), 'u');
    const panel = await player.press(board, '⋯');
    player.visitor.dismiss(board.id);
    expect(readGrid(await player.press(panel, 'Emoji'))).toContain('# @  #');
    await world.idle();
    expect(new Set(world.faults.splice(0))).toEqual(new Set(['refused with 10008: Unknown Message']));
  });

  test('still works after a restart of the bot', async () => {
    const player = world.player();
    const panel = await player.press(await player.play(await player.start('2'), 'u'), '⋯');
    await world.restart();
    const restarted = await player.press(panel, 'Restart');
    await world.idle();
    expect([moves(restarted), liveBoards(player)]).toEqual([0, [restarted]]);
  });
});

describe('Skip', () => {
  test('opens the next level in the same message, and keeps the moves', async () => {
    const player = world.player();
    const board = await player.play(await player.start('2'), 'u');
    const next = await player.more(board, 'Skip');
    expect([next.id, next.text]).toEqual([board.id, expect.stringContaining('campaign 3')]);
    expect(moves(await player.press(next, 'Resume'))).toBe(1);
    await world.idle();
    expect(player.see(next).text).toBe('-# campaign 3 is saved for later.');
  });

  test('moves the shared board on for someone who plays on it, and for nobody else', async () => {
    const player = world.player();
    const [friend, stranger] = [player.friend(), player.friend()];
    const board = await friend.play(await player.start('2'), 'u');
    const own = await stranger.more(board, 'Skip');
    expect([own.text, player.see(board).text]).toEqual([
      expect.stringMatching(/campaign 3.*'s board/s),
      board.text,
    ]);
    await friend.more(board, 'Skip');
    expect(player.see(board).text).toMatch(/campaign 3.*Shared board/s);
  });
});

test.each(['1', 'random easy 7'])(
  'a double tap on Next after %s opens one level, and scolds nobody',
  async (level) => {
    const player = world.player();
    const board = await player.start(level);
    const solution = /```\n(\w+)\n```/.exec((await player.more(board, 'Show solution')).text)[1];
    const won = await player.type(board, solution);
    await world.idle();
    const before = texts(player).length;
    for (const { acknowledged } of [player.tap(won, 'Next'), player.tap(won, 'Next')]) await acknowledged;
    await world.idle();
    const next = player.see(won);
    expect((await player.press(won, 'Next')).components[0]).toEqual(next.components[0]);
    expect([moves(next), texts(player).length]).toEqual([0, before]);
  },
);

describe('a game has one live message', () => {
  test.each([
    ['a shared game', {}, {}],
    ['a private game', { mode: 'private' }, {}],
    ['a server without the bot', {}, { lacksBot: true }],
  ])('after four commands in %s', async (_, options, where) => {
    const player = world.player(person(), channel(where));
    await player.start('2', options);
    await Promise.all([...'urrd'].map((moves) => player.slash('move', { moves })));
    await world.idle();
    const messages = player.visitor.messages();
    expect(liveBoards(player)).toEqual(messages.slice(4));
    expect(messages.slice(0, 4)).toMatchObject(
      Array(4).fill({ text: '-# **campaign 2** continues in another message.', attachments: [] }),
    );
  });

  test('after a restart of the bot, wherever Discord allows an edit without a token', async () => {
    const players = [world.player(), world.player(), world.player(person(), channel({ lacksBot: true }))];
    for (const [at, player] of players.entries())
      await player.start('2', { mode: at === 1 ? 'private' : 'together' });
    await world.restart();
    for (const player of players) await player.start();
    await world.idle();
    expect(players.map((player) => liveBoards(player).length)).toEqual([1, 2, 2]);
  });
});

describe('help', () => {
  test("has a legend that matches the reader's board", async () => {
    const player = world.player();
    const image = await player.slash('help');
    expect([isPrivate(image), image.attachments.length, image.text.includes('📦')]).toEqual([true, 1, false]);
    await player.slash('settings', { board: 'emoji', theme: 'night' });
    const emoji = await player.slash('help');
    expect([emoji.attachments, emoji.text]).toEqual([
      [],
      expect.stringContaining('👽 you · 📦 box · 🌙 goal'),
    ]);
  });

  test.each([
    ['Play', /campaign 1.*Shared board/s],
    ['Daily', /^\*\*daily \d{4}/],
    ['Levels', /campaign.*0 of 200/s],
  ])('has a button for %s', async (label, expected) => {
    const player = world.player();
    expect((await player.press(await player.slash('help'), label)).text).toMatch(expected);
  });
});
