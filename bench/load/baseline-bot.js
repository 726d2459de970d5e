// The baseline: a discord.js bot that does nothing but answer each channel with a message it was given.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { MessageFlags } from 'discord.js';
import { createClient } from '../../dist/commands/gateway/client.js';

const messages = deserialize(readFileSync(process.argv[2]));
const client = createClient(process.env.DISCORD_API_URL, {});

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
