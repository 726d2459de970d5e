// What players see when Discord fails them.
import { describe, expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { eventually, isPrivate, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld({ packs: { 'hall.xsb': xsb('############|#@       $.#|############') } });

async function afterOneMove() {
  const player = world.player();
  return { player, board: await player.play(await player.start('hall 1'), 'r') };
}

/** The next requests of one method meet these, one each. */
function next(method, ...mishaps) {
  world.discord.injectError = (used) => (used === method ? mishaps.shift() : undefined);
  return () => eventually(() => expect(mishaps).toEqual([]));
}

/** Waits for all that the bot has in flight, and gives the codes that it logged. */
async function loggedCodes() {
  await world.idle();
  // A bot logs each kind of error only once in a while, so the next test gets a new one.
  await world.restart();
  return world.warnings
    .splice(0)
    .map((line) => /^Discord refused a request \((\d+)\): .*$/.exec(line)?.[1] ?? line);
}

describe('an answer is sent again, and the move counts once, after', () => {
  test.each([
    ['a 429', [{ answer: 'rateLimited' }]],
    ['a 500 and a 502', [{ answer: 'serverError' }, { answer: 'badGateway' }]],
    ['a dropped connection', [{ answer: 'hangUp' }]],
    ['a 502 that took effect, and so a 40060', [{ answer: 'badGateway', takesEffect: true }]],
    ['a dropped connection that took effect', [{ answer: 'hangUp', takesEffect: true }]],
  ])('%s', async (_, mishaps) => {
    const { player, board } = await afterOneMove();
    next('POST', ...mishaps);
    const moved = await player.press(board, 'r');
    expect([moves(moved), moves(await player.press(moved, 'r'))]).toEqual([2, 3]);
    expect([await loggedCodes(), player.visitor.messages().map(moves)]).toEqual([[], [3]]);
    expect(world.faults.splice(0).filter((fault) => !fault.includes('40060'))).toEqual([]);
  });
});

test('a command whose answer took effect unbeknown gets one board', async () => {
  const player = world.player();
  next('POST', { answer: 'serverError', takesEffect: true });
  await player.start('hall 1');
  expect([await loggedCodes(), player.visitor.messages().length]).toEqual([[], 1]);
  expect(world.faults.splice(0)).toEqual([expect.stringContaining('40060')]);
});

describe('a board that Discord refuses keeps its move, and the next press shows it, after', () => {
  test.each([
    ['threadArchived', '50083', 'Thread is archived'],
    ['missingPermissions', '50013', 'Missing Permissions'],
    ['unknownMessage', '10008', 'Unknown Message'],
  ])('%s', async (answer, code, reason) => {
    const { player, board } = await afterOneMove();
    next('POST', { answer });
    const notice = await player.press(board, 'r');
    expect([isPrivate(notice), notice.text]).toEqual([true, expect.stringContaining(reason)]);
    expect([moves(await player.press(board, 'r')), await loggedCodes()]).toEqual([2, [code]]);
  });

  test('10062, when nothing more can be said', async () => {
    const { player, board } = await afterOneMove();
    next('POST', { answer: 'unknownInteraction' });
    const lost = player.tap(board, 'r');
    await eventually(() => expect(world.warnings).toHaveLength(1));
    expect([moves(await player.press(board, 'r')), lost.callback, await loggedCodes()]).toEqual([
      2,
      undefined,
      ['10062'],
    ]);
  });

  test('a dropped connection at every try', async () => {
    const { player, board } = await afterOneMove();
    next('POST', ...Array(4).fill({ answer: 'hangUp' }));
    expect((await player.press(board, 'r')).text).toMatch(/connection failed.*your game is safe/);
    expect([moves(await player.press(board, 'r')), await loggedCodes()]).toEqual([
      2,
      [expect.stringContaining('A connection failed')],
    ]);
  });

  test('a 500 at every try', async () => {
    const { player, board } = await afterOneMove();
    next('POST', ...Array(4).fill({ answer: 'serverError' }));
    expect((await player.press(board, 'r')).text).toContain('Discord did not accept my answer');
    expect([moves(await player.press(board, 'r')), await loggedCodes()]).toEqual([2, ['500']]);
  });
});

test('a board that is deleted under a press is brought back by a bare start', async () => {
  const { player, board } = await afterOneMove();
  const press = player.tap(board, 'r');
  world.discord.messages.delete(board.id);
  expect((await player.answer(press)).text).toContain('/sokoban start');
  expect([moves(await player.start()), await loggedCodes(), world.faults.splice(0).length]).toEqual([
    2,
    ['10008'],
    // The press's edit, and the attempt to shrink the old board.
    2,
  ]);
});

test('a token that has run out (50027) costs a won board its replay, and nothing more', async () => {
  const player = world.player();
  const board = await player.play(await player.start('1'), 'rr');
  const met = next('PATCH', { answer: 'invalidWebhookToken' });
  await player.press(board, 'r');
  await met();
  await eventually(() => expect(world.warnings).toHaveLength(1));
  expect(player.see(board).text).toContain('Solved');
  // discord.js forgets the bot's own token at a 401 on a route that needs it.
  const admin = player.friend({ isModerator: true });
  await admin.admin('daily-channel', { channel: admin.channel.id });
  await eventually(() => expect(admin.visitor.messages().filter(({ cause }) => !cause.id)).toHaveLength(1));
  expect(await loggedCodes()).toEqual(['50027']);
});

describe('the gateway', () => {
  const isUp = async () => [...(await world.service.status()).shards.values()].every(Boolean);

  test.each([
    ['is closed', (gateway) => gateway.disconnect(4000)],
    ['is cut', (gateway) => gateway.close()],
  ])('%s, and a press made meanwhile is answered after it resumes', async (_, drop) => {
    const { player, board } = await afterOneMove();
    drop(world.discord.gateway);
    expect(moves(await player.press(board, 'r'))).toBe(2);
    await eventually(async () => expect(await isUp()).toBe(true));
  });

  test('forgets the session, and the bot logs in anew', async () => {
    const { player, board } = await afterOneMove();
    world.discord.gateway.invalidate();
    await eventually(async () => expect(await isUp()).toBe(false));
    await eventually(async () => expect(await isUp()).toBe(true));
    expect(moves(await player.press(board, 'r'))).toBe(2);
  });
});
