import { expect, test } from 'vitest';
import { commandLine, expectText, lastMessage, send, useBrowser } from '../support/browser.ts';
import { useSampleBot } from './sample-bot.ts';

const open = useBrowser();
const bot = useSampleBot(
  (interaction) => {
    const names = interaction.options.data.map(
      ({ user, channel, value }) => user?.displayName ?? channel?.name ?? value,
    );
    return interaction.reply(`Got ${names.join(' and ')}.`);
  },
  Object.entries({ user: 6, channel: 7, role: 8 }).map(([name, type]) => ({ name, type, description: name })),
);

test('a user, a channel and a role can be typed by name', async () => {
  const page = await open(bot.url);
  for (const [options, names] of [
    ['user:Player 2 channel:general', 'Player 2 and general'],
    ['user:@player 1 channel:#A-Thread', 'Player 1 and a-thread'],
    ['Player 2', 'Player 2'],
    ['role:@builders', '900000000000000200'],
  ]) {
    await send(page, `/try ${options}`);
    await expectText(lastMessage(page)).toContain(`Got ${names}.`);
  }
});

test('a suggestion is written as a name', async () => {
  const page = await open(bot.url);
  await page.keyboard.type('/try user:@pl');
  await page.getByRole('option', { name: 'Player 2' }).click();
  await page.getByRole('option', { name: /^channel/ }).click();
  await page.keyboard.type('no');
  await page.getByRole('option', { name: 'no-uploads' }).click();
  expect(await commandLine(page).inputValue()).toBe('/try user:@Player 2 channel:#no-uploads ');
  await page.keyboard.press('Enter');
  await expectText(lastMessage(page)).toContain('Got Player 2 and no-uploads.');
});

test('an unknown name is explained, and stays in the line', async () => {
  const page = await open(bot.url);
  await send(page, '/try user:Nobody');
  await expectText(page.getByRole('alert')).toBe('user must be one of the players.');
  expect(await commandLine(page).inputValue()).toBe('/try user:Nobody');
});
