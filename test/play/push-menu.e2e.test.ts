import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pageLinks, paginateRuns } from '../../src/commands/play/push-menu.ts';
import { findLegalRuns } from '../../src/engine/paths.ts';
import { solve } from '../../src/engine/solve.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { builtIn, hallLevel, SEEDED, steps, xsb } from '../support/boards.ts';
import { chooseRun, splitIntoRuns } from '../support/bot/menu-play.ts';
import { findMenu, isPrivate, listLabels, moves, readGrid, readStars } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const HALL = hallLevel(14, 3);
const EMOJI = { board: 'emoji' };
const world = useWorld({
  packs: {
    'room.xsb': xsb('########|#      #|#  $ . #|#@   $.#|########'),
    'shut.xsb': xsb('#######|#@$$..#|#######'),
    'far.xsb': xsb(
      `@${'-'.repeat(13)}|-*${'-'.repeat(12)}|--*${'-'.repeat(11)}|-----------$.-|${'-'.repeat(14)}`,
    ),
    'hall.xsb': printBoard(HALL).join('\n'),
    'open.xsb': ['@$.-----------', ...Array(13).fill('-'.repeat(14))].join('\n'),
  },
});

test('the menu offers every run by box, direction and distance, the foolish ones too', async () => {
  const menu = findMenu(await world.player().start('room'));
  expect(
    menu.options.map(({ emoji, label, description }) => `${emoji.name} ${label}: ${description}`),
  ).toEqual([
    '⬅️ A left: 5 moves',
    '⬅️ A left ×2: 6 moves',
    '⬆️ A up: 3 moves',
    '➡️ A right: 3 moves',
    '➡️ A right ×2: 4 moves · onto a goal',
    '➡️ A right ×3: 5 moves',
    '⬇️ A down: 5 moves',
    '⬅️ B left: 8 moves',
    '⬅️ B left ×2: 9 moves',
    '⬅️ B left ×3: 10 moves',
    '⬅️ B left ×4: 11 moves',
    '➡️ B right: 4 moves · onto a goal',
  ]);
});

test('a choice is one request and one action, and its moves count as if walked', async () => {
  const player = world.player();
  const board = await player.start('room', EMOJI);
  const before = world.exchanges.length;
  const pushed = await player.choose(board, 'B3 right ×2');
  expect(world.exchanges.slice(before).map(({ type }) => type)).toEqual([7]);
  expect([readGrid(pushed), moves(pushed)]).toEqual(['########|#      #|#   @* #|#    $.#|########', 4]);

  const undone = await player.press(pushed, 'undo');
  expect([readGrid(undone), moves(undone)]).toEqual([readGrid(board), 0]);
  expect(readGrid(await player.press(undone, 'redo'))).toBe(readGrid(pushed));
});

test('a box keeps its letter when it passes another', async () => {
  const player = world.player();
  const moved = await player.choose(await player.start('room'), 'B left ×3');
  const passed = await player.choose(await player.choose(moved, 'B left'), 'A down');
  expect(passed.attachments[0].description).toContain('A in row 4, column 4; B in row 4, column 2.');
});

test('a level is won by the menu alone, and the menu then goes', async () => {
  const player = world.player();
  const start = builtIn('classics', 1);
  let board = await player.start('classics 1');
  const solution = solve(start, start.start).solution;
  for (const run of splitIntoRuns(start, steps(solution))) ({ board } = await chooseRun(player, board, run));
  expect([readStars(board), findMenu(board)]).toEqual(['★★★', undefined]);
});

test('with nothing to push, the menu says so', async () => {
  expect(findMenu(await world.player().start('shut'))).toMatchObject({
    disabled: true,
    placeholder: 'No box can be pushed',
  });
});

test('an emoji board with no room for rulers names boxes by row and column', async () => {
  const board = await world.player().start('open', EMOJI);
  expect([listLabels(findMenu(board))[0], board.text.includes('🇦')]).toEqual(['row 1, column 2 left', false]);
});

test('a choice on an outdated board moves nothing, and one in the solo game of another is refused', async () => {
  const player = world.player();
  const board = await player.start('room', { mode: 'solo' });
  await player.press(board, 'r');
  const late = await player.choose(board, 'A up');
  expect([late.id, moves(late)]).toEqual([board.id, 1]);
  expect(late.text).toContain('choose your push again');
  expect([isPrivate(await player.friend().choose(late, 'A up')), moves(player.see(board))]).toEqual([
    true,
    1,
  ]);
});

describe('with more than 25 runs', () => {
  test.each(['image', 'emoji'])('the links lead to every one, on the %s board', async (look) => {
    const player = world.player();
    const paths = [[]];
    const [followed, offered] = [new Set(), new Set()];
    for (const path of paths) {
      let board = await player.start('hall', { board: look });
      for (const link of path)
        board = await player.answer(player.visitor.press(board.id, findMenu(board).custom_id, [link]));
      expect(moves(board)).toBe(0);
      for (const { value } of findMenu(board).options) {
        if (!value.startsWith('pages')) offered.add(value);
        else if (!followed.has(value) && followed.add(value)) paths.push([...path, value]);
      }
    }
    expect(offered.size).toBeGreaterThan(50);
    expect(offered).toEqual(
      new Set(
        findLegalRuns(HALL, HALL.start).map(
          ({ box, direction, distance }) => `${box}${direction}${distance}`,
        ),
      ),
    );
  });

  test('the menu stays on the page of the box that was just pushed', async () => {
    const player = world.player();
    const run = { names: { image: 'H' }, direction: 'd', distance: 2 };
    const { board, interactions } = await chooseRun(player, await player.start('hall'), run);
    expect([interactions, listLabels(findMenu(board))]).toEqual([3, expect.arrayContaining(['H down'])]);
  });

  test('the menu follows the player to the nearest box, and a hint to its box', async () => {
    const player = world.player();
    await player.start('hall');
    const walked = await player.slash('move', { moves: '10r' });
    expect(listLabels(findMenu(walked))).toContain('D down');

    const hinted = await player.hint(await player.start('far'));
    const [, box] = /Push \*\*(\w+)\*\*/.exec(hinted.text);
    expect([box, listLabels(findMenu(hinted))]).toEqual(['C', expect.arrayContaining(['C right'])]);
  });

  test('any runs are paged whole and in order, within the limit, and every page is within three choices', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 60, size: 'max' }),
        (counts) => {
          const runs = counts.flatMap((count, box) =>
            Array.from({ length: count }, (_, distance) => ({ box, distance })),
          );
          const pages = paginateRuns(runs);
          expect(pages.flat()).toEqual(runs);
          expect(pages.length === 1).toBe(runs.length <= 25);
          const middle = pages.length >> 1;
          const reached = new Map([[`${middle}-${middle}`, { first: middle, last: middle, choices: 0 }]]);
          for (const span of reached.values()) {
            const links = pageLinks(span, pages.length);
            expect(
              (span.first === span.last ? pages[span.first].length : 0) + links.length,
            ).toBeLessThanOrEqual(25);
            for (const link of links) {
              const key = `${link.first}-${link.last}`;
              if (!reached.has(key)) reached.set(key, { ...link, choices: span.choices + 1 });
            }
          }
          expect(
            Math.max(...pages.map((_, page) => reached.get(`${page}-${page}`).choices)),
          ).toBeLessThanOrEqual(3);
        },
      ),
      SEEDED,
    );
  });
});
