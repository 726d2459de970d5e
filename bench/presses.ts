// Plays the published Microban I solutions through the whole bot by the push menu, and counts the interactions.

import { level, steps } from '../test/support/boards.ts';
import { chooseRun, splitIntoRuns } from '../test/support/bot/menu-play.ts';
import { moves, Player } from '../test/support/bot/player.ts';
import { publishedSolutions, sharedPath } from '../test/support/shared.ts';
import { withBot } from './bot.ts';
import { figure, heading, needOutsideLevels, quantile, sum } from './report.ts';
import { sample } from './size.ts';

const MOST_INTERACTIONS = 18;

async function play(discord, style, { board: rows, solution, moves: published }, index) {
  const player = new Player(discord);
  let board = await player.start(`microban1 ${index + 1}`, { board: style });
  const runs = splitIntoRuns(level(rows), steps(solution));
  let interactions = 0;
  for (const run of runs) {
    const chosen = await chooseRun(player, board, run);
    board = chosen.board;
    interactions += chosen.interactions;
  }
  const isWon = board.text.includes('Solved in');
  return { isWon, interactions, pageTurns: interactions - runs.length, published, moves: moves(board) };
}

needOutsideLevels();
const solutions = sample(publishedSolutions().filter(({ name }) => name.startsWith('microban01')));

await withBot({ levelPaths: [sharedPath('levels/collections/microban1.txt')] }, async (discord) => {
  for (const style of ['image', 'emoji']) {
    const games = [];
    for (const [index, solution] of solutions.entries())
      games.push(await play(discord, style, solution, index));
    const all = (key) => games.map((game) => game[key]);
    const median = quantile(all('interactions'), 0.5);
    const won = games.filter(({ isWon }) => isWon).length;
    const longer = games.filter((game) => game.moves > game.published).length;

    heading(`Microban I by the push menu, board:${style}`);
    figure('Levels won', `${won} of ${games.length}`, { target: 'all', isMet: won === games.length });
    figure('Interactions, median level', median, {
      target: `at most ${MOST_INTERACTIONS}`,
      isMet: median <= MOST_INTERACTIONS,
      beside: `by arrows ${quantile(all('published'), 0.5)}`,
    });
    figure('Interactions, 90th percentile', quantile(all('interactions'), 0.9), {
      beside: `by arrows ${quantile(all('published'), 0.9)}`,
    });
    figure('Interactions, all levels', sum(all('interactions')), {
      beside: `by arrows ${sum(all('published'))}; ${sum(all('pageTurns'))} of them turned a page`,
    });
    figure('Levels with more moves than the solution', longer, {
      target: 0,
      isMet: longer === 0,
      beside: `${sum(all('moves'))} moves in all`,
    });
  }
});
