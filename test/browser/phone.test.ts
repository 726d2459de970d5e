// The real game at a phone's width: how tall its messages are, and whether the pad ever moves.
import { expect, test } from 'vitest';
import { createDeadEndFinder } from '../../src/engine/dead-end.ts';
import { DIRECTIONS } from '../../src/engine/grid.ts';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { solve } from '../../src/engine/solve.ts';
import { readLevel } from '../../src/engine/validate.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { xsb } from '../support/boards.ts';
import {
  button,
  choose,
  expectText,
  findCutLabels,
  lastMessage,
  PHONE,
  send,
  usePlayground,
} from '../support/browser.ts';

const MAX_HEIGHT = 520;
/** A review lists its stretches, and is always private, which adds a line. */
const MAX_REVIEW_HEIGHT = 560;
const ARROWS = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️' };
const playground = usePlayground();

const { levels, solutions } = loadCatalogue([], console.error);
/** Of two equally tall levels, the narrower makes the taller picture. */
const TALLEST = [...new Set(levels.flatMap(({ chapter }) => chapter ?? []))].map(
  (chapter) =>
    levels
      .filter((level) => level.chapter === chapter)
      .sort(
        (one, other) => other.rows.length - one.rows.length || one.rows[0].length - other.rows[0].length,
      )[0],
);

/** The shortest line of steps that the board calls a dead end. */
function lineToDeadEnd(level) {
  const findDeadEnd = createDeadEndFinder(level);
  const found = new Map([['start', ['', initialPlay(level)]]]);
  for (const [line, from] of found.values()) {
    for (const step of DIRECTIONS) {
      const { play } = walk(level, from, [step]);
      if (findDeadEnd(play)) return line + step;
      const key = [play.player, play.boxes].join();
      if (!found.has(key)) found.set(key, [line + step, play]);
    }
  }
  throw new Error('The level has no dead end');
}

const padOf = (page) =>
  Promise.all(
    [...Object.values(ARROWS), '↩️', '↪️'].map((name) => button(lastMessage(page), name).boundingBox()),
  );

/** Waits for `shown`, and checks the whole message, from the line above its author to its last. */
async function expectFit(page, shown, most = MAX_HEIGHT) {
  await expectText(lastMessage(page)).toMatch(shown);
  const { height } = await lastMessage(page).boundingBox();
  expect(height, await lastMessage(page).innerText()).toBeLessThanOrEqual(most);
  expect(await findCutLabels(page)).toEqual([]);
}

async function playThrough(page, level, solution) {
  await expectFit(page, /\n0 moves/);
  const pad = await padOf(page);
  const press = async (name, shown) => {
    await button(lastMessage(page), name).click();
    await expectFit(page, shown);
    expect(await padOf(page)).toEqual(pad);
  };

  for (const [at, step] of [...lineToDeadEnd(level)].entries()) await press(ARROWS[step], `\n${at + 1} move`);
  await expectFit(page, 'Dead end');
  await press('💡', 'Go back is free');
  await press('💡', 'Go back to');
  await press('Go back', /^(?!.*Dead end)/s);
  await send(page, '/sokoban restart');
  await expectFit(page, /restart.*\n0 moves/s);
  await press('💡', /at most for a week|Push \w+ (left|up|right|down)/);
  if (/at most for a week/.test(await lastMessage(page).innerText()))
    await press('💡', /Push \w+ (left|up|right|down)/);

  await send(page, `/sokoban move moves:${solution}`);
  await expectFit(page, 'Solved in');
  // A tap too many, where any button of the pad was, hits no button but Review, which changes nothing.
  const hits = await page.evaluate(
    (boxes) =>
      boxes.flatMap(({ x, y, width, height }) =>
        [1, height - 1].flatMap(
          (down) => document.elementFromPoint(x + width / 2, y + down).closest('button')?.textContent ?? [],
        ),
      ),
    pad,
  );
  expect(hits.filter((label) => label !== 'Review')).toEqual([]);
}

test('every chapter is measured', () => {
  expect(TALLEST.length).toBeGreaterThan(5);
});

test.each(TALLEST.flatMap((record) => ['image', 'emoji'].map((look) => ({ ...record, look }))))(
  '$pack $number, the tallest level of $chapter, as $look',
  async (record) => {
    const page = await playground(PHONE);
    await send(page, `/sokoban start level:${record.pack} ${record.number} board:${record.look}`);
    await playThrough(page, readLevel(record.rows).value, solutions.get(record).solution);
  },
);

test('a daily, whose board is private and has a line more', async () => {
  const page = await playground(PHONE);
  await send(page, '/sokoban daily');
  await button(page, '💡').waitFor({ timeout: 50_000 });
  await send(page, '/sokoban export');
  const level = readLevel((await lastMessage(page).locator('pre').innerText()).trimEnd().split('\n')).value;
  await button(lastMessage(page), 'Dismiss message').click();
  await playThrough(page, level, solve(level, level.start).solution);
}, 120_000);

test('a review with three stretches and more, whose step buttons never move', async () => {
  const page = await playground(PHONE);
  await send(page, '/sokoban start level:90');
  await expectFit(page, /\n0 moves/);
  const lurd =
    'DldRRURRdddrruuuLulDDLLrrurrdddlllUUrDldRRRurDllluullulldRRRddrrruuullDDuuLLrrrrdddlLuulllluRRRddrdrruuululDDD';
  await send(page, `/sokoban move moves:${lurd}`);
  await expectFit(page, 'Solved in');
  await button(lastMessage(page), 'Review').click();
  await expectFit(page, '7 more moves elsewhere', MAX_REVIEW_HEIGHT);
  const place = () => button(lastMessage(page), '▶️').boundingBox();
  const first = await place();
  for (const [name, shown] of [
    ['▶️', /Push \d+ of/],
    ['💡', 'saves 26 moves'],
    ['▶️', 'along the better way'],
  ]) {
    await button(lastMessage(page), name).click();
    await expectFit(page, shown, MAX_REVIEW_HEIGHT);
    expect(await place()).toEqual(first);
  }
  await button(lastMessage(page), 'Play from here').click();
  await expectFit(page, /Private board\n61 moves/);
});

test('the editor at 7×7, with each kind of verdict', async () => {
  const page = await playground(PHONE);
  await send(page, '/sokoban create');
  await button(page, 'Text').click();
  await page.getByRole('textbox').fill(xsb('#######|#     #|#     #|#@    #|#     #|#     #|#######'));
  await button(page, 'Submit').click();
  await expectFit(page, /7×7.*Add a box/s);
  const pad = await padOf(page);
  const expectStill = async (shown) => {
    await expectFit(page, shown);
    expect(await padOf(page)).toEqual(pad);
  };

  for (const [step, column, tile, verdict] of [
    ['r', 3, 'Box', 'Add a reachable goal'],
    ['r', 4, 'Goal', 'Solvable in 1 move'],
  ]) {
    await button(page, ARROWS[step]).click();
    await expectStill(`column ${column}`);
    await choose(page, 'Tile', new RegExp(`${tile}$`));
    await expectStill(verdict);
  }
});
