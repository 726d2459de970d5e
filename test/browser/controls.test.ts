// The page's menus, modals and uploads, driven against a small discord.js bot that uses them all.
import { once } from 'node:events';
import { Client, Events } from 'discord.js';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { servePage } from '../../src/playground/page-server.ts';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { audit } from '../support/bot/audit.ts';
import { expectText, lastMessage, send, useBrowser } from '../support/browser.ts';

const open = useBrowser();
const FILE = { name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from('the file') };
const COLOURS = {
  type: 3,
  custom_id: 'colour',
  placeholder: 'Colour',
  options: ['red', 'green'].map((value) => ({ label: value, value })),
};
const download = async ({ url }) => (await fetch(url)).text();

async function answer(interaction) {
  if (interaction.isStringSelectMenu()) return interaction.update({ content: `Chose ${interaction.values}` });
  if (interaction.isModalSubmit()) {
    const { fields } = interaction;
    const file = await download(fields.getUploadedFiles('file').first());
    return interaction.update({
      content: `Got ${fields.getTextInputValue('text')}, ${fields.getStringSelectValues('colour')}, ${file}`,
    });
  }
  if (interaction.isButton()) {
    const parts = [{ type: 4, style: 2, custom_id: 'text' }, COLOURS, { type: 19, custom_id: 'file' }];
    const components = parts.map((component) => ({
      type: 18,
      label: `Your ${component.custom_id}`,
      component,
    }));
    return interaction.showModal({ custom_id: 'form', title: 'A form', components });
  }
  const file = interaction.options.getAttachment('file');
  if (file) return interaction.reply({ content: `Read ${await download(file)}`, flags: 64 });
  return interaction.reply({
    content: '<img src=x onerror=alert(1)>',
    embeds: [{ title: 'An embed', description: '**bold**' }],
    components: [COLOURS, { type: 2, style: 1, custom_id: 'open', label: 'Open' }].map((control) => ({
      type: 1,
      components: [control],
    })),
  });
}

let discord;
let client;
let server;
let faults;
beforeAll(async () => {
  discord = await StandIn.start({ guilds: ['900000000000000100'] });
  ({ faults } = audit(discord));
  client = new Client({ intents: ['Guilds'], rest: { api: discord.apiUrl } }).on(
    Events.InteractionCreate,
    answer,
  );
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  const options = [{ type: 11, name: 'file', description: 'A file' }];
  await client.rest.put(`/applications/${client.application.id}/commands`, {
    body: [{ name: 'try', description: 'Try', options }],
  });
  server = await servePage(discord, 0);
});
afterEach(() => expect(faults).toEqual([]));
afterAll(async () => {
  await client.destroy();
  await Promise.all([server.close(), discord.close()]);
});

test('markup in a message is text, and a menu and a modal reach the bot', async () => {
  const page = await open(server.url);
  await send(page, '/try');
  await expectText(lastMessage(page)).toMatch(/<img src=x onerror=alert\(1\)>\s+An embed\s+bold/);
  expect(await page.locator('article img').count()).toBe(0);

  await lastMessage(page).getByLabel('Colour').selectOption('green');
  await expectText(lastMessage(page)).toContain('Chose green');

  await page.getByRole('button', { name: 'Open' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Your text').pressSequentially('a/z');
  await dialog.locator('select').selectOption('red');
  await dialog.getByLabel('Your file').setInputFiles(FILE);
  await dialog.getByRole('button', { name: 'Submit' }).click();
  await expectText(lastMessage(page)).toContain('Got a/z, red, the file');
});

test('a file given to a command reaches the bot, and a private reply can be dismissed', async () => {
  const page = await open(server.url);
  await page.getByRole('button', { name: 'a-thread' }).click();
  await page.keyboard.type('/try ');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('option', { name: /^file/ }).click(),
  ]);
  await chooser.setFiles(FILE);
  await expect
    .poll(() => page.getByRole('combobox', { name: 'Command' }).inputValue())
    .toBe('/try file:level.txt ');
  await page.keyboard.press('Enter');
  await expectText(lastMessage(page)).toContain('Read the file');

  await page.getByRole('button', { name: 'Dismiss message' }).click();
  await expect.poll(() => page.locator('article').count()).toBe(0);
});
