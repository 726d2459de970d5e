import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { eventually } from '../support/bot/player.ts';
import { forget, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test("the private Redis's files lose a forgotten player's id within the hour", async () => {
  const player = world.player();
  await win(player, '1', 'rrr');
  const { 1: folder } = await world.redis.config('GET', 'dir');
  const holders = () => spawnSync('grep', ['-rl', player.id, folder], { encoding: 'utf8' }).stdout;
  await forget(player);
  expect(holders()).not.toBe('');
  world.skew += 60 * 60_000;
  await world.catchUp();
  await eventually(() => expect(holders()).toBe(''));
});
