// A discord.js bot that logs in and does nothing.
import { Client, GatewayIntentBits } from 'discord.js';

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.once('clientReady', () => console.log('Ready as an empty bot.'));
await client.login(process.env.DISCORD_TOKEN);
