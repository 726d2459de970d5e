import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paginate, splitSpan } from '../../src/commands/push-menu/pages.ts';
import { findLegalRuns } from '../../src/engine/paths.ts';
import { solve } from '../../src/engine/solve.ts';
import { findGoalRoutes } from '../../src/engine/solver/reach/goal-routes.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { builtIn, hallLevel, SEEDED, steps, xsb } from '../support/boards.ts';
import { chooseMove, exploreMenu, playByMenu } from '../support/bot/menu-play.ts';
import { findMenu, isPrivate, isWon, listLabels, moves, readGrid, readStars } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { solveSloppily } from '../support/sloppy.ts';

const HALL = hallLevel(14, 3);
const HUGE = hallLevel(40, 3);
const EMOJI = { board: 'emoji' };
const world = useWorld({
  packs: {
    'room.xsb': xsb('########|#      #|#  $ . #|#@   $.#|########'),
    'shut.xsb': xsb('#######|#@$$..#|#######'),
    'far.xsb': xsb(
      `@${'-'.repeat(13)}|-*${'-'.repeat(12)}|--*${'-'.repeat(11)}|-----------$.-|${'-'.repeat(14)}`,
    ),
    'hall.xsb': printBoard(HALL).join('\n'),
    'corner.xsb': xsb('#######|#   . #|#@$   #|#     #|#######'),
    'huge.xsb': printBoard(HUGE).join('\n'),
    'open.xsb': ['@$.-----------', ...Array(13).fill('-'.repeat(14))].join('\n'),
  },
});

test('the menu offers every run by box, direction and distance, the foolish ones too, and then its goals', async () => {
  const menu = findMenu(await world.player().start('room'));
  expect(
    menu.options.map(({ emoji, label, description }) => `${emoji.name} ${label}: ${description}`),
  ).toEqual([
    '⬅️ A left: 5 moves',
    '⬅️ A left ×2: 6 moves',
    '⬆️ A up: 3 moves',
    '➡️ A right: 3 moves',
    '➡️ A right ×2: 4 moves · onto goal 1',
    '➡️ A right ×3: 5 moves',
    '⬇️ A down: 5 moves',
    '🎯 A to 2: 8 moves',
    '⬅️ B left: 8 moves',
    '⬅️ B left ×2: 9 moves',
    '⬅️ B left ×3: 10 moves',
    '⬅️ B left ×4: 11 moves',
    '➡️ B right: 4 moves · onto goal 2',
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

test.each([
  ['image', 'A to 1'],
  ['emoji', 'B2 to A4'],
])(
  'on the %s board, one choice sends a box round a corner, and one undo takes it back',
  async (look, label) => {
    const player = world.player();
    const won = await player.choose(await player.start('corner', { board: look }), label);
    expect(won.text).toContain('Solved in 5 moves');
    expect(moves(await player.slash('undo'))).toBe(0);
  },
);

test('Undo a push goes back through a long action, and stays open for the next', async () => {
  const player = world.player();
  const board = await player.press(await player.choose(await player.start('room'), 'A to 2'), 'l');
  const panel = await player.openMore(board);
  const counts = [];
  for (const _ of [1, 2, 3, 4, 5]) {
    await player.tap(panel, 'Undo a push').acknowledged;
    await world.idle();
    counts.push(moves(player.see(board)));
  }
  expect(counts).toEqual([5, 4, 3, 0, 0]);
  expect(moves(await player.press(player.see(board), 'redo'))).toBe(3);
});

test('every choice of the menu does what its label says, in the moves that it names', async () => {
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 20, max: 120 }), fc.nat(), async (number, seed) => {
      const player = world.player();
      await player.start(String(number), EMOJI);
      const lurd = solveSloppily(builtIn('campaign', number), seed);
      const board = await player.slash('move', { moves: lurd.slice(0, 1 + (seed % (lurd.length - 1))) });
      const boxesOn = (message) =>
        readGrid(message)
          .split('|')
          .flatMap((row, y) =>
            [...row].flatMap((square, x) =>
              '$*X'.includes(square) ? `${String.fromCharCode(64 + y)}${x}` : [],
            ),
          );
      for (const { value, label, description } of (await exploreMenu(player, board)).values()) {
        const [, box, way, amount = 1] = /^(\w+) (\w+) ?×?(\w+)?$/.exec(label);
        const [down, across] = { left: [0, -1], up: [-1, 0], right: [0, 1], down: [1, 0] }[way] ?? [];
        const end =
          way === 'to'
            ? amount
            : `${String.fromCharCode(box.charCodeAt(0) + down * amount)}${Number(box.slice(1)) + across * amount}`;
        const now = await player.start(String(number));
        const after = await player.answer(player.visitor.press(now.id, findMenu(now).custom_id, [value]));
        expect(moves(after) - moves(board)).toBe(Number.parseInt(description, 10));
        if (!isWon(after))
          expect(boxesOn(after).sort()).toEqual(
            boxesOn(board)
              .map((each) => (each === box ? end : each))
              .sort(),
          );
        await player.slash('undo');
        checked++;
      }
    }),
    { ...SEEDED, numRuns: 6 },
  );
  expect(checked).toBeGreaterThan(25);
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
  const { board } = await playByMenu(
    player,
    await player.start('classics 1'),
    start,
    steps(solve(start, start.start).solution),
  );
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

describe('with more than 25 moves', () => {
  const runValues = (level) =>
    findLegalRuns(level, level.start).map(({ box, direction, distance }) => `${box}${direction}${distance}`);

  test.each(['image', 'emoji'])(
    'every run and every goal is two choices away, on the %s board',
    async (look) => {
      const player = world.player();
      const offered = await exploreMenu(player, await player.start('hall', { board: look }), 2);
      const routes = HALL.start.boxes.flatMap((box) => findGoalRoutes(HALL, HALL.start, box));
      const runs = findLegalRuns(HALL, HALL.start);
      const curved = routes.filter(
        ({ box, goal, moves }) =>
          !runs.some((run) => run.box === box && run.end === goal && run.moves === moves),
      );
      expect(curved.length).toBeGreaterThan(25);
      expect(new Set(offered.keys())).toEqual(
        new Set([...runValues(HALL), ...curved.map(({ box, goal }) => `${box}to${goal}`)]),
      );
    },
  );

  test('a page is named by its boxes, and leads back', async () => {
    const player = world.player();
    const board = await player.start('hall');
    const page = await player.choose(board, 'More pushes: H');
    expect([findMenu(page).placeholder, listLabels(findMenu(page))]).toEqual([
      'Push H…',
      expect.arrayContaining(['H down ×2', 'H to 1']),
    ]);
    expect(findMenu(await player.choose(page, 'All boxes…'))).toEqual(findMenu(board));
  });

  test('the menu opens with the moves near the player, and with those of a hint', async () => {
    const player = world.player();
    expect(listLabels(findMenu(await player.start('hall')))).not.toContain('D down');
    const walked = await player.slash('move', { moves: '10r' });
    expect(listLabels(findMenu(walked))).toContain('D down');

    const hinted = await player.hint(await player.start('far'));
    const [, box] = /Push \*\*(\w+)\*\*/.exec(hinted.text);
    expect([box, listLabels(findMenu(hinted))]).toEqual(['C', expect.arrayContaining(['C right'])]);
  });

  test('on a huge board, the goals of a box are listed when they are asked for', async () => {
    const player = world.player();
    const { board, interactions } = await chooseMove(player, await player.start('huge'), {
      image: 'BN to 70',
    });
    const route = findGoalRoutes(HUGE, HUGE.start, HUGE.start.boxes[65])[69];
    expect([moves(board), interactions]).toEqual([route.moves, 5]);
  });

  test('any list is paged whole and in order, and up to 600 entries fit the pages that one menu links', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 60, size: 'max' }),
        (counts) => {
          const entries = counts.flatMap((count, box) =>
            Array.from({ length: count }, (_, distance) => ({ box, distance })),
          );
          const pages = paginate(entries);
          expect([pages.flat(), pages.every(({ length }) => length <= 24)]).toEqual([entries, true]);
          const links = splitSpan({ first: 0, last: pages.length - 1 }, 25);
          const linked = entries.length <= 600 ? links : links.flatMap((span) => splitSpan(span, 24));
          expect([links.length <= 25, linked]).toEqual([
            true,
            pages.map((_, page) => ({ first: page, last: page })),
          ]);
        },
      ),
      SEEDED,
    );
  });
});
