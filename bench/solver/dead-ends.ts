import { createDeadEndFinder } from '../../src/engine/dead-end.ts';
import { DIRECTIONS } from '../../src/engine/grid.ts';
import { blockLevel, level, positionsAlong, seededRandom, steps } from '../../test/support/boards.ts';
import { Player } from '../../test/support/bot/player.ts';
import { winnability } from '../../test/support/exhaustive.ts';
import { publishedSolutions, sharedLevels, sharedPath } from '../../test/support/shared.ts';
import { timePresses, withBot } from '../bot.ts';
import { duration, figure, heading, percent, quantile, sum, timed } from '../report.ts';
import { sample } from '../size.ts';

/** A level with more is too large to search whole, and is left out. */
const MAX_POSITIONS = 150_000;
const GAMES = 50;
const STEPS = 150;
const PRESSES_PER_LEVEL = 30;

function alongSolutions(solutions) {
  const notices = sample(solutions).flatMap(({ board, solution }) => {
    const played = level(board);
    return positionsAlong(played, steps(solution)).map(createDeadEndFinder(played));
  });
  const wrong = notices.filter(Boolean).length;
  figure('Notices along the solutions of solved.tsv', `${wrong} in ${notices.length}`, {
    target: 0,
    isMet: wrong === 0,
  });
}

function inRandomPlay() {
  const random = seededRandom(1);
  const tally = { levels: 0, notices: 0, wrong: 0, lost: 0, losses: 0, atOnce: 0 };
  for (const played of sample(sharedLevels('collections/microban1.txt'))) {
    const isWinnable = winnability(played, MAX_POSITIONS);
    if (!isWinnable) continue;
    tally.levels++;
    const deadEndAt = createDeadEndFinder(played);
    for (let game = 0; game < GAMES; game++) {
      let wasLost = false;
      const directions = Array.from({ length: STEPS }, () => DIRECTIONS[random(4)]);
      for (const position of positionsAlong(played, directions)) {
        const [isLost, isNoticed] = [!isWinnable(position), deadEndAt(position) !== undefined];
        tally.notices += isNoticed;
        tally.wrong += isNoticed && !isLost;
        tally.lost += isLost;
        tally.losses += isLost && !wasLost;
        tally.atOnce += isLost && !wasLost && isNoticed;
        wasLost = isLost;
      }
    }
  }
  const { levels, notices, wrong, lost, losses, atOnce } = tally;
  figure('Unconfirmed notices in random play', `${wrong} of ${notices}`, {
    target: 0,
    isMet: wrong === 0,
    beside: `${levels} Microban levels, searched whole`,
  });
  figure('Lost positions that get a notice', percent((notices - wrong) / lost), { beside: `of ${lost}` });
  figure('Losing pushes that get one at once', percent(atOnce / losses), { beside: `of ${losses}` });
}

/** As in a press, the check is set up anew for each position. */
function checkTimes(played, lurd) {
  return positionsAlong(played, steps(lurd)).map(
    (position) => timed(() => createDeadEndFinder(played)(position)).ms,
  );
}

async function shareOfPress(solutions) {
  await withBot({ levelPaths: [sharedPath('levels/collections')] }, async (discord) => {
    for (const [name, pack, prefix, style] of [
      ['Microban I, emoji', 'microban1', 'microban01', 'emoji'],
      ['XSokoban, image', 'xsokoban90', 'xsokoban', 'image'],
    ]) {
      const [presses, checks] = [[], []];
      for (const [index, { board, solution }] of sample(
        solutions.filter((each) => each.name.startsWith(prefix)),
      ).entries()) {
        const lurd = steps(solution).slice(0, PRESSES_PER_LEVEL).join('');
        const player = new Player(discord);
        presses.push(
          ...(await timePresses(player, await player.start(`${pack} ${index + 1}`, { board: style }), lurd)),
        );
        checks.push(...checkTimes(level(board), lurd));
      }
      const [press, check] = [presses, checks].map((times) => sum(times) / times.length);
      figure(`Check as a share of a press: ${name}`, percent(check / press), {
        target: 'under 10%',
        isMet: check < press / 10,
        beside: `${duration(check)} of ${duration(press)}`,
      });
    }
  });
}

function onLargeBlocks() {
  for (const side of sample([24, 48, 96], 1)) {
    const block = blockLevel(side);
    const ms = quantile(checkTimes(block, 'ud'.repeat(50)), 0.5);
    figure(`Check of a block of ${side}×${side} boxes`, duration(ms), {
      beside: `${Math.round((ms * 1e6) / block.tiles.length)} ns a square`,
    });
  }
}

export async function benchDeadEnds() {
  heading('Dead-end notices');
  const solutions = publishedSolutions();
  alongSolutions(solutions);
  inRandomPlay();
  await shareOfPress(solutions);
  onLargeBlocks();
}
