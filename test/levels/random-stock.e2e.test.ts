import { expect, test } from 'vitest';
import { eventually } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const nameOn = (board) => /^\*\*random (\w+) (\d+)\*\*/.exec(board.text).slice(1);
const stock = (difficulty) => world.redis.lrange(`sokoban:{global}:stock:${difficulty}`, 0, -1);

test('levels come from a stock that is refilled in the background', async () => {
  // The harder levels can take long on a busy machine, so their stock is made to look full.
  for (const difficulty of ['medium', 'hard', 'expert'])
    await world.redis.rpush(`sokoban:{global}:stock:${difficulty}`, '{}');
  await world.restart(undefined, { randomStock: 1 });
  const [ready] = await eventually(async () => {
    expect(await stock('easy')).toHaveLength(1);
    return stock('easy');
  });
  const board = await world.player().slash('random', { difficulty: 'easy' });
  expect(nameOn(board)).toEqual(['easy', String(JSON.parse(ready).number)]);
  await eventually(async () => expect(await stock('easy')).toEqual([expect.not.stringContaining(ready)]));
});
