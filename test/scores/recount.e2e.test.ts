// Whatever players and managers do, every board equals a recount from the stored solutions.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playTyped } from '../../src/commands/play/typing.ts';
import { removeMemberScores, resetScores } from '../../src/game/admin/moderation.ts';
import { setTimeZone } from '../../src/game/admin/server-settings.ts';
import { commandMove, pressMove } from '../../src/game/play/actions.ts';
import { startDaily, startGame } from '../../src/game/play/start.ts';
import { eraseUser } from '../../src/game/privacy/erase.ts';
import { AlreadyHandled, Refused } from '../../src/game/refusal.ts';
import { xsb } from '../support/boards.ts';
import { useGameLayer } from '../support/bot/game-layer.ts';
import { checkRecount } from '../support/bot/recount.ts';
import { padded } from '../support/bot/results.ts';
import { rethrow } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';
import { scratch } from '../support/scratch.ts';

const RUNS = Number(process.env.RECOUNT_RUNS ?? 30);
const HOUR = 60 * 60_000;
const START = Date.parse('2027-03-05T12:00Z');
const corridor = (floor) => ['#'.repeat(floor + 7), `#@${' '.repeat(floor)}$  .#`, '#'.repeat(floor + 7)];
const lineFor = (rows) => `${'r'.repeat(rows[0].length - 7)}RRR`;
const PACK = [1, 5, 9].map(corridor);
const packs = scratch({ 'p.xsb': xsb(PACK.map((rows) => rows.join('|')).join('||')) });

const startProcess = useGameLayer();

const step = fc.record({
  does: fc.constantFrom(
    ...Array(4).fill(['win', 'daily']).flat(),
    ...[
      'share',
      'share',
      'hint',
      'casual',
      'again',
      'again',
      'redeliver',
      'par',
      'zone',
      'remove',
      'forget',
      'reset',
    ],
  ),
  guild: fc.constantFrom('801', '801', '801', '802'),
  who: fc.integer({ min: 0, max: 2 }),
  level: fc.integer({ min: 0, max: 2 }),
  pairs: fc.integer({ min: 0, max: 4 }),
  hours: fc.constantFrom(0, 0, 1, 7, 30),
});

async function run(steps) {
  const bot = await startProcess({ levelPaths: [packs] });
  const { redis, store, catalogue } = bot;
  await redis.flushall();
  const records = catalogue.findPack('p').levels;
  const USERS = ['700000001', '700000002', '700000003'];
  let at = START;
  let lastWin;

  for (const { does, guild, who, level, pairs, hours } of steps) {
    at += hours * HOUR;
    const [user, friend] = [USERS[who], USERS[(who + 1) % 3]];
    const place = { server: guild, channel: guild, isModerator: true, isManager: true, canShow: () => true };
    const as = (id = user) => bot.as(id, { ...place, at: ++at });
    const type = (text, actor = as()) => {
      lastWin = () => playTyped(actor, text);
      return lastWin();
    };
    const line = padded(lineFor(PACK[level]), pairs);
    const open = async (record = records[level], mode = 'together') => {
      await startGame(as(), { level: record, mode });
      await commandMove(as(), 'restart');
    };
    const ACTS = {
      win: () => open().then(() => type(line)),
      casual: () =>
        open(
          {
            ...records[level],
            source: pairs % 2 ? { kind: 'random', difficulty: 'easy' } : { kind: 'server', pack: 'x' },
          },
          'private',
        ).then(() => type(line)),
      share: () =>
        open()
          .then(() => type(line.slice(0, -1)))
          .then(() => type('r', as(friend))),
      async daily() {
        const day = new Date(at - level * 24 * HOUR).toISOString().slice(0, 10);
        const rows = corridor(10 + Math.floor((Date.parse(day) - START) / (24 * HOUR) + 5));
        await store.dailies.saveLevel(day, {
          id: day,
          rows,
          pack: 'daily',
          number: 1,
          par: { moves: lineFor(rows).length, proven: true },
        });
        await startDaily(as(), day, {});
        await type(padded(lineFor(rows), pairs));
      },
      hint: () => store.users.markHinted(user, records[level].id, at),
      again: () =>
        commandMove(as(), 'undo').then(({ id, revision }) =>
          pressMove(as(), { game: id, revision, messageId: '1' }, 'redo'),
        ),
      redeliver: () => lastWin?.(),
      par: () =>
        catalogue.solutions.add(records[level], {
          solution: lineFor(PACK[level]),
          proven: true,
          seconds: 1,
        }),
      zone: () => setTimeZone(as(), ['UTC+14', 'UTC-12', 'Europe/Berlin'][level]),
      remove: () => removeMemberScores(as(), user),
      forget: async () => {
        await eraseUser(bot, user);
        expect(await keysNaming(redis, user)).toEqual([]);
      },
      reset: () => resetScores(as()),
    };
    const points = () => redis.zrange(`sokoban:{s:${guild}}:ranking`, 0, -1, 'WITHSCORES');
    const before = await points();
    await Promise.resolve(ACTS[does]()).catch(
      (error) =>
        (error instanceof Refused && error.message !== 'contended') ||
        error instanceof AlreadyHandled ||
        rethrow(error),
    );
    if (does === 'casual') expect(await points()).toEqual(before);
    await checkRecount(redis, guild);
  }
  expect(bot.errors).toEqual([]);
  return [...(await checkRecount(redis, '801')), ...(await checkRecount(redis, '802'))];
}

test('every board equals a recount from the stored solutions', { timeout: RUNS * 10_000 }, async () => {
  const solves = [];
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40, size: 'max' }), async (steps) => {
      solves.push(...(await run(steps)));
    }),
    { seed: 6, numRuns: RUNS },
  );
  // The runs reached every kind of solve.
  const kinds = [
    ({ daily }) => daily?.isOnTime,
    ({ daily }) => daily?.isOnTime === false,
    ({ hinted }) => hinted,
    ({ par }) => !par,
    ({ par, daily }) => par && !daily,
    ({ players }) => Object.keys(players).some((user) => !Number(user)),
  ];
  expect(kinds.map((kind) => solves.some(kind))).not.toContain(false);
});
