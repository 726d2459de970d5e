// Erasures that meet other writes, in an order that the test controls.
import { afterEach, expect, test, vi } from 'vitest';
import { playTyped } from '../../src/commands/play/typing.ts';
import { refreshName } from '../../src/game/names.ts';
import { commandMove } from '../../src/game/play/actions.ts';
import { startChallenge, startGame } from '../../src/game/play/start.ts';
import { eraseUser } from '../../src/game/privacy/erase.ts';
import { compareWithRival, loadChallenge, recordAttempt } from '../../src/game/scores/challenges.ts';
import { snowflake } from '../../src/playground/stand-in/world.ts';
import { UserDataStore } from '../../src/store/accounts/user-data-store.ts';
import { newPlace, useGameLayer } from '../support/bot/game-layer.ts';
import { keysNaming } from '../support/redis/dump.ts';

const startProcess = useGameLayer();
afterEach(() => vi.restoreAllMocks());

const directMessage = () => ({ channel: snowflake() });

test('a hint that ends after the erasure stores nothing for the level of an erased pack', async () => {
  const { store, redis } = await startProcess();
  const user = snowflake();
  await store.solver.saveVerdicts('level', [['position', { lost: true }]], {
    scope: `u:${user}`,
    holder: { pack: 'gone' },
  });
  expect(await keysNaming(redis, user)).toEqual([]);
});

test('a challenger is erased from a challenge that a second win has renewed', async () => {
  const bot = await startProcess();
  const [place, winner, challenger] = [newPlace(), snowflake(), snowflake()];
  await startGame(bot.as(winner, place), { level: '1' });
  const id = (await playTyped(bot.as(winner, place), 'rrr')).view.win.challenge;
  await startChallenge(bot.as(challenger, place), await loadChallenge(bot.as(challenger, place), id));
  const { view } = await playTyped(bot.as(challenger, place), 'rrr');
  await recordAttempt(bot.as(challenger, place), compareWithRival(view));

  // The challenge's first 90 days are over, but the same win has renewed it.
  await bot.redis.zadd(`sokoban:{s:${place.server}}:keys:${challenger}`, 'XX', 1, `challenge:${id}`);
  await commandMove(bot.as(winner, place), 'undo');
  await playTyped(bot.as(winner, place), 'rrr');
  await startGame(bot.as(challenger, place), { level: '2', mode: 'together' });
  await playTyped(bot.as(challenger, place), 'urrdll');
  await eraseUser(bot, challenger);
  expect([await keysNaming(bot.redis, challenger), bot.errors]).toEqual([[], []]);
});

test.each([
  ['a server', newPlace],
  ['a direct message', directMessage],
])('a game that is started in %s as an erasure ends is found by the next erasure', async (_, makePlace) => {
  const bot = await startProcess();
  const [place, user] = [makePlace(), snowflake()];
  await startGame(bot.as(user, place), { level: '1' });
  const { clearIndex } = UserDataStore.prototype;
  vi.spyOn(UserDataStore.prototype, 'clearIndex').mockImplementationOnce(async function (...args) {
    await startGame(bot.as(user, place), { level: '2' });
    return clearIndex.apply(this, args);
  });
  await eraseUser(bot, user);
  expect(await keysNaming(bot.redis, user)).not.toEqual([]);

  await startGame(bot.as(user, { ...place, channel: snowflake() }), { level: '3' });
  await eraseUser(bot, user);
  expect(await keysNaming(bot.redis, user)).toEqual([]);
});

test('a leaderboard that is opened as an erasure ends does not bring the name back', async () => {
  const bot = await startProcess();
  const [place, user] = [newPlace(), snowflake()];
  await startGame(bot.as(user, place), { level: '1' });
  await playTyped(bot.as(user, place), 'rrr');
  const { clearIndex } = UserDataStore.prototype;
  const spy = vi.spyOn(UserDataStore.prototype, 'clearIndex').mockImplementationOnce(async function (
    ...args
  ) {
    await refreshName(bot.as(user, place));
    return clearIndex.apply(this, args);
  });
  await eraseUser(bot, user);
  expect(spy).toHaveBeenCalled();
  expect(await keysNaming(bot.redis, user)).toEqual([]);
});
