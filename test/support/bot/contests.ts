// Plays races and events as people would.
import { expect } from 'vitest';
import { solve } from '../../../src/engine/solve.ts';
import { parseStoredLevel } from '../../../src/game/levels/stored-levels.ts';
import { eventually, findButton, isPrivate } from './player.ts';

export const DAY = 24 * 60 * 60_000;

/** Waits until a message that the bot edits by itself matches, and returns it. */
export const shows = (player, message, pattern) =>
  eventually(() => {
    expect(player.see(message).text).toMatch(pattern);
    return player.see(message);
  });

/** The messages that the bot has posted without an interaction. */
export const postsIn = (player) => player.visitor.messages().filter(({ cause }) => !cause.id);

/** Presses a button of a race's public message, and returns the private answer, if there is one. */
export async function pressSilently(player, message, label) {
  const interaction = player.tap(message, label);
  await interaction.acknowledged;
  await player.discord.handled(interaction);
  return player.discord.messages.find(interaction.followups[0] ?? '');
}

export const raceBoards = (player) =>
  player.visitor.messages().filter((message) => isPrivate(message) && message.text.startsWith('**Race**'));

/** No racer can export the level, so this reads it from Redis. */
export async function solveRace(redis, { channel }, message) {
  const id = findButton(message, 'My board').custom_id.split(':')[2];
  const level = parseStoredLevel(
    JSON.parse(await redis.hget(`sokoban:{s:${channel.guild ?? channel.id}}:race:${id}`, 'level')),
  );
  return solve(level, level.start).solution;
}

/** The first racer opens it and starts it. Returns the public message, each racer's board, and a solution. */
export async function startRace(redis, racers) {
  const [host, ...others] = racers;
  const before = racers.map((racer) => raceBoards(racer).length);
  const lobby = await host.slash('race', { difficulty: 'easy' });
  for (const racer of others) await pressSilently(racer, lobby, 'Join');
  await pressSilently(host, lobby, 'Start');
  const boards = await eventually(() => racers.map((racer, at) => racer.see(raceBoards(racer)[before[at]])));
  const message = await shows(host, lobby, /Ends/);
  return { message, boards, solution: await solveRace(redis, host, message) };
}

/** Starts an event, and returns its announcement. */
export async function startEvent(manager, options = {}) {
  const answer = await manager.settled(
    await manager.admin('event-start', { pack: 'campaign', days: '3', ...options }),
  );
  expect(answer.text).toContain('The event has started');
  return postsIn(manager).at(-1);
}

/** Ends the event early, and returns its podium. */
export async function endEvent(manager) {
  await manager.settled(
    await manager.press(await manager.admin('event-end'), 'End event'),
    /End the event now/,
  );
  return postsIn(manager).at(-1);
}
