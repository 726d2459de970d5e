// How many times in a row a request waits for Redis before it is answered.
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Responder } from '../../src/commands/routing/responder.ts';
import { solve } from '../../src/engine/solve.ts';
import { parseStoredLevel } from '../../src/game/levels/stored-levels.ts';
import { xsb } from '../support/boards.ts';
import { eventually } from '../support/bot/player.ts';
import { manager, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

/** Hands Redis's answers to the bot in batches, and counts the batches until it has its answer to `act`. */
async function countRoundTrips(act) {
  await world.idle();
  const { connection } = world.service;
  const spies = ['send', 'edit'].map((method) => vi.spyOn(Responder.prototype, method));
  const isAnswered = () => spies.some(({ mock }) => mock.calls.length > 0);
  const held = [];
  const send = connection.send.bind(connection);
  connection.send = (...args) => new Promise((resolve) => held.push({ reply: send(...args), resolve }));
  const release = (batch) => batch.map(({ reply, resolve }) => resolve(reply));
  const answer = act();
  let trips = 0;
  try {
    for (; ; trips++) {
      await eventually(() => expect(held.length > 0 || isAnswered()).toBe(true));
      if (isAnswered()) break;
      const batch = held.splice(0);
      await Promise.allSettled(batch.map(({ reply }) => reply));
      release(batch);
      await setImmediate();
    }
  } finally {
    delete connection.send;
    release(held);
    for (const spy of spies) spy.mockRestore();
  }
  return { trips, board: await answer };
}

async function expectTrips(most, text, act) {
  const { trips, board } = await countRoundTrips(act);
  expect(board.text).toContain(text);
  expect(trips).toBeLessThanOrEqual(most);
  expect(trips).toBeGreaterThan(1);
  return board;
}

test('a start takes 3, a press 2, a win 4 and Next 3', async () => {
  const player = world.player();
  let board = await expectTrips(3, '0 moves', () => player.start());
  board = await expectTrips(2, '1 move', () => player.press(board, 'r'));
  board = await expectTrips(2, '2 moves', () => player.press(board, 'r'));
  board = await expectTrips(4, 'Solved', () => player.press(board, 'r'));
  board = await expectTrips(3, 'campaign 2', () => player.press(board, 'Next'));
  await player.press(board, 'u');
  await expectTrips(3, 'saved for later', () => player.start('3'));
  await expectTrips(3, '1 move', () => player.start('2'));
  await expectTrips(3, '0 moves', () => player.start('1'));
  await expectTrips(3, 'is playing', () => player.friend().start());
  await expectTrips(3, 'This one is yours', () => player.friend().start('5'));
});

test("a team's win, and a press and a win against a rival, take no more", async () => {
  const player = world.player();
  const friend = player.friend();
  const almost = await player.play(await player.start('1'), 'rr');
  await expectTrips(4, 'Solved', () => friend.press(almost, 'r'));
  const won = await win(player, '1', 'rrr', 'together');
  const challenge = await friend.press(await player.replayOn(won), 'Match this');
  const moved = await friend.press(await expectTrips(2, 'Match ', () => friend.press(challenge, 'r')), 'r');
  await expectTrips(4, 'Solved', () => friend.press(moved, 'r'));
});

test("a daily's start takes 3, and its win 4", async () => {
  world.setClock('2027-03-01T12:00Z');
  await world.player().slash('daily');
  const level = parseStoredLevel(
    JSON.parse(await world.redis.hget('sokoban:{global}:dailies', '2027-03-01')),
  );
  const { solution } = solve(level, level.start);
  const player = world.player();
  await expectTrips(3, 'daily', () => player.slash('daily'));
  const almost = await player.slash('move', { moves: solution.slice(0, -1) });
  await expectTrips(4, 'Solved', () => player.press(almost, solution.at(-1).toLowerCase()));
});

test("a level of a server's own pack takes no more, once the pack is in memory", async () => {
  const player = manager(world);
  await player.settled(await player.upload('ours.xsb', xsb('######|#@ $.#|######')));
  await player.suggest('ours');
  const board = await player.press(await expectTrips(3, 'ours 1', () => player.start('ours 1')), 'r');
  await expectTrips(4, 'Solved', () => player.press(board, 'r'));
});
