import { RESTEvents, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createClient, createRest } from '../../src/commands/gateway/client.ts';
import { logIn } from '../../src/commands/gateway/login.ts';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { APPLICATION, snowflake } from '../../src/playground/stand-in/world.ts';
import { eventually } from '../support/bot/player.ts';

/** Whether discord.js holds back any of 60 requests that are made at once. */
async function holdsBack(rest, send) {
  let wasHeld = false;
  rest.on(RESTEvents.RateLimited, () => {
    wasHeld = true;
  });
  await Promise.allSettled(Array.from({ length: 60 }, () => send(snowflake())));
  return wasHeld;
}

test("posts keep to Discord's global limit, and the edits of boards are not held to it", async () => {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const [answers, posts] = [createClient(discord.apiUrl, {}).rest, createRest(discord.apiUrl, discord.token)];
  expect([
    await holdsBack(answers, (token) =>
      answers.patch(Routes.webhookMessage(APPLICATION, token), { auth: false }),
    ),
    await holdsBack(posts, (channel) => posts.post(Routes.channelMessages(channel))),
  ]).toEqual([false, true]);
});

test('no server or channel is cached', async () => {
  const discord = await StandIn.start({ guilds: [snowflake()] });
  onTestFinished(() => discord.close());
  const client = createClient(discord.apiUrl, {});
  onTestFinished(() => client.destroy());
  const joined = [];
  client.on('guildCreate', ({ channels }) => joined.push(channels.cache.size));
  await logIn(client, discord.token);
  discord.gateway.join(snowflake());
  await eventually(() => expect(joined).toEqual([1]));
  expect([client.guilds.cache.size, client.channels.cache.size]).toEqual([0, 0]);
});
