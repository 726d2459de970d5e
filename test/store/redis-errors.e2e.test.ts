// Errors of Redis that are no outage, and what they must not hold up.
import { expect, test } from 'vitest';
import { Metrics } from '../../src/cli/server/monitoring/metrics.ts';
import { eventually, isPrivate } from '../support/bot/player.ts';
import { forget, manager, ranks, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';

const metrics = new Metrics();
const world = useWorld({ settings: { metrics } });

const progressKey = (player) => `sokoban:{u:${player.id}}:progress`;

/** A win that is stored, but cannot reach the player's progress. */
async function undeliverableWin() {
  const player = world.player();
  await player.start('1');
  await world.redis.set(progressKey(player), 'not a hash');
  const won = await player.slash('move', { moves: 'rrr' });
  await world.idle();
  return { player, won };
}

test('an error in a script is told and counted as an error, not as an outage', async () => {
  const player = world.player();
  await world.redis.hset(`sokoban:{s:${player.channel.guild}}:solved-counts`, player.id, 'not a number');
  const answer = await win(player, '1', 'rrr');
  expect([isPrivate(answer), answer.text]).toEqual([
    true,
    expect.stringMatching(/^Something went wrong on my side/),
  ]);
  expect(world.warnings.splice(0)).toEqual([expect.stringMatching(/not an integer.*user_script/)]);
  expect((await metrics.text()).match(/^sokoban_faults_total.*/gm)).toEqual([
    'sokoban_faults_total{source="redis",code="error"} 1',
  ]);
});

test('a failure after a win is logged, and the win is shown', async () => {
  const { player, won } = await undeliverableWin();
  expect([won.text, world.warnings.splice(0)]).toEqual([
    expect.stringContaining('Solved in 3 moves'),
    [expect.stringContaining('WRONGTYPE')],
  ]);
  await world.redis.del(progressKey(player));
  await world.catchUp();
});

test('an outbox entry that fails holds up neither the others nor the start, and is not given up', async () => {
  const [first, second] = [(await undeliverableWin()).player, (await undeliverableWin()).player];
  await world.redis.del(progressKey(second));
  world.skew += 5 * 60_000;
  await world.restart();
  await world.catchUp();
  expect(await world.redis.hlen(progressKey(second))).toBe(1);
  expect(world.warnings.splice(0)).toContainEqual(expect.stringContaining('WRONGTYPE'));

  await world.redis.del(progressKey(first));
  await world.catchUp();
  expect(await world.redis.hlen(progressKey(first))).toBe(1);
  await eventually(async () => expect(await world.redis.exists('sokoban:{global}:pending-wins')).toBe(0));
});

test("a friend's undeliverable award does not keep a player from being erased", async () => {
  const { player: friend } = await undeliverableWin();
  const player = friend.friend();
  await player.start('2', { mode: 'private' });
  await forget(player);
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
  await world.redis.del(progressKey(friend));
  await world.catchUp();
  world.warnings.splice(0);
});

test('a reset that cannot record its time removes no score', async () => {
  const player = manager(world);
  await win(player, '1', 'rrr');
  await world.redis.set(`sokoban:{s:${player.channel.guild}}:cleared`, 'not a hash');
  await player.press(await player.admin('reset-leaderboard'), 'Reset leaderboard');
  await world.idle();
  world.warnings.splice(0);
  expect([await ranks(player), player.visitor.messages().map(({ text }) => text)]).toEqual([
    [[1, player.id, expect.stringContaining('★ 3')]],
    expect.arrayContaining([expect.stringContaining('Something went wrong')]),
  ]);
});
