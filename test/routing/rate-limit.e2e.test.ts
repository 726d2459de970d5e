import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { Backlog } from '../../src/commands/routing/rate-limit/backlog.ts';
import { DelayEstimator } from '../../src/commands/routing/rate-limit/delay-estimator.ts';
import { xsb } from '../support/boards.ts';
import { channel, eventually, isPrivate, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const HALL = `${'#'.repeat(64)}|#@${' '.repeat(59)}$.#|${'#'.repeat(64)}`;
const world = useWorld({ packs: { 'hall.xsb': xsb(HALL) } });
afterEach(() => world.restart());

const notices = (player) =>
  player.visitor
    .messages()
    .filter(isPrivate)
    .map(({ content }) => content);
const movesStored = async (player) =>
  /```\n([lurd]*)\n```/.exec((await player.slash('export')).content)?.[1].length ?? 0;

test('one who floods is told to wait, their refused presses do not count, and nobody else is touched', async () => {
  await world.restart(undefined, { userRate: 1 });
  const flooder = world.player();
  const neighbour = flooder.in(channel({ guild: flooder.channel.guild })).friend();
  const [board, other] = [await flooder.start('hall 1'), await neighbour.start('hall 1')];
  world.discord.latency = () => 300;
  const flood = Array.from({ length: 40 }, () => flooder.tap(board, 'r').acknowledged);
  expect(moves(await neighbour.press(other, 'r'))).toBe(1);
  expect(await Promise.all(flood)).not.toContain(undefined);

  const refused = notices(flooder);
  expect(refused.length).toBeGreaterThan(25);
  expect(new Set(refused)).toEqual(new Set([expect.stringContaining('more than I take from one person')]));
  expect(await movesStored(flooder.friend())).toBe(40 - refused.length);
});

test('one who waits for each answer is never limited', async () => {
  await world.restart(undefined, { userRate: 1 });
  const player = world.player();
  expect(moves(await player.play(await player.start('hall 1'), 'r'.repeat(50)))).toBe(50);
});

test('behind a crowd that is kept waiting, a press is turned away at once; then all is as before', async () => {
  const late = world.player();
  const board = await late.start('hall 1');
  const crowd = Array.from({ length: 150 }, () => late.in(channel({ guild: late.channel.guild })).friend());
  await Promise.all(world.nodes.map((node) => node.client('PAUSE', 1400)));
  const waiting = crowd.map((player) => player.slash('export'));
  await sleep(900);
  const refusal = await late.press(board, 'r');
  await Promise.all(waiting);
  expect([isPrivate(refusal), refusal.content]).toEqual([
    true,
    expect.stringMatching(/overloaded.*did not count/),
  ]);
  await eventually(async () => expect(await movesStored(late)).toBe(0));
  expect(moves(await late.press(board, 'r'))).toBe(1);
});

function backlogOf(...arrivals) {
  const backlog = new Backlog();
  for (const [count, at] of arrivals) for (let id = 0; id < count; id++) backlog.add(`${at} ${id}`, at);
  return backlog;
}

test('a few slow requests are no backlog, nor are many fresh ones until they or the next are late', () => {
  const isTooLong = (now, delay) => backlogOf([50, 0], [100, 5000]).isTooLong(now, delay);
  expect([isTooLong(5001, 0), isTooLong(6000, 0), isTooLong(5001, 1000)]).toEqual([false, true, true]);
  expect([199, 200].map((count) => backlogOf([count, 0]).isTooLong(1, 0))).toEqual([false, true]);
});

test('for a second after a refusal, not even a fresh crowd is added to', () => {
  const at = (now, count) => {
    const backlog = backlogOf([64, now]);
    expect(backlog.isTooLong(0, 1000)).toBe(true);
    for (let id = count; id < 64; id++) backlog.remove(`${now} ${id}`);
    return backlog.isTooLong(now, 0);
  };
  expect([at(900, 64), at(900, 63), at(1100, 64)]).toEqual([true, false, false]);
});

test('a clock that is ahead makes one interaction seem late, and no more', () => {
  const lateness = new DelayEstimator();
  expect([lateness.estimate(50), lateness.estimate(9000)]).toEqual([50, 9000]);
  lateness.recordInTime(9000);
  expect([lateness.estimate(9100), lateness.estimate(13_000)]).toEqual([100, 4000]);
});

test('a press that ran out on its way to the bot moves nothing', async () => {
  const player = world.player();
  const board = await player.start('hall 1');
  const { gateway, interactions } = world.discord;
  gateway.dispatch = () => {};
  const press = player.tap(board, 'r');
  delete gateway.dispatch;
  expect(await press.acknowledged).toBeUndefined();
  await sleep(50);
  interactions.deliver(press);
  await eventually(() => expect(world.warnings).toEqual([expect.stringContaining('10062')]));
  expect([await movesStored(player), world.faults.splice(0).length, world.warnings.splice(0).length]).toEqual(
    [0, 1, 1],
  );
});
