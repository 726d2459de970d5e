import { expect, test } from 'vitest';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test("a day's puzzle is made before that day begins anywhere, and cannot be opened early", async () => {
  world.setClock('2027-03-01T07:00Z');
  await world.restart(undefined, { skipsDailies: false });
  await world.catchUp();
  const days = await world.redis.hkeys('sokoban:{global}:dailies');
  expect(days.sort()).toEqual(['2027-02-28', '2027-03-01', '2027-03-02']);
  expect((await world.player().slash('daily', { date: '2027-03-02' })).components.length).toBeLessThan(2);
});
