import { expect, test } from 'vitest';
import { button, commandLine, expectText, lastMessage, send, useBrowser } from '../support/browser.ts';
import { answerWithBoard } from './sample-board.ts';
import { useSampleBot } from './sample-bot.ts';

const open = useBrowser();
const bot = useSampleBot(answerWithBoard);

async function openBoard() {
  const page = await open(bot.url);
  await send(page, '/try');
  await expectPressed(page, '');
  return page;
}

const expectPressed = (page, list, index = 0) =>
  expectText(page.locator('article').nth(index)).toContain(`Pressed: ${list}.`);
const expectFocus = (locator) =>
  expect.poll(() => locator.evaluate((element) => element === document.activeElement)).toBe(true);
const menu = (page) => page.getByRole('combobox', { name: 'Push' });

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the arrows browse a focused menu, and only Enter picks', async () => {
  const page = await openBoard();
  await menu(page).focus();
  await pressKeys(page, 'ArrowRight', 'ArrowDown', 'End', 'Escape');
  expect(await page.getByRole('listbox').count()).toBe(0);
  await pressKeys(page, 'ArrowDown', 'ArrowDown', 'Enter');
  await expectPressed(page, 'second');
  await expectFocus(menu(page));
});

test('after a pick with the mouse, the arrows move on the board', async () => {
  const page = await openBoard();
  await menu(page).click();
  await page.getByRole('option', { name: 'The last push' }).click();
  await expectPressed(page, 'last');
  await pressKeys(page, 'ArrowDown');
  await expectPressed(page, 'last, down');
});

test('a button keeps the focus after its press, also when that adds a control or disables it', async () => {
  const page = await openBoard();
  await button(page, '💡').press('Enter');
  await expectPressed(page, 'hint');
  await pressKeys(page, 'Space');
  await expectPressed(page, 'hint, hint');

  await button(page, '↩️').press('Enter');
  await expectPressed(page, 'hint, hint, undo');
  await pressKeys(page, 'Enter', 'Tab', 'Enter');
  await expectPressed(page, 'hint, hint, undo, up');
});

test('when the focused button goes, its message takes the focus', async () => {
  const page = await openBoard();
  await button(page, '➡️').press('Enter');
  await expectPressed(page, 'win');
  await expectFocus(lastMessage(page));
  await pressKeys(page, 'Tab');
  await expectFocus(button(page, 'Next'));
});

test('the focus comes back from a modal, and goes to the board from a deleted message', async () => {
  const page = await openBoard();
  await button(page, '⋯').click();
  await button(page, 'Form').press('Enter');
  await page.getByRole('textbox').fill('rr');
  await pressKeys(page, 'ArrowUp', 'Enter');
  await expectText(lastMessage(page)).toContain('Typed');
  await expectFocus(button(page, 'Form'));

  await pressKeys(page, 'Shift+Tab', 'Enter');
  await expectFocus(page.locator('article').first());
  await expectPressed(page, '');
});

test('the sidebar keeps the focus', async () => {
  const page = await open(bot.url);
  await button(page, 'Player 2').press('Enter');
  expect(await button(page, 'Player 2').getAttribute('aria-pressed')).toBe('true');
  await expectFocus(button(page, 'Player 2'));
});

test.each([
  ['the command line', (page) => commandLine(page).click()],
  ['a button', (page) => button(page, '⬆️').focus()],
  ['the menu', (page) => menu(page).focus()],
  ['nothing', () => {}],
])('with the focus on %s, "zebra" is typed and presses nothing', async (_, focus) => {
  const page = await openBoard();
  await focus(page);
  await page.keyboard.type('zebra, yes');
  await pressKeys(page, 'ArrowLeft');
  expect(await commandLine(page).inputValue()).toBe('zebra, yes');
  await pressKeys(page, 'Control+z');
  await button(page, '⬇️').click();
  await expectPressed(page, 'down');
});

test('the arrows work from an empty command line, and Ctrl+Z and Ctrl+Y after them', async () => {
  const page = await openBoard();
  await commandLine(page).click();
  const presses = [];
  for (const [key, name] of Object.entries({
    ArrowUp: 'up',
    'Control+z': 'undo',
    'Control+y': 'redo',
    'Control+Shift+Z': 'redo',
  })) {
    await pressKeys(page, key);
    presses.push(name);
    await expectPressed(page, presses.join(', '));
  }
});

test("keys stay with the player's own board, even once it is won", async () => {
  const page = await openBoard();
  const friend = await open(bot.url);
  await button(friend, 'Player 2').click();
  await send(friend, '/try');
  await expectPressed(page, '', 1);

  await pressKeys(page, 'ArrowRight');
  await expectPressed(page, 'win');
  await pressKeys(page, 'ArrowRight');
  await button(page, '⬆️').click();
  await expectPressed(page, 'up', 1);
});

test('a click counts though the message is edited while the button is down', async () => {
  const page = await openBoard();
  const friend = await open(bot.url);
  await button(page, '⬇️').hover();
  await page.mouse.down();
  await button(friend, '⬆️').click();
  await expectPressed(friend, 'up');
  await page.mouse.up();
  // The click carries the id that the button had when it went down.
  await expectPressed(page, 'down');
});
