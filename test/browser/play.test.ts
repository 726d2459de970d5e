import { expect, test } from 'vitest';
import CHINESE from '../../src/commands/languages/zh-CN.ts';
import { button, choose, expectText, lastMessage, PHONE, send, usePlayground } from '../support/browser.ts';

const playground = usePlayground();
const KEYS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };

test('classics 1 is played to a win, and the leaderboard shows it', async () => {
  const page = await playground();
  await page.keyboard.type('/sta');
  await page.getByRole('option', { name: '/sokoban start' }).click();
  await page.getByRole('option', { name: /^level/ }).click();
  await page.keyboard.type('clas');
  await page.getByRole('option', { name: 'classics 1 · Crossroads' }).click();
  await page.keyboard.press('Enter');
  await expectText(lastMessage(page)).toContain('classics 1 · Crossroads');
  expect(
    await lastMessage(page)
      .locator('img')
      .evaluate((image) => image.naturalWidth),
  ).toBe(744);

  await page.getByRole('button', { name: '⬇️' }).click();
  await expectText(lastMessage(page)).toContain('\n1 move');
  for (const step of 'ullruudrr') await page.keyboard.press(KEYS[step]);
  await expectText(lastMessage(page)).toContain('★★★ Solved in 10 moves');
  expect([await page.locator('article').count(), await page.locator('article img').count()]).toEqual([1, 1]);

  await send(page, '/sokoban leaderboard');
  await expectText(lastMessage(page)).toContain('🥇 Player 1 · ★ 3 · 10 moves');
});

test('two players share a channel, and each sees only their own private replies', async () => {
  const page = await playground();
  await send(page, '/sokoban start level:2 mode:solo board:emoji');
  await expectText(lastMessage(page)).toContain("Player 1's board");

  await page.getByRole('button', { name: 'Player 2' }).click();
  await page.keyboard.press('ArrowUp');
  await expectText(lastMessage(page)).toMatch(/someone else's board.*Only you can see this/s);

  await page.getByRole('button', { name: 'Player 1' }).click();
  await expect.poll(() => page.locator('article').count()).toBe(1);
  await page.keyboard.press('ArrowUp');
  await expectText(lastMessage(page)).toContain('\n1 move');
  await page.keyboard.press('Control+z');
  await expectText(lastMessage(page)).toContain('\n0 moves');
});

test('a mistyped command is explained, and stays in the line', async () => {
  const page = await playground();
  await send(page, '/sokoban start mode:duel');
  await expectText(page.getByRole('alert')).toBe('mode must be one of: together, solo, private.');
  expect(await page.getByRole('combobox', { name: 'Command' }).inputValue()).toBe('/sokoban start mode:duel');
});

test('a dead end is left in one click, and hints then win the level', async () => {
  const page = await playground(PHONE);
  await send(page, '/sokoban start level:2');
  await page.getByRole('button', { name: '➡️' }).click();
  await expectText(lastMessage(page)).toContain('Dead end');
  await page.getByRole('button', { name: 'Go back' }).click();
  await expectText(lastMessage(page)).toContain('\n0 moves');

  for (const words of ['at most for a week', 'Push A left ×2', '★☆☆ Solved']) {
    await button(page, '💡').click();
    await expectText(lastMessage(page)).toContain(words);
  }
});

test('a level is picked, won by the menu and a typed line, and replayed, in Chinese', async () => {
  const page = await playground(PHONE);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('zh-CN');
  await page.getByRole('combobox', { name: 'Command' }).fill('/sokoban lev');
  await page.getByRole('option', { name: CHINESE.commands.levels }).waitFor();
  await send(page, '/sokoban levels');
  const { picker, menu, buttons } = CHINESE;
  await choose(page, picker.chooseLevel, '第一推');
  await choose(page, menu.choose, 'A 向右');
  await expectText(lastMessage(page)).toContain('\n2 步');

  await button(page, '⋯').click();
  await button(page, buttons.type).click();
  await page.getByRole('textbox').fill('右');
  await page.getByRole('button', { name: 'Submit' }).click();
  const replay = page.getByRole('img', { name: '动画回放' });
  expect(await replay.evaluate((image) => [image.src.endsWith('.gif'), image.naturalWidth])).toEqual([
    true,
    464,
  ]);
});

test.each(['en-US', 'zh-CN', 'zh-TW'])('in %s, help fits one screen of a small phone', async (locale) => {
  const page = await playground({ viewport: { width: 360, height: 640 } });
  await page.locator('#language').selectOption(locale);
  await send(page, '/sokoban help');
  await expectText(lastMessage(page)).toContain('⋯');
  const room = await page.locator('#scroller').evaluate((area) => area.clientHeight);
  expect((await lastMessage(page).boundingBox()).height).toBeLessThanOrEqual(room);
});

test("a manager picks the daily channel, and another player opens the post's puzzle", async () => {
  const page = await playground();
  await page.keyboard.type('/sokoban-admin daily-channel channel:');
  await page.getByRole('option', { name: 'general' }).click();
  await page.keyboard.press('Enter');
  // The answer is above the post if it was deferred while the puzzle was generated.
  await expectText(page.locator('#scroller')).toContain('Daily post: #general');

  await page.getByRole('button', { name: 'Player 2' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectText(lastMessage(page)).toMatch(/daily \d{4}-\d\d-\d\d.*Only you can see this/s);
});
