import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { runCli } from './cli/process.ts';

function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM_PATH ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('The browser tests need Chromium: put it on PATH, or set CHROMIUM_PATH.');
  return path;
}

/** Returns a function that opens a page. A page error, or a request to another origin, fails the test. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  });
  afterAll(() => browser?.close());

  return async (url, options = {}) => {
    const page = await browser.newPage(options);
    const problems = [];
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && problems.push(message.text()),
    );
    page.on('request', (request) => request.url().startsWith(url) || problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(url);
    await page.getByRole('button', { name: 'Player 2' }).waitFor();
    return page;
  };
}

/** Returns a function that starts the real bot's playground, with no data, and opens its page. */
export function usePlayground() {
  const open = useBrowser();
  return async (options, settings) => {
    const [url] = await runCli([], { PORT: '0', RANDOM_STOCK: '0', ...settings }).says(/http:\S+/);
    return open(url, options);
  };
}

export const PHONE = { viewport: { width: 360, height: 740 } };

export const commandLine = (page) => page.getByRole('combobox', { name: 'Command' });
export const button = (within, name) => within.getByRole('button', { name });

export async function send(page, line) {
  await commandLine(page).fill(line);
  await page.keyboard.press('Enter');
}

/** Picks from the menu with this placeholder. */
export async function choose(within, placeholder, option) {
  await within.getByRole('combobox', { name: placeholder }).click();
  await within.getByRole('listbox').getByRole('option', { name: option }).first().click();
}

/** The text of everything that is wider than its box, its message, the sidebar or the screen. */
export const findCutLabels = (page) =>
  page.evaluate(() => {
    const isCut = (element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const frame = (element.closest('article, aside') ?? document.body).getBoundingClientRect();
      if (width === 0) return false;
      if (left < frame.left || right > Math.min(frame.right, innerWidth)) return true;
      if (element.tagName !== 'SELECT') return element.scrollWidth > element.clientWidth;
      // A select reports no overflow, so it is compared with a copy that has all the room it wants.
      const copy = element.parentNode.appendChild(element.cloneNode(true));
      Object.assign(copy.style, { position: 'fixed', width: 'max-content' });
      const wanted = copy.offsetWidth;
      copy.remove();
      return wanted > Math.ceil(width);
    };
    const labels = document.querySelectorAll('button, select, small, .text, .menu div, [role="option"]');
    return [...labels].filter(isCut).map(({ textContent }) => textContent);
  });

export const lastMessage = (page) => page.locator('article').last();
export const expectText = (locator) => expect.poll(() => locator.innerText(), { timeout: 15_000 });
