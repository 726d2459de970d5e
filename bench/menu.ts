// What it costs to list the push menu: beside a whole press, and on the largest boards.

import { createBoardContext } from '../src/commands/play/board-context.ts';
import { pushMenu } from '../src/commands/push-menu/menu.ts';
import { findLegalRuns } from '../src/engine/paths.ts';
import { findAllGoalRoutes, findGoalRoutes } from '../src/engine/solver/reach/goal-routes.ts';
import { hallLevel, level, positionsAlong, roomsLevel, steps } from '../test/support/boards.ts';
import { channel, Player } from '../test/support/bot/player.ts';
import { publishedSolutions } from '../test/support/shared.ts';
import { withFolder } from './bot.ts';
import { readCpuMs, startBot } from './load/bot-process.ts';
import { duration, figure, heading, machine, needOutsideLevels, percent, quantile, timed } from './report.ts';
import { sample, size } from './size.ts';

const ROUNDS = size(10, 1);

/** All that a press does for the menu: the runs, the routes and the options. */
function listMenu(played, play) {
  const legalPushes = findLegalRuns(played, play);
  const view = {
    id: 'game',
    revision: 1,
    level: played,
    play,
    legalPushes,
    goalRoutes: findAllGoalRoutes(played, play, legalPushes),
  };
  return pushMenu(createBoardContext(view, 'image', new Map()), { view });
}

/** The median of several rounds, after as many to warm up. */
const medianOf = (values) => quantile(values.slice(ROUNDS), 0.5);
const repeat = (work) => medianOf(Array.from({ length: 2 * ROUNDS }, () => timed(work).ms));

/** A corridor that winds through the whole board, so that each walk round its box is long. */
function windingLevel() {
  const rows = Array.from({ length: 99 }, (_, y) =>
    y % 2 === 0 ? '-'.repeat(100) : y % 4 === 1 ? `-${'#'.repeat(97)}--` : `-#-${'#'.repeat(97)}`,
  );
  return level(rows.with(0, `@$${'-'.repeat(97)}.`).join('|'));
}

needOutsideLevels();
machine();
const { board, solution } = publishedSolutions().find(({ name }) => name === 'xsokoban0001');
const [played, line] = [level(board), sample(steps(solution).slice(0, -1), 5)];

heading(`XSokoban 1, ${played.width}×${played.height}, along its solution`);
const positions = positionsAlong(played, line);
const listing = repeat(() => positions.map((position) => listMenu(played, position))) / positions.length;
await withFolder(async (folder, cleanup) => {
  const where = channel();
  const { discord, bot } = await startBot([where.guild], folder, cleanup, 'collections/xsokoban90.xsb');
  const player = new Player(discord, undefined, where);
  const rounds = [];
  await player.start('xsokoban90 1');
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const [start, before] = [await player.slash('restart'), readCpuMs(bot.pid)];
    await player.play(start, line.join(''));
    rounds.push((readCpuMs(bot.pid) - before) / line.length);
  }
  const press = medianOf(rounds);
  figure("A press, in the bot's CPU time", duration(press));
  figure('Listing the menu', `${duration(listing)}, ${percent(listing / press)}`, {
    target: 'under 10%',
    isMet: listing < press / 10,
  });
});

heading('Boards of 100×100');
for (const [name, large] of [
  ['An open hall', hallLevel(100, 2)],
  ['Joined rooms', roomsLevel(100)],
  ['A winding corridor', windingLevel()],
]) {
  const boxes = sample(large.start.boxes.slice(0, 20));
  const slowest = Math.max(...boxes.map((box) => repeat(() => findGoalRoutes(large, large.start, box))));
  figure(
    `${name}, boxes: ${large.start.boxes.length}`,
    duration(repeat(() => listMenu(large, large.start))),
    {
      beside: `one box's goals, at most ${duration(slowest)}`,
    },
  );
}
