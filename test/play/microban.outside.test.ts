import { expect, test } from 'vitest';
import { steps } from '../support/boards.ts';
import { channel, readGrid } from '../support/bot/player.ts';
import { ranks } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { publishedSolutions, sharedPath } from '../support/shared.ts';

const CHANNELS = 6;
// One player wins them all, faster than any person could.
const world = useWorld({ levelPaths: [sharedPath('levels/collections')], settings: { userRate: 0 } });

test('all 155 Microban levels are won by arrow presses, on both boards by turns', {
  timeout: 900_000,
}, async () => {
  expect(world.loadWarnings).toEqual([]);
  const solutions = publishedSolutions().filter(({ name }) => name.startsWith('microban01'));
  const waiting = solutions.entries();
  const solver = world.player();
  world.exchanges.length = 0;
  const won = { image: 0, emoji: 0, tooLarge: 0 };

  async function playInOwnChannel() {
    const player = solver.in(channel({ guild: solver.channel.guild }));
    for (const [index, { solution, moves }] of waiting) {
      const look = index % 2 === 0 ? 'image' : 'emoji';
      const first = await player.start(`microban1 ${index + 1}`, { board: look });
      const board = await player.play(first, steps(solution).join(''));
      expect(board.text).toContain(`Solved in ${moves} move`);

      const shown = first.text.includes('too large for emoji') ? 'tooLarge' : look;
      expect([board.attachments.length, readGrid(board) !== '']).toEqual(
        shown === 'emoji' ? [0, true] : [1, false],
      );
      won[shown]++;
      await player.replayOn(board);
    }
  }
  await Promise.all(Array.from({ length: CHANNELS }, playInOwnChannel));

  const moves = solutions.reduce((sum, solution) => sum + solution.moves, 0);
  expect([won.image, won.emoji + won.tooLarge]).toEqual([78, 77]);
  expect(won.tooLarge).toBeLessThanOrEqual(155 - 141);
  // Each press and each start took one request, and each replay one more.
  const replays = world.exchanges.filter(({ method }) => method === 'PATCH');
  expect(world.exchanges).toHaveLength(moves + 155 + replays.length);
  expect(replays).toHaveLength(155);
  expect(await ranks(solver)).toEqual([[1, solver.id, `★ 155 · ${moves.toLocaleString('en')} moves`]]);
});
