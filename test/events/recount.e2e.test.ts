// Random play in an event. Its standings must equal a recount from the stored solves, and from what was played.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED, xsb } from '../support/boards.ts';
import { endEvent, startEvent } from '../support/bot/contests.ts';
import { manager, readRows, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();
const RUNS = 6;

/** Level n is solved by n + 1 steps to the right. The last is not in the event. */
const PACK = xsb(
  [1, 2, 3, 4].map((n) => `${'#'.repeat(n + 5)}|#@${' '.repeat(n)}$.#|${'#'.repeat(n + 5)}`).join('||'),
);

const who = fc.nat(3);
const step = fc.oneof(
  {
    weight: 14,
    arbitrary: fc.record({
      kind: fc.constant('win'),
      who,
      level: fc.integer({ min: 1, max: 4 }),
      detours: fc.nat(2),
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('redo'), who }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('remove', 'new event'), who }) },
);

/** `solves` is a list of user, level, moves and time. Of a user's solves of a level, the first shortest counts. */
function recount(solves) {
  const bests = new Map();
  for (const solve of solves.toSorted((one, other) => one.moves - other.moves || one.at - other.at))
    if (!bests.has(`${solve.user} ${solve.level}`)) bests.set(`${solve.user} ${solve.level}`, solve);
  const totals = new Map();
  for (const { user, moves, at } of bests.values()) {
    const total = totals.get(user) ?? { user, levels: 0, moves: 0, at };
    totals.set(user, {
      user,
      levels: total.levels + 1,
      moves: total.moves + moves,
      at: Math.max(total.at, at),
    });
  }
  return [...totals.values()]
    .sort((one, other) => other.levels - one.levels || one.moves - other.moves || one.at - other.at)
    .map(({ user, levels, moves }, at) => [at + 1, user, `${levels}/3 · ${moves} moves`]);
}

async function loadStored(players) {
  const prefix = `sokoban:{s:${players[0].channel.guild}}`;
  const { id } = JSON.parse(await world.redis.hget(`${prefix}:event`, 'running'));
  const stored = players.map(async ({ id: user }) => {
    const { event, ...solves } = await world.redis.hgetall(`${prefix}:event-solves:${user}`);
    return Object.entries(event === id ? solves : {}).map(([level, json]) => {
      const { lurd, at } = JSON.parse(json);
      return { user, level, moves: lurd.length, at };
    });
  });
  return (await Promise.all(stored)).flat();
}

test('the standings equal a recount', { timeout: RUNS * 20_000 }, async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 25 }), async (steps) => {
    const admin = manager(world);
    const players = [admin, admin.friend(), admin.friend(), admin.friend()];
    await admin.import('p.xsb', PACK);
    await startEvent(admin, { pack: 'p', levels: '1-3' });
    let played = [];
    for (const [at, { kind, who, level, detours }] of steps.entries()) {
      const player = players[who];
      if (kind === 'win') {
        const lurd = 'rl'.repeat(detours) + 'r'.repeat(level + 1);
        await win(player, `p ${level}`, lurd);
        if (level <= 3) played.push({ user: player.id, level, moves: lurd.length, at });
      } else if (kind === 'redo') {
        const undone = await player.slash('undo');
        if (undone.text.includes('0 moves')) await player.press(undone, 'redo');
      } else if (kind === 'new event') {
        await endEvent(admin);
        await startEvent(admin, { pack: 'p', levels: '1-3' });
        played = [];
      } else if (played.some(({ user }) => user === player.id)) {
        const question = await admin.admin('remove-scores', { user: player.id });
        await admin.settled(await admin.press(question, 'Delete scores'), /cannot be undone/);
        played = played.filter(({ user }) => user !== player.id);
      }
      const shown = readRows(await admin.slash('event'));
      expect([shown, shown]).toEqual([recount(played), recount(await loadStored(players))]);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: RUNS, endOnFailure: true });
});
