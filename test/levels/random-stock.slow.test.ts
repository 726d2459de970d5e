import { expect, test } from 'vitest';
import { eventually } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const nameOn = (board) => /^\*\*random (\w+) (\d+)\*\*/.exec(board.text).slice(1);
const stock = (difficulty) => world.redis.lrange(`sokoban:{global}:stock:${difficulty}`, 0, -1);

test('levels come from a stock that is refilled in the background', async () => {
  await world.restart(undefined, { randomStock: 1 });
  const [ready] = await eventually(async () => {
    expect(await stock('hard')).toHaveLength(1);
    return stock('hard');
  });
  const board = await world.player().slash('random', { difficulty: 'hard' });
  expect(nameOn(board)).toEqual(['hard', String(JSON.parse(ready).number)]);
  await eventually(async () => expect(await stock('hard')).toEqual([expect.not.stringContaining(ready)]));
});
