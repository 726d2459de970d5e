import { expect, test } from 'vitest';
import { expectText, lastMessage, send, useBrowser } from '../support/browser.ts';
import { runCli } from '../support/cli/process.ts';

const open = useBrowser();
const KEYS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };

async function playground(options) {
  const [url] = await runCli([], { PORT: '0' }).says(/http:\S+/);
  return open(url, options);
}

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
  ).toBe(528);

  await page.getByRole('button', { name: '⬇️' }).click();
  await expectText(lastMessage(page)).toContain('Moves 1 · Pushes 1');
  for (const step of 'ullruudrr') await page.keyboard.press(KEYS[step]);
  await expectText(lastMessage(page)).toContain('Solved in 10 moves, right on par 10!');
  expect([await page.locator('article').count(), await page.locator('article img').count()]).toEqual([1, 1]);

  await send(page, '/sokoban leaderboard');
  await expectText(lastMessage(page)).toContain('1. @Player 1 ★ 3 · 1 level · 10 moves');
});

test('two players share a channel, and each sees only their own private replies', async () => {
  const page = await playground();
  await send(page, '/sokoban start level:2 mode:solo board:emoji');
  await expectText(lastMessage(page)).toContain('Solo game of @Player 1');

  await page.getByRole('button', { name: 'Player 2' }).click();
  await page.keyboard.press('ArrowUp');
  await expectText(lastMessage(page)).toMatch(/only @Player 1 can move.*Only you can see this/s);

  await page.getByRole('button', { name: 'Player 1' }).click();
  await expect.poll(() => page.locator('article').count()).toBe(1);
  await page.keyboard.press('ArrowUp');
  await expectText(lastMessage(page)).toContain('Moves 1');
  await page.keyboard.press('z');
  await expectText(lastMessage(page)).toContain('Moves 0');
});

test('a mistyped command is explained, and stays in the line', async () => {
  const page = await playground();
  await send(page, '/sokoban start mode:duel');
  await expectText(page.getByRole('alert')).toBe('mode must be one of: together, solo, private.');
  expect(await page.getByRole('combobox', { name: 'Command' }).inputValue()).toBe('/sokoban start mode:duel');
});

test("at a phone's width the board and its pad fit", async () => {
  const page = await playground({ viewport: { width: 360, height: 740 } });
  await send(page, '/sokoban start classics 3');
  await expectText(lastMessage(page)).toContain('Nine goals');
  for (const part of [page.locator('article img'), page.getByRole('button', { name: '➡️' })]) {
    const { x, y, width, height } = await part.boundingBox();
    expect([x + width <= 360, y >= 0, y + height <= 740]).toEqual([true, true, true]);
  }
});

test('a dead end is left in one click, and hints then win the level', async () => {
  const page = await playground({ viewport: { width: 360, height: 740 } });
  await send(page, '/sokoban start level:2');
  await page.getByRole('button', { name: '➡️' }).click();
  await expectText(lastMessage(page)).toContain('Dead end');
  await page.getByRole('button', { name: 'Go back before the dead end' }).click();
  await expectText(lastMessage(page)).toContain('Moves 0');

  const steps = ['Ask again for which way', 'I make that push'];
  for (const words of [...steps, 'Pushes 1', ...steps, 'Solved with hints']) {
    await page.getByRole('button', { name: 'Hint' }).click();
    await expectText(lastMessage(page)).toContain(words);
  }
});

test('a level is picked, won by the menu and a typed line, and replayed, in Chinese', async () => {
  const page = await playground({ viewport: { width: 360, height: 740 } });
  await page.getByRole('combobox', { name: 'Language' }).selectOption('zh-CN');
  await page.getByRole('combobox', { name: 'Command' }).fill('/sokoban lev');
  await page.getByRole('option', { name: '浏览关卡' }).waitFor();
  await send(page, '/sokoban levels');
  await page.getByRole('combobox', { name: '选一关开始' }).selectOption({ index: 1 });
  await page.getByRole('combobox', { name: '走到箱子旁' }).selectOption({ label: '➡️ A 向右 1 格 — 2 步' });
  await expectText(lastMessage(page)).toContain('步数 2 · 推动 1');

  await page.getByRole('button', { name: '输入走法' }).click();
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
  await expectText(lastMessage(page)).toContain('/sokoban forget');
  const room = await page.locator('#scroller').evaluate((area) => area.clientHeight);
  expect((await lastMessage(page).boundingBox()).height).toBeLessThanOrEqual(room);
});

test("a manager picks the daily channel, and another player opens the post's puzzle", async () => {
  const page = await playground();
  await page.keyboard.type('/sokoban-admin daily-channel channel:');
  await page.getByRole('option', { name: 'general' }).click();
  await page.keyboard.press('Enter');
  // The answer is above the post if it was deferred while the puzzle was generated.
  await expectText(page.locator('#scroller')).toContain('The daily puzzle is posted in #general');

  await page.getByRole('button', { name: 'Player 2' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectText(lastMessage(page)).toMatch(/daily \d{4}-\d\d-\d\d.*Only you can see this/s);
});
