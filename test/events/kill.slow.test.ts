// kill -9 at each stage of an event. Each restart comes after Discord has forgotten the post's nonce.
import { expect, test } from 'vitest';
import { DAY, endEvent, postsIn, startEvent } from '../support/bot/contests.ts';
import { startKillable } from '../support/bot/killable.ts';
import { Player, person } from '../support/bot/player.ts';
import { readRows, win } from '../support/bot/results.ts';

const POST = /^POST \/channels/;
const ROLE = '900000000000000077';

test.each([false, true])('Discord carries out the request: %s', { timeout: 240_000 }, async (takesEffect) => {
  const bot = await startKillable();
  const admin = new Player(bot.discord, person({ isModerator: true }));
  const [ann, ben] = [admin.friend(), admin.friend()];
  const killDuring = (route, act) => bot.killDuring(route, takesEffect, act);
  const catchUpAfter = async (ms) => {
    await bot.idle();
    bot.wait(ms);
    return bot.catchUp();
  };
  await startEvent(admin, { levels: '1', role: ROLE });
  await win(ann, '1', 'rrr');
  await endEvent(admin);

  const options = { pack: 'campaign', levels: '1-2', days: '1', role: ROLE };
  await killDuring(POST, () => admin.visitor.command('sokoban-admin event-start', options));
  await catchUpAfter(10 * 60_000);
  expect(postsIn(admin)).toHaveLength(3);

  await win(ann, '1', 'rlrrr');
  await ben.press(postsIn(admin)[2], 'Play');
  await killDuring(/callback$/, () => ben.visitor.command('sokoban move', { moves: 'rrr' }));
  const standings = readRows(await admin.slash('event'));
  expect(standings.map(([, user, result]) => [user, result])).toEqual([
    [ben.id, '1/2 · 3 moves'],
    [ann.id, '1/2 · 5 moves'],
  ]);

  // It is down at the end, and each start gets one step further.
  await bot.kill();
  bot.wait(DAY);
  for (const route of [/^PUT .*roles/, /^DELETE .*roles/, POST]) {
    await bot.killDuring(route, takesEffect, bot.start, { restarts: false });
    bot.wait(10 * 60_000);
  }
  await bot.start();
  await win(ann, '2', 'urrdLL');
  await catchUpAfter(DAY);

  const posts = postsIn(admin);
  expect([posts.length, readRows(posts[3]), readRows(await admin.slash('event'))]).toEqual([
    4,
    standings,
    standings,
  ]);
  expect([posts[3].text.includes(`goes to ${ben.name}`), posts[3].attachments.length]).toEqual([true, 1]);
  expect([ann, ben].map(({ person }) => bot.discord.roles.heldBy(admin.channel.guild, person))).toEqual([
    [],
    [ROLE],
  ]);
  expect([await bot.redis.zcard('sokoban:{global}:due-posts'), bot.warnings, bot.faults]).toEqual([
    0,
    [],
    [],
  ]);
});
