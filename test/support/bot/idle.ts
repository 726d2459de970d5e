import { setImmediate } from 'node:timers/promises';
import { eventually } from './player.ts';

/** Resolves once a bot has no interaction in flight, no job for its threads and nothing more to ask of Redis. */
export async function untilIdle(service) {
  await eventually(async () => {
    await service.handled();
    const before = await service.status();
    // Redis answers in order, so the bot has had all its answers by the time that these come.
    await Promise.all(service.connection.masters().map((node) => node.ping()));
    await setImmediate();
    const after = await service.status();
    const hasJobs = [before, after].some(({ jobs }) => jobs.running + jobs.waiting > 0);
    if (hasJobs || after.redisCommands !== before.redisCommands) throw new Error('The bot is still busy');
  });
}
