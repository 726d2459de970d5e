import { expect, test } from 'vitest';
import {
  button,
  commandLine,
  expectText,
  findCutLabels,
  lastMessage,
  PHONE,
  send,
  useBrowser,
} from '../support/browser.ts';
import { answerWithBoard, PICTURE } from './sample-board.ts';
import { useSampleBot } from './sample-bot.ts';

const open = useBrowser();
const bot = useSampleBot(answerWithBoard);
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SCREENS = [
  ['phone', PHONE],
  ['desktop', DESKTOP],
];

async function showBoard(page) {
  await send(page, '/try');
  await button(page, '⬆️').waitFor();
  return page;
}

const boxes = (locator) => locator.all().then((all) => Promise.all(all.map((each) => each.boundingBox())));

test.each([
  ['phone', PHONE, 296],
  ['desktop', DESKTOP, (350 * PICTURE.width) / PICTURE.height],
])('on a %s a picture has its final size before it loads', async (_, screen, width) => {
  const page = await open(bot.url, screen);
  await send(page, '/try');
  await button(page, '⬆️').waitFor();
  const held = new Promise((resolve) => page.route('**/attachments/**', resolve));
  await page.reload({ waitUntil: 'commit' });
  const picture = page.getByRole('img', { name: PICTURE.alt });
  const before = await picture.boundingBox();
  expect(before.width).toBeCloseTo(width, 1);
  expect(before.height).toBeCloseTo((width * PICTURE.height) / PICTURE.width, 1);

  await (await held).continue();
  await picture.evaluate((image) => image.decode());
  expect(await picture.boundingBox()).toEqual(before);
});

test.each(SCREENS)('on a %s the pad is a grid, and stays put as the message grows', async (_, screen) => {
  const page = await showBoard(await open(bot.url, screen));
  const pad = await boxes(page.locator('.row .button'));
  expect(pad.map(({ x, y, width, height }) => [x - pad[0].x, y - pad[0].y, width, height])).toEqual(
    [0, 40].flatMap((y) => [0, 68, 136, 204].map((x) => [x, y, 60, 32])),
  );
  expect((await page.locator('.menu').boundingBox()).height).toBe(40);
  const { y: top } = await lastMessage(page).boundingBox();

  await button(page, '💡').click();
  const accessory = await button(page, 'Go back').boundingBox();
  const notice = await page.getByText('A hint that').boundingBox();
  expect(accessory.x).toBeGreaterThan(notice.x + notice.width);
  expect((await lastMessage(page).boundingBox()).y).toBeLessThan(top);
  expect(await boxes(page.locator('.row .button'))).toEqual(pad);
});

test.each(SCREENS)('on a %s no label is cut short or leaves its box', async (_, screen) => {
  const page = await showBoard(await open(bot.url, screen));
  await button(page, '💡').click();
  await button(page, 'Go back').waitFor();
  await page.getByRole('combobox', { name: 'Push' }).click();
  expect(await page.getByRole('option').filter({ hasText: 'push' }).count()).toBe(3);
  expect(await findCutLabels(page)).toEqual([]);
});

test('a click on a command puts it in the command line', async () => {
  const page = await showBoard(await open(bot.url));
  await page.getByRole('link', { name: '/try' }).click();
  expect(await commandLine(page).inputValue()).toBe('/try ');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('article').count()).toBe(2);
});

test('a deleted message goes, and its followup says so', async () => {
  const page = await showBoard(await open(bot.url));
  await button(page, '⋯').click();
  await expectText(lastMessage(page)).toMatch(/More.*Only you can see this/s);
  await button(page, 'Close').click();
  await expectText(lastMessage(page)).toMatch(/^Original message was deleted.*Closed/s);
  expect(await page.locator('article').count()).toBe(2);
});
