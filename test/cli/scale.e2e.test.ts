// Shards and Redis Cluster as the settings choose them. `npm run test:cluster` plays every feature on both.
import { expect, test } from 'vitest';
import { Player, person } from '../support/bot/player.ts';
import { win } from '../support/bot/results.ts';
import { serverOn, standIn, started } from '../support/cli/cli-bot.ts';

test('with no settings, one process runs as many shards as Discord advises', async () => {
  const { discord, settings, faults } = await standIn();
  discord.gateway.advisedShards = 2;
  const bot = await started({ ...settings, SHARD_COUNT: '' }, ['run', '--json']);
  expect(bot.out).toContain('"shards":"0,1"');
  for (const shard of [0, 1])
    expect((await win(new Player(discord, person(), serverOn(shard)), '1', 'rrr')).text).toContain('Solved');
  expect(faults).toEqual([]);
});
