// A race and an event in the real playground, at a phone's width.
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { solve } from '../../src/engine/solve.ts';
import { parseStoredLevel } from '../../src/game/levels/stored-levels.ts';
import { xsb } from '../support/boards.ts';
import {
  button,
  commandLine,
  expectText,
  findCutLabels,
  lastMessage,
  PHONE,
  send,
  usePlayground,
} from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';

const playground = usePlayground();
const ARROWS = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️' };

async function playAs(page, name) {
  await button(page.locator('aside'), name).click();
  await expect.poll(() => button(page.locator('aside'), name).getAttribute('aria-pressed')).toBe('true');
}

/** Waits for `shown` in a message, and checks that nothing on the screen is cut off. */
async function expectShown(message, shown) {
  await expectText(message).toMatch(shown);
  expect(await findCutLabels(message.page())).toEqual([]);
}

/** Presses the arrows of the last board, from its start. */
async function walk(page, lurd) {
  await expectShown(lastMessage(page), /\n0 moves/);
  for (const [at, step] of [...lurd.toLowerCase()].entries()) {
    await button(lastMessage(page), ARROWS[step]).click();
    await expectText(lastMessage(page)).toMatch(new RegExp(`\\b${at + 1} move`));
  }
}

test('two players race to a finish, and start a rematch', async () => {
  const dataDir = scratch();
  const page = await playground(PHONE, { DATA_DIR: dataDir });
  const redis = new Redis({ path: join(dataDir, 'playground/redis/redis.sock') }).on('error', () => {});
  onTestFinished(() => redis.disconnect());
  const race = page.locator('article').first();
  await send(page, '/sokoban race difficulty:easy');
  await expectShown(race, 'Racers: 1 of 10');
  await playAs(page, 'Player 2');
  await button(race, 'Join').click();
  await expectShown(race, 'Racers: 2 of 10');
  await button(race, 'Start').click();
  await expectShown(race, /Player 1 · \d\/\d/);

  const level = parseStoredLevel(JSON.parse(await redis.hget((await redis.keys('*:race:*'))[0], 'level')));
  const { solution } = solve(level, level.start);
  await walk(page, solution);
  await expectShown(lastMessage(page), 'You finished first');
  await playAs(page, 'Player 1');
  await expectShown(race, /🥇 Player 2/);
  await walk(page, solution);
  await expectShown(race, /Player 2 wins the race!.*🥈 Player 1/s);
  await race.getByRole('img', { name: /Animated replay/ }).waitFor();

  await button(lastMessage(page), 'Rematch').click();
  await expectShown(lastMessage(page), 'Racers: 1 of 10');
  await playAs(page, 'Player 2');
  await button(race, 'Rematch').click();
  const rematch = page.locator('article', { hasText: 'Racers: 2 of 10' });
  await button(rematch, 'Start').click();
  await expectShown(lastMessage(page), /0 moves.*Go!/s);
}, 120_000);

test('a manager runs a cup on an imported pack to its podium', async () => {
  const page = await playground(PHONE);
  await commandLine(page).fill('/sokoban import ');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('option', { name: /^file/ }).click(),
  ]);
  const buffer = Buffer.from(xsb('######|#@ $.#|######||#######|#@  $.#|#######'));
  await chooser.setFiles({ name: 'cup.xsb', mimeType: 'text/plain', buffer });
  await expect.poll(() => commandLine(page).inputValue()).toContain('cup.xsb');
  await commandLine(page).press('Enter');
  await expectShown(lastMessage(page), 'Imported by');

  await send(page, '/sokoban-admin event-start pack:cup days:2 name:Winter Cup role:@builders');
  const post = page.locator('article', { hasText: 'The winner gets @builders' });
  await expectShown(lastMessage(page), 'The event has started');
  await button(post, 'Play').click();
  await walk(page, 'rr');
  await button(lastMessage(page), 'Next').click();
  await walk(page, 'rrr');
  await expectShown(lastMessage(page), '2 of 2 solved');

  await playAs(page, 'Player 2');
  await button(post, 'Play').click();
  await walk(page, 'rlrr');
  await button(lastMessage(page), 'Standings').click();
  await expectShown(lastMessage(page), /Player 1 · 2\/2 · 5 moves\n.*Player 2 · 1\/2 · 4 moves/);

  await playAs(page, 'Player 1');
  await send(page, '/sokoban-admin event-end');
  await button(lastMessage(page), 'End event').click();
  await expectShown(lastMessage(page), /Winter Cup.*Player 1 wins!.*@builders goes to Player 1/s);
  expect(
    await lastMessage(page)
      .getByRole('img', { name: /Animated replay/ })
      .count(),
  ).toBe(2);
}, 120_000);

test("a public win's replay is covered until it is tapped", async () => {
  const page = await playground(PHONE);
  await send(page, '/sokoban start');
  await walk(page, 'rrr');
  const replay = lastMessage(page).getByRole('img', { name: /Animated replay/ });
  const blur = () => replay.evaluate((image) => getComputedStyle(image).filter);
  expect(await blur()).toContain('blur');
  await lastMessage(page).locator('.covered').click();
  expect(await blur()).toBe('none');
});
