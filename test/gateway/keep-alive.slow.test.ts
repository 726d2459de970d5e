import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test("a player who thinks for longer than undici's 4 s costs no new connection", async () => {
  const player = world.player();
  const board = await player.press(await player.start('2'), 'u');
  const { connections } = world.discord;
  await sleep(6000);
  expect([moves(await player.press(board, 'd')), world.discord.connections]).toEqual([2, connections]);
});
