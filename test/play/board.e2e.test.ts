import { MessageFlags } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { flattenMarkdown, parseMarkdown } from '../../src/playground/stand-in/markdown.ts';
import { level, xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate, isWon, moves, readGrid, readStatus } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { renderBoard } from '../support/pictures.ts';

const room = (width, height) =>
  [`@$.${'-'.repeat(width - 3)}`, ...Array(height - 1).fill('-'.repeat(width))].join('\n');
const HOSTILE = '@everyone <@1> **x** [a](b) https://a.b `c` ||d|| <b>';

const world = useWorld({
  packs: {
    'sizes.xsb': `${room(14, 14)}\nTitle: 🙂🙂 big\nTip: ⭐⭐\n\n${room(15, 14)}\n\n${room(20, 3)}`,
    'tall.xsb': room(3, 9),
    'chapters.xsb': `${room(3, 2)}\nChapter: Openers\n\n${room(4, 2)}\n\n${room(5, 2)}\nChapter: Others`,
    '_odd_ *pack*.xsb': `${xsb('######|#@ $.#|######')}\nTitle: ${HOSTILE}\nTip: ${HOSTILE}`,
    'pitfalls.xsb': xsb(
      '#####  ###|#@$.#  #*#|#####  ###||#######|# @$ .#|#######||######|#+$  #|#    #|######',
    ),
  },
});

/** Each part of a message from the top: a text, a picture's address, or a row's labels. */
const outline = ({ components }) =>
  components.map(
    (part) =>
      part.content ??
      part.items?.[0].media.url.split('/').at(-1) ??
      [...part.components, ...(part.accessory ? [part.accessory] : [])].map(
        ({ content, emoji, label, placeholder }) => content ?? label ?? placeholder ?? emoji.name,
      ),
  );

test('a first board has its title, the picture, the status, the pad and the menu, in that order', async () => {
  const board = await world.player().start();
  expect(outline(board)).toEqual([
    '**campaign 1** · First push\n-# Shared board',
    'board.png',
    '0 moves · ★★★ in 3\nPush every box onto a ring.\n-# Walk into a box to push it.',
    ['↩️', '⬆️', '↪️', '💡'],
    ['⬅️', '⬇️', '➡️', '⋯'],
    ['Push a box…'],
  ]);
  expect(board.flags).toBe(MessageFlags.IsComponentsV2);
});

test('the target is the most stars that are still within reach', async () => {
  const player = world.player();
  let board = await player.start('2');
  const lines = [];
  for (const steps of ['', 'ududud', 'udud']) {
    board = await player.play(board, steps);
    lines.push(readStatus(board).split('\n')[0]);
  }
  expect(lines).toEqual(['0 moves · ★★★ in 6', '6 moves · ★★ in 9', '10 moves']);
});

test('a tall level and its replay are wider than tall', async () => {
  const player = world.player();
  const board = await player.start('tall', { mode: 'private' });
  const png = world.discord.files.read(board.attachments[0].id);
  const gif = world.discord.files.read(
    (await player.replayOn(await player.press(board, 'r'))).attachments[0].id,
  );
  expect(png.readUInt32BE(16)).toBeGreaterThan(png.readUInt32BE(20));
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([png.readUInt32BE(16), png.readUInt32BE(20)]);
});

test('a small emoji board shares a text with its title, since Discord would enlarge it otherwise', async () => {
  const [small] = outline(await world.player().start('1', { board: 'emoji' }));
  expect(readGrid({ text: small })).toBe('#######|#@ $ .#|#######');
  expect(small).toContain('campaign 1');
});

test('a press is one request, edits in place, and leaves one picture of the new position', async () => {
  const player = world.player();
  const board = await player.start('1');
  const before = world.exchanges.length;
  const after = await player.play(board, 'rr');

  expect(world.exchanges.slice(before).map(({ type }) => type)).toEqual([7, 7]);
  expect(player.visitor.messages().map(({ id }) => id)).toEqual([board.id]);
  expect(moves(after)).toBe(2);
  expect(after.attachments).toHaveLength(1);
  const expected = level('#######|#@ $ .#|#######');
  expect(world.discord.files.read(after.attachments[0].id)).toEqual(renderBoard(expected, 'rr'));
});

test('the toggle swaps the picture for the grid and back, and is remembered in other servers', async () => {
  const player = world.player();
  const emoji = await player.more(await player.play(await player.start('1'), 'r'), 'Emoji');
  expect([readGrid(emoji), emoji.attachments]).toEqual(['#######|# @$ .#|#######', []]);
  expect((await player.in(channel()).start()).attachments).toEqual([]);
  expect((await player.friend().in(channel()).start()).attachments).toHaveLength(1);

  const image = await player.more(emoji, 'Image');
  expect([readGrid(image), image.attachments.length, moves(image)]).toEqual(['', 1, 1]);
});

describe('a win', () => {
  test.each([
    ['urrdLL', '★★★ Solved in 6 moves', 'Perfect! No solution is shorter.'],
    ['udurrdLL', '★★☆ Solved in 8 moves', 'Solve it in 6 moves (2 fewer) for ★★★.'],
    ['ududurrdLL', '★☆☆ Solved in 10 moves', 'Solve it in 9 moves (1 fewer) for ★★.'],
  ])(
    'by %s shows the stars, the moves and what the next star needs, over one row',
    async (line, result, next) => {
      const player = world.player();
      const won = await player.play(await player.start('2'), line);
      expect(outline(won).slice(2)).toEqual([
        `### ${result}\nWell done, ${player.name}!`,
        [next, 'Review'],
        expect.stringContaining("-# Today's puzzle is waiting: </sokoban daily:"),
        ['Next', 'Try again', next.startsWith('Perfect') ? 'Match this' : 'Beat this'],
      ]);
    },
  );

  test('is not harmed by a tap too many on any button of the pad', async () => {
    const player = world.player();
    const before = await player.play(await player.start('1'), 'rr');
    const won = await player.press(before, 'r');
    for (const name of ['l', 'u', 'r', 'd', 'undo', 'Hint', '⋯']) {
      await player.press(before, name);
      await world.idle();
      expect(player.visitor.messages().map(({ text }) => text)).toEqual([won.text]);
    }
  });

  test('marks the end of a chapter, once, in whatever order its levels are solved', async () => {
    const player = world.player();
    const marks = [];
    for (const number of [2, 2, 1, 1]) {
      const won = await player.play(await player.start(`chapters ${number}`), 'r');
      marks.push(won.text.includes('🏁 **Chapter complete: Openers**'));
    }
    expect(marks).toEqual([false, false, true, false]);
  });

  test('leads on by Try again and Next', async () => {
    const player = world.player();
    const again = await player.press(
      await player.play(await player.start('1', { board: 'emoji' }), 'rrr'),
      'Try again',
    );
    expect([moves(again), readGrid(again)]).toEqual([0, '#######|#@ $ .#|#######']);

    const won = await player.play(again, 'rrr');
    const next = await player.play(await player.press(won, 'Next'), 'u');
    expect([next.id, next.text]).toEqual([won.id, expect.stringContaining('campaign 2')]);
    // A friend's Next, pressed a moment later, neither skips a level nor resets this one.
    const late = await player.friend().press(won, 'Next');
    expect([moves(late), readGrid(late)]).toEqual([1, readGrid(next)]);
  });

  test('comes back when Try again is undone', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    const back = await player.press(await player.press(won, 'Try again'), 'undo');
    expect([back.text, findButton(back, 'Next').label]).toEqual([
      won.text.replace('shorter.', 'shorter.\nThat ties your best.'),
      'Next',
    ]);
  });

  test('is not replayed over the next level by a late press', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    await player.press(won, 'Next');
    const refusal = await player.friend().press(won, 'Try again');
    expect([isPrivate(refusal), findButton(refusal, 'Try again').label]).toEqual([true, 'Try again']);
    expect(player.see(won).text).toContain('campaign 2');
  });

  test("has no Next after a pack's last level", async () => {
    const player = world.player();
    const won = await player.play(await player.start('pitfalls 3'), 'drrul');
    expect(won.text).toContain('★☆☆ Solved in 5 moves');
    expect(outline(won).at(-1)).toEqual(['Levels', 'Try again', 'Beat this']);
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
    expect([won.attachments, won.text]).toEqual([[], expect.stringContaining(`${player.name}'s board`)]);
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
  expect(shown(board)).toContain(`_odd_ *pack* 1 · ${HOSTILE.slice(0, 39)}…\nShared board`);
  expect(shown(board).endsWith(HOSTILE)).toBe(true);
  expect(flattenMarkdown(board).map(({ type }) => type)).toEqual(['strong', 'subtext', 'subtext']);

  const refusal = parseMarkdown((await world.player().start(`no ${HOSTILE}`)).text);
  expect(shown(refusal)).toContain(HOSTILE);
  expect(flattenMarkdown(refusal)).toEqual([]);
});

describe('boards that have broken other programs', () => {
  test('a sealed box is scenery, also after a save and a load', async () => {
    const player = world.player();
    const board = await player.start('pitfalls 1', { board: 'emoji' });
    await world.restart();
    const won = await player.press(board, 'r');
    expect(readGrid(won)).toBe('##########|# @*####*#|##########');
    expect([isWon(won), moves(won)]).toEqual([true, 1]);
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
    expect((await player.play(board, 'drrul')).text).toContain('Solved in 5 moves');
  });
});
