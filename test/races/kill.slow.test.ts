// kill -9 at each stage of a race, in a channel that the bot has no access to.
import { expect, test } from 'vitest';
import { pressSilently, raceBoards, shows, solveRace } from '../support/bot/contests.ts';
import { startKillable } from '../support/bot/killable.ts';
import { channel, eventually, isPrivate, Player } from '../support/bot/player.ts';
import { readStats } from '../support/bot/results.ts';

const EDIT = /^PATCH \/webhooks/;
const BOARD = /^POST \/webhooks/;
const ANSWER = /callback$/;

test.each([false, true])('Discord carries out the request: %s', { timeout: 240_000 }, async (takesEffect) => {
  const bot = await startKillable();
  const ann = new Player(bot.discord, undefined, channel({ lacksBot: true }));
  const [ben, cy] = [ann.friend(), ann.friend()];
  const killDuring = (route, act) => bot.killDuring(route, takesEffect, act);

  const lobby = await ann.slash('race', { difficulty: 'easy' });
  await pressSilently(ben, lobby, 'Join');
  await shows(ann, lobby, 'Racers: 2');
  await killDuring(EDIT, () => cy.tap(lobby, 'Join'));
  await shows(ann, lobby, 'Racers: 3');

  await killDuring(BOARD, () => ann.tap(lobby, 'Start'));
  const solution = await solveRace(bot.redis, ann, await shows(ann, lobby, 'Ends'));
  // Discord has no way to ask whether a private message exists, so one that was never confirmed is sent again.
  await eventually(() => {
    for (const racer of [ann, ben, cy])
      expect(takesEffect ? [1, 2] : [1]).toContain(raceBoards(racer).length);
  });

  await killDuring(ANSWER, () => ben.visitor.command('sokoban move', { moves: solution }));
  const [, time] = /🥇 p\d+ · (\S+)/.exec((await shows(ann, lobby, `🥇 ${ben.name}`)).text);
  await ann.slash('move', { moves: solution });
  await shows(ann, lobby, `🥈 ${ann.name}`);
  await bot.kill();
  await bot.start();

  await killDuring(EDIT, () => bot.wait(10 * 60_000));
  expect((await cy.slash('move', { moves: solution })).text).toContain('has no place');
  const result = await shows(
    ann,
    lobby,
    new RegExp(
      `${ben.name} wins the race!\n🥇 ${ben.name} · ${time} .*\n🥈 ${ann.name} .*\n[🟩⬜]+ ${cy.name}`,
      'u',
    ),
  );
  await eventually(async () => expect(await bot.redis.zcard('sokoban:{global}:due-posts')).toBe(0));
  expect([
    result.attachments.length,
    ann.visitor.messages().filter((message) => !isPrivate(message)).length,
  ]).toEqual([1, 1]);
  expect([/(\d+) races? won/.exec(await readStats(ben))[1], /races? won/.test(await readStats(ann))]).toEqual(
    ['1', false],
  );
  expect([bot.warnings, bot.faults]).toEqual([[], []]);
});
