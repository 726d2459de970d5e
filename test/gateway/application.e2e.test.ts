import { afterEach, expect, test } from 'vitest';
import { APPLICATION } from '../../src/playground/stand-in/world.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();
const OWNER = 'sokoban:{global}:application';

afterEach(() => {
  Object.assign(world.discord.application, { endpointUrl: undefined, hasActivities: false });
});

/** Restarts the bot, and returns how many times it registered its commands. */
async function countRegistrations() {
  world.exchanges.length = 0;
  await world.restart();
  return world.exchanges.filter(({ method }) => method === 'PUT').length;
}

/** The error of a start that fails, which must have used none of the daily logins. */
async function failedStart(settings) {
  const { logins } = world.discord.gateway;
  const error = await world.restart(undefined, settings).then(undefined, ({ message }) => message);
  expect(world.discord.gateway.logins).toBe(logins);
  return error;
}

function changeRegistered(change) {
  const { application } = world.discord;
  const [first, ...rest] = application.commands;
  application.commands = [{ ...first, ...change }, ...rest];
}

test('the commands are registered only when they differ', async () => {
  expect(await countRegistrations()).toBe(0);

  for (const change of [{ description_localizations: { 'zh-CN': 'old' } }, { options: [] }, { nsfw: true }]) {
    changeRegistered(change);
    expect([await countRegistrations(), await countRegistrations()]).toEqual([1, 0]);
  }
});

test('an Entry Point command is kept', async () => {
  world.discord.application.hasActivities = true;
  changeRegistered({ description: 'old' });
  expect([await countRegistrations(), await countRegistrations()]).toEqual([1, 0]);
  expect(world.discord.commands[0].description).not.toBe('old');
});

test('a failed registration is a warning where commands exist, and else ends the start before the login', async () => {
  world.discord.injectError = (method) => (method === 'PUT' ? { answer: 'invalidForm' } : undefined);
  changeRegistered({ description: 'old' });
  await world.restart();
  expect(world.warnings.splice(0)).toEqual([expect.stringContaining('the old ones stay')]);
  expect((await world.player().start()).text).toContain('0 moves');

  world.discord.application.commands = [];
  expect(await failedStart()).toContain('Invalid Form Body');
  world.discord.injectError = undefined;
  await world.restart();
});

test('an Interactions Endpoint URL is named, since no command would arrive', async () => {
  world.discord.application.endpointUrl = 'https://example.com/interactions';
  expect(await failedStart()).toMatch(/Interactions Endpoint URL.*clear that field/);
});

test("another application's data is refused untouched, until the owner says that this one replaces it", async () => {
  expect(await world.redis.get(OWNER)).toBe(APPLICATION);
  await world.stop();
  await world.redis.set(OWNER, '42');
  await world.redis.sadd('sokoban:{global}:installed', 's:7');
  for (const previousApplication of [undefined, '43'])
    expect(await failedStart({ previousApplication })).toContain('set PREVIOUS_APPLICATION_ID=42');
  expect(await world.redis.exists('sokoban:{global}:removed')).toBe(0);

  await world.restart(undefined, { previousApplication: '42' });
  expect(await world.redis.get(OWNER)).toBe(APPLICATION);
});
