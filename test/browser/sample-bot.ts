import { once } from 'node:events';
import { Client, Events } from 'discord.js';
import { afterEach, beforeEach, expect } from 'vitest';
import { servePage } from '../../src/playground/page-server.ts';
import { startStandIn } from '../../src/playground/setup.ts';
import { audit } from '../support/bot/audit.ts';

/**
 * For each test, a playground with a small discord.js bot in place of the game. It has one command,
 * `/try`, with these options, and gives every interaction to `answer`.
 */
export function useSampleBot(answer, options = []) {
  const bot = {};
  beforeEach(async () => {
    const discord = await startStandIn();
    const client = new Client({ intents: ['Guilds'], rest: { api: discord.apiUrl } });
    bot.faults = audit(discord).faults;
    client.on(Events.InteractionCreate, answer);
    await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
    await client.rest.put(`/applications/${client.application.id}/commands`, {
      body: [{ name: 'try', description: 'Try', options }],
    });
    const server = await servePage(discord, 0);
    bot.url = server.url;
    return async () => {
      await client.destroy();
      await Promise.all([server.close(), discord.close()]);
    };
  });
  afterEach(() => expect(bot.faults).toEqual([]));
  return bot;
}
