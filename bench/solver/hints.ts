import { DIRECTIONS } from '../../src/engine/grid.ts';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { isWon } from '../../src/engine/rules.ts';
import { solve } from '../../src/engine/solve.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { seededRandom, steps } from '../../test/support/boards.ts';
import { isSearching, Player } from '../../test/support/bot/player.ts';
import { sharedLevels, sharedPath } from '../../test/support/shared.ts';
import { timePresses, withBot } from '../bot.ts';
import { duration, figure, heading, percent, quantile } from '../report.ts';
import { sample, size } from '../size.ts';

const POSITIONS = size(500, 2);
const THREADS = 2;
/** Levels that the solver cannot solve within a hint's time. */
const HARD_SASQUATCH = [29, 30, 33, 35];

const spread = (times) =>
  `median ${duration(quantile(times, 0.5))}, 95% ${duration(quantile(times, 0.95))}, slowest ${duration(quantile(times, 1))}`;

/** A random part of a solution, and then up to 20 random steps, which may lose the game. */
function strayLine(level, random) {
  const { solution } = solve(level, level.start);
  const stray = Array.from({ length: random(21) }, () => DIRECTIONS[random(4)]);
  const { lurd } = walk(level, initialPlay(level), steps(solution.slice(0, random(solution.length - 1))));
  return stray.reduce((line, step) => {
    const longer = walk(level, initialPlay(level), steps(line + step));
    return isWon(level, longer.play) ? line : longer.lurd;
  }, lurd);
}

/** Each level is asked about once and has no par, so nothing comes from the cache. */
async function fromRandomPositions(discord) {
  const random = seededRandom(1);
  const hints = [];
  for (const [index, level] of sharedLevels('collections/boxoban-hard.txt').slice(0, POSITIONS).entries()) {
    const player = new Player(discord);
    const board = await player.play(
      await player.start(`boxoban-hard ${index + 1}`),
      strayLine(level, random),
    );
    const priced = await player.pressHint(board);
    const began = performance.now();
    const { text } = await player.pressHint(priced);
    hints.push({
      ms: performance.now() - began,
      isPush: /💡 Push/.test(text),
      isRewind: /💡 Dead end.*Go back to/s.test(text),
    });
  }
  const quick =
    hints.filter(({ ms, isPush, isRewind }) => ms <= 300 && (isPush || isRewind)).length / POSITIONS;
  figure('Boxoban hard, answered within 300 ms', percent(quick), {
    target: '95%',
    isMet: quick >= 0.95,
    beside: spread(hints.map(({ ms }) => ms)),
  });
  const [pushes, rewinds] = ['isPush', 'isRewind'].map((kind) => hints.filter((hint) => hint[kind]).length);
  figure('  pushes, and ways back from a loss', `${pushes}, ${rewinds}`, {
    beside: `of ${POSITIONS} positions`,
  });
}

async function byHintsAlone(discord) {
  const levels = sample(loadCatalogue([], console.error).levels);
  let won = 0;
  for (const { pack, number, par } of levels) {
    const player = new Player(discord);
    let board = await player.start(`${pack} ${number}`);
    for (let pushes = 0; pushes < par.moves && !board.text.includes('Solved'); pushes++)
      board = await player.followHint(board);
    won += board.text.includes('Solved');
  }
  figure('Built-in levels won by hints alone', `${won} of ${levels.length}`, {
    target: 'all',
    isMet: won === levels.length,
  });
}

async function withBusyPool(discord) {
  const player = new Player(discord);
  const pace = async () => timePresses(player, await player.start('campaign 2'), 'ud'.repeat(size(100, 2)));
  figure('A press with the pool idle', spread(await pace()));

  const askers = await Promise.all(
    HARD_SASQUATCH.map(async (number) => {
      const asker = new Player(discord);
      const priced = await asker.pressHint(await asker.start(`sasquatch1 ${number}`));
      return { asker, board: await asker.press(priced, 'Hint') };
    }),
  );
  const times = await pace();
  const waiting = askers.filter(({ asker, board }) => isSearching(asker.see(board))).length;
  figure('A press with the pool busy', spread(times), {
    target: '95% within 100 ms',
    isMet: waiting > THREADS && quantile(times, 0.95) <= 100,
    beside: `${waiting} hints were still unanswered`,
  });
}

export async function benchHints() {
  heading('Hints, from the press to the answer, through the stand-in');
  await withBot(
    { levelPaths: [sharedPath('levels/collections')], solverThreads: THREADS },
    async (discord) => {
      await fromRandomPositions(discord);
      await byHintsAlone(discord);
      await withBusyPool(discord);
    },
  );
}
