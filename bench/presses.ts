// Plays published solutions through the whole bot by the push menu, and counts the interactions.

import { level, steps } from '../test/support/boards.ts';
import { playByMenu } from '../test/support/bot/menu-play.ts';
import { moves, Player } from '../test/support/bot/player.ts';
import { publishedSolutions, sharedPath } from '../test/support/shared.ts';
import { withBot } from './bot.ts';
import { figure, heading, needOutsideLevels, quantile, sum } from './report.ts';
import { sample } from './size.ts';

const MICROBAN = { title: 'Microban I', file: 'microban1.txt', prefix: 'microban01', most: 11 };
const XSOKOBAN = { title: 'XSokoban', file: 'xsokoban90.xsb', prefix: 'xsokoban', most: 60 };

async function play(discord, name, style, { board: rows, solution, moves: published }) {
  const player = new Player(discord);
  const start = await player.start(name, { board: style });
  const { board, interactions, pageTurns } = await playByMenu(player, start, level(rows), steps(solution));
  return { isWon: board.text.includes('Solved in'), interactions, pageTurns, published, moves: moves(board) };
}

needOutsideLevels();
const levelPaths = [MICROBAN, XSOKOBAN].map(({ file }) => sharedPath(`levels/collections/${file}`));

await withBot({ levelPaths }, async (discord) => {
  for (const [{ title, file, prefix, most }, style] of [
    [MICROBAN, 'image'],
    [MICROBAN, 'emoji'],
    [XSOKOBAN, 'image'],
  ]) {
    const solutions = sample(publishedSolutions().filter(({ name }) => name.startsWith(prefix)));
    const games = [];
    for (const [index, solution] of solutions.entries())
      games.push(await play(discord, `${file.split('.')[0]} ${index + 1}`, style, solution));
    const all = (key) => games.map((game) => game[key]);
    const median = quantile(all('interactions'), 0.5);
    const won = games.filter(({ isWon }) => isWon).length;
    const longer = games.filter((game) => game.moves > game.published).length;

    heading(`${title} by the push menu, board:${style}`);
    figure('Levels won', `${won} of ${games.length}`, { target: 'all', isMet: won === games.length });
    figure('Interactions, median level', median, {
      target: `at most ${most}`,
      isMet: median <= most,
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
