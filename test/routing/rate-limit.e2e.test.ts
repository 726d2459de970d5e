import { afterEach, expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { channel, eventually, GIVE_UP_MS, isPrivate, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const HALL = `${'#'.repeat(64)}|#@${' '.repeat(59)}$.#|${'#'.repeat(64)}`;
const world = useWorld({ packs: { 'hall.xsb': xsb(HALL) } });
afterEach(() => world.restart());

const notices = (player) =>
  player.visitor
    .messages()
    .filter(isPrivate)
    .map(({ text }) => text);
const movesStored = async (player) =>
  /```\n([lurd]*)\n```/.exec((await player.slash('export')).text)?.[1].length ?? 0;

test('one who floods is told to wait, their refused presses do not count, and nobody else is touched', async () => {
  await world.restart(undefined, { userRate: 1 });
  const flooder = world.player();
  const neighbour = flooder.in(channel({ guild: flooder.channel.guild })).friend();
  const [board, other] = [await flooder.start('hall 1'), await neighbour.start('hall 1')];
  const { held, release } = world.holdRequests(40);
  const flood = Array.from({ length: 40 }, () => flooder.tap(board, 'r').acknowledged);
  await held;
  expect(moves(await neighbour.press(other, 'r'))).toBe(1);
  release();
  expect(await Promise.all(flood)).not.toContain(undefined);
  // A press in a burst is acknowledged before it is stored.
  await world.idle();

  const refused = notices(flooder);
  expect(refused.length).toBeGreaterThan(25);
  expect(new Set(refused)).toEqual(new Set([expect.stringContaining('pressing too fast')]));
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
  const crowd = Array.from({ length: 250 }, () => late.in(channel({ guild: late.channel.guild })).friend());
  const thaw = await world.freezeRedis();
  const waiting = crowd.map((player) => player.slash('export'));
  const refusal = await late.press(board, 'r');
  thaw();
  await Promise.all(waiting);
  expect([isPrivate(refusal), refusal.text]).toEqual([
    true,
    expect.stringMatching(/too busy.*did not count/),
  ]);
  await eventually(async () => expect(await movesStored(late)).toBe(0));
  expect(moves(await late.press(board, 'r'))).toBe(1);
});

test('a press that ran out on its way to the bot moves nothing', async () => {
  const player = world.player();
  const board = await player.start('hall 1');
  const { gateway, interactions } = world.discord;
  gateway.dispatch = () => {};
  const press = player.tap(board, 'r');
  delete gateway.dispatch;
  // Backdate it past the deadline. An id holds its time above the lowest 22 bits.
  const age = GIVE_UP_MS + 1;
  press.sentAt -= age;
  press.id = press.event.id = String(BigInt(press.id) - (BigInt(age) << 22n));
  interactions.deliver(press);
  await eventually(() => expect(world.warnings).toEqual([expect.stringContaining('10062')]));
  expect(press.callback).toBeUndefined();
  expect([await movesStored(player), world.faults.splice(0).length, world.warnings.splice(0).length]).toEqual(
    [0, 1, 1],
  );
});
