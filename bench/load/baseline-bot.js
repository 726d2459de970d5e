// The baseline: a discord.js bot that does nothing but answer each channel with a message it was given.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { Client, GatewayIntentBits, MessageFlags, Options } from 'discord.js';

const messages = deserialize(readFileSync(process.argv[2]));
// It shares no code with the bot, so that tuning the bot does not move the baseline.
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Infinity, handlerSweepInterval: 30_000 },
  makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: 0, UserManager: 0 }),
});

client.on('interactionCreate', (interaction) => {
  const { blocks, files } = messages.get(interaction.channelId);
  const components = blocks.map((block) => ({ toJSON: () => block }));
  const message = { flags: MessageFlags.IsComponentsV2, components, files, allowedMentions: { parse: [] } };
  return interaction.isButton()
    ? interaction.update({ ...message, attachments: [] })
    : interaction.reply(message);
});
client.once('clientReady', () => console.log('Ready as the baseline.'));
await client.login(process.env.DISCORD_TOKEN);
