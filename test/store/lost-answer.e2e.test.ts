import { expect, onTestFinished, test } from 'vitest';
import { single } from '../support/bot/deployments.ts';
import { eventually, isPrivate, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { startRelay } from '../support/redis/relay.ts';

const world = useWorld({ deploy: single });

test("when a move's answer is lost, the player is told so, and the next press shows the truth and moves nothing", async () => {
  const relay = await startRelay(world.redis.options.path);
  onTestFinished(relay.close);
  await world.restart([], { redisUrl: relay.url });
  const player = world.player();
  const board = await player.play(await player.start('classics 2'), 'l');

  relay.cutAfter('append');
  const notice = await player.press(board, 'u');
  expect([isPrivate(notice), notice.text]).toEqual([
    true,
    expect.stringContaining('see whether that counted'),
  ]);
  await eventually(() => expect(world.warnings.join()).toContain('Connected to'));
  expect([moves(player.see(board)), moves(await player.press(board, 'u'))]).toEqual([1, 2]);
  await world.stop();
  world.warnings.length = 0;
});
