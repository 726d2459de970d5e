// The page's menus, modals and uploads, driven against a small discord.js bot that uses them all.
import { expect, test } from 'vitest';
import { choose, expectText, lastMessage, send, useBrowser } from '../support/browser.ts';
import { useSampleBot } from './sample-bot.ts';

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
    components: [
      COLOURS,
      { ...COLOURS, custom_id: 'mix', placeholder: 'Mix', max_values: 2 },
      { type: 2, style: 1, custom_id: 'open', label: 'Open' },
    ].map((control) => ({
      type: 1,
      components: [control],
    })),
  });
}

const bot = useSampleBot(answer, [{ type: 11, name: 'file', description: 'A file' }]);

test('markup in a message is text, and a menu and a modal reach the bot', async () => {
  const page = await open(bot.url);
  await send(page, '/try');
  await expectText(lastMessage(page)).toMatch(/<img src=x onerror=alert\(1\)>\s+An embed\s+bold/);
  expect(await page.locator('article img').count()).toBe(0);

  await choose(page, 'Colour', 'green');
  await expectText(lastMessage(page)).toContain('Chose green');

  await choose(page, 'Mix', 'red');
  await page.getByRole('option', { name: 'green' }).click();
  await page.keyboard.press('Escape');
  await expectText(lastMessage(page)).toContain('Chose red,green');

  await page.getByRole('button', { name: 'Open' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Your text').pressSequentially('a/z');
  await dialog.locator('select').selectOption('red');
  await dialog.getByLabel('Your file').setInputFiles(FILE);
  await dialog.getByRole('button', { name: 'Submit' }).click();
  await expectText(lastMessage(page)).toContain('Got a/z, red, the file');
});

test('a file given to a command reaches the bot, and a private reply can be dismissed', async () => {
  const page = await open(bot.url);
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
