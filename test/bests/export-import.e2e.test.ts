import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printBoard } from '../../src/engine/xsb.ts';
import { builtIn, SEEDED, xsb } from '../support/boards.ts';
import { channel, findButton, findMenu, isPrivate, readStars, readStatus } from '../support/bot/player.ts';
import { forget, manager, ranks, readStats, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';
import { solveSloppily } from '../support/sloppy.ts';

const world = useWorld();
const NEW = xsb('#######|#@$  .#|#######');
const entry = (number, ...solutions) =>
  [...printBoard(builtIn('campaign', number)), ...solutions.map((lurd) => `Solution: ${lurd}`), '', ''].join(
    '\n',
  );
const open = async (player, name) => readStatus(await player.start(name, { mode: 'private' }));
const hasPacks = async (player) => findMenu(await player.slash('packs')) !== undefined;
async function exportPack(player, pack) {
  const { attachments } = await player.slash('export', { pack });
  return world.discord.files.read(attachments[0].id).toString();
}

test('export and then import gives the same bests', async () => {
  const anyWins = fc.array(fc.tuple(fc.integer({ min: 12, max: 15 }), fc.nat()), {
    minLength: 2,
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(anyWins, async (wins) => {
      const [player, other] = [world.player(), world.player()];
      const solves = wins.map(([number, seed]) => [
        String(number),
        solveSloppily(builtIn('campaign', number), seed),
      ]);
      for (const [number, lurd] of solves) await win(player, number, lurd);
      const file = await exportPack(player, 'campaign');
      await other.import('mine.sok', file);
      expect(await exportPack(other, 'campaign')).toBe(file);
      for (const number of new Set(solves.map(([each]) => each))) {
        const own = solves.flatMap(([each, lurd]) => (each === number ? lurd : []));
        const fewest = (count) => Math.min(...own.map(count));
        const [moves, pushes] = [
          fewest(({ length }) => length),
          fewest((lurd) => lurd.replace(/[lurd]/g, '').length),
        ];
        expect(await open(other, number)).toContain(`Your best: ${moves} moves, ${pushes} pushes`);
      }
    }),
    { ...SEEDED, numRuns: 6 },
  );
});

test('an export is a private SOK file of the solved levels alone', async () => {
  const player = world.player();
  expect((await player.slash('export', { pack: 'campaign' })).text).toContain(
    'no solution of your own in campaign',
  );
  await win(player, '1', 'rrr');
  const answer = await player.slash('export', { pack: 'camp' });
  expect([isPrivate(answer), answer.text, answer.attachments[0].filename]).toEqual([
    true,
    expect.stringContaining('1 of 200 levels'),
    'campaign-solutions.sok',
  ]);
  expect(await exportPack(player, 'campaign')).toBe(
    'Collection: campaign\n\n#######\n#@ $ .#\n#######\nTitle: campaign 1 - First push\n\nSolution 3/2\nrRR\n',
  );
  expect((await player.slash('export', { pack: 'nope' })).text).toContain('no pack called “nope”');
  expect(
    (await player.in(channel({ forbidsFiles: true })).slash('export', { pack: 'campaign' })).text,
  ).toContain('Attach Files');
});

test('imported solutions are progress, and earn no points, records or pack', async () => {
  const player = world.player();
  const report = await player.import('mine.sok', entry(1, 'rrr') + entry(2, 'udurrdll') + entry(3));
  expect(report.text).toMatch(/2 levels solved · 2 new personal bests/);
  expect([await ranks(player), await ranks(player, { level: '1' }), await hasPacks(player)]).toEqual([
    [],
    [],
    false,
  ]);
  expect(await readStats(player)).toContain('Campaign: 2 of 200 solved · ★ 5');
  expect((await player.start()).text).toContain('campaign 3');
  expect((await player.import('mine.sok', entry(1, 'rlrrr'))).text).toContain(
    '1 level solved · 0 new personal bests',
  );
  expect(await open(player, '1')).toContain('Your best: 3 moves');
});

test('playing on from an imported solution earns no points, until it has been played here', async () => {
  const player = world.player();
  const playOn = async () => {
    const shown = await player.settled(await player.slash('review', { level: '1' }));
    return player.press(await player.press(await player.press(shown, '▶️'), 'Play from here'), 'r');
  };
  await player.import('mine.sok', entry(1, 'rrr'));
  for (const _ of [1, 2]) expect((await playOn()).text).toContain('earns no points');
  expect(await ranks(player)).toEqual([]);
  await player.slash('restart');
  expect(readStars(await player.slash('move', { moves: 'rrr' }))).toBe('★★★');
  expect([await ranks(player), (await playOn()).text]).toEqual([
    [[1, player.id, '★ 3 · 3 moves']],
    expect.not.stringContaining('no points'),
  ]);
});

test('a solution that does not win is named, and costs no other', async () => {
  const player = world.player();
  const { text } = await player.import(
    'mine.sok',
    entry(2, 'uuuu') + entry(1, 'rr', 'rlrrr') + entry(3, 'what?'),
  );
  expect(text.match(/A solution of .*/g)).toEqual(
    [2, 1, 3].map(
      (number, at) => `A solution of campaign ${number} (level ${at + 1} in the file) does not win`,
    ),
  );
  expect([await open(player, '1'), await open(player, '2')]).toEqual([
    expect.stringContaining('Your best: 5 moves'),
    expect.not.stringContaining('best'),
  ]);
});

test.each([
  ['a name', entry(1, 'rrr'), { name: 'copy' }],
  ['a new level', `${entry(1, 'rrr')}${NEW}`, {}],
])('with %s, the file becomes a pack too', async (_, file, options) => {
  const player = world.player();
  const report = await player.import('mine.sok', file, options);
  expect([report.text, findButton(report, 'Play').label]).toEqual([
    expect.stringContaining('1 new personal best'),
    'Play',
  ]);
  expect(await open(player, '1')).toContain('Your best: 3 moves');
});

test("someone who may not add levels can still import solutions, also of a member's pack", async () => {
  const admin = manager(world);
  const player = admin.friend();
  await admin.import('ours.xsb', NEW);
  await admin.admin('imports', { who: 'nobody' });
  expect((await player.import('mine.sok', `${NEW}\nSolution: rrr`)).text).toContain('1 new personal best');
  expect((await player.suggest('ours'))[0].name).toContain('★★★');
  expect(await exportPack(player, 'ours')).toContain('\nRRR\n');

  const mixed = await player.import('mixed.sok', entry(1, 'rrr') + xsb('#####|#@$.#|#####'));
  expect(mixed.text).toMatch(/No levels were added.*nobody can add.*1 new personal best/s);
  await forget(player);
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});

test('a solution that was shown earns one star when it is imported too', async () => {
  const player = world.player();
  await player.more(await player.start('1'), 'Show solution');
  await player.import('mine.sok', entry(1, 'rrr'));
  expect(await readStats(player)).toContain('Campaign: 1 of 200 solved · ★ 1');
});
