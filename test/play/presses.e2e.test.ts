import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { level, steps, xsb } from '../support/boards.ts';
import { moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { renderBoard } from '../support/pictures.ts';

const YARD = `${'#'.repeat(12)}|#@         #|# $        #${'|#          #'.repeat(4)}|#         .#|${'#'.repeat(12)}`;
/** Fifty steps, none blocked, whose outcome depends on their order. */
const FIFTY = 'drrrurddldrrruuurrrddddddlllllllluuuuuurrrrrrrdddl';
const world = useWorld({ packs: { 'yard.xsb': xsb(YARD) } });

const exported = async (player) =>
  /```\n([lurdLURD]+)\n```/.exec((await player.slash('export')).text)?.[1] ?? '';

function slowNetwork(seed) {
  const delays = fc.sample(fc.noBias(fc.integer({ min: 50, max: 300 })), { seed, numRuns: 500 });
  world.discord.latency = () => delays.pop();
}

describe('on a slow network', () => {
  test.each([1, 2, 3])(
    '50 presses at once are acknowledged, count once and in order (seed %i)',
    async (seed) => {
      const start = level(YARD);
      const { lurd } = walk(start, initialPlay(start), steps(FIFTY));
      expect(lurd).toHaveLength(50);
      const player = world.player();
      const board = await player.start('yard 1');

      slowNetwork(seed);
      const presses = [...FIFTY].map((step) => player.tap(board, step));
      expect(await Promise.all(presses.map(({ acknowledged }) => acknowledged))).not.toContain(undefined);
      expect(await exported(player)).toBe(lurd);
      await world.idle();

      const final = player.see(board);
      expect([moves(final), final.attachments.length]).toEqual([50, 1]);
      expect(world.discord.files.read(final.attachments[0].id)).toEqual(renderBoard(start, lurd));
      expect(final.edits).toBeLessThan(25);
    },
  );

  test('no press waits for an earlier edit of the board before it is acknowledged', async () => {
    const player = world.player();
    const board = await player.start('yard 1');
    const { held, release } = world.holdRequests(1);
    const [first, ...later] = [...FIFTY];
    player.tap(board, first);
    await held;
    const callbacks = await Promise.all(later.map((step) => player.tap(board, step).acknowledged));
    expect(callbacks).toEqual(Array(49).fill({ type: 6 }));
    release();
    await world.idle();
    expect(moves(player.see(board))).toBe(50);
  });

  test('two players pressing on one revision make one move', async () => {
    const one = world.player();
    const board = await one.start('yard 1');
    slowNetwork(4);
    await Promise.all([one.press(board, 'r'), one.friend().press(board, 'd')]);
    await world.idle();
    expect([await exported(one), moves(one.see(board))]).toEqual(['r', 1]);
  });
});

describe('a press on an outdated revision', () => {
  async function afterOneMove() {
    const player = world.player();
    const old = await player.play(await player.start('yard 1'), 'r');
    return { player, old, current: await player.press(old, 'r') };
  }

  test('counts when it is an arrow, undo or redo typed ahead', async () => {
    const { player, old } = await afterOneMove();
    world.skew += 3000;
    await player.press(old, 'r');
    world.skew += 3000;
    await player.press(old, 'r');
    const undone = await player.press(old, 'undo');
    expect(await exported(player)).toBe('rrr');
    await Promise.all([player.press(undone, 'undo'), player.press(undone, 'undo')]);
    expect(await exported(player)).toBe('r');
    await Promise.all([1, 2, 3].map(() => player.press(undone, 'redo')));
    expect(await exported(player)).toBe('rrrr');
  });

  test('does not when it is Try again', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    await player.press(await player.press(won, 'Try again'), 'r');
    expect(moves(await player.press(won, 'Try again'))).toBe(1);
  });

  test('does not after five seconds', async () => {
    const { player, old } = await afterOneMove();
    world.skew += 5001;
    expect(moves(await player.press(old, 'r'))).toBe(2);
  });

  test('does not once someone else has acted, even if the presser has acted again', async () => {
    const { player, old, current } = await afterOneMove();
    await player.press(await player.friend().press(current, 'r'), 'r');
    expect(moves(await player.press(old, 'r'))).toBe(4);
  });

  test('on a board no longer in use only refreshes it, and then it works', async () => {
    const { player, current } = await afterOneMove();
    await player.press(await player.start(), 'r');
    const refreshed = await player.press(current, 'r');
    expect([refreshed.id, moves(refreshed)]).toEqual([current.id, 3]);
    expect(moves(await player.press(refreshed, 'r'))).toBe(4);
  });

  test('typed past a win is dropped', async () => {
    const player = world.player();
    const board = await player.start('1');
    await Promise.all([...'rrrll'].map((step) => player.press(board, step)));
    expect(await exported(player)).toBe('rRR');
  });
});

describe('an interaction delivered twice counts once', () => {
  test('at once, or later when it would no longer be blocked', async () => {
    const player = world.player();
    const board = await player.start('yard 1');
    const blocked = player.tap(board, 'l');
    const press = player.tap(board, 'r');
    world.discord.interactions.deliver(press);
    await player.answer(press);
    world.discord.interactions.deliver(blocked);
    expect(await exported(player)).toBe('r');
  });

  test('after a restart of the bot', async () => {
    const player = world.player();
    const starting = player.visitor.command('sokoban start', { level: '2' });
    await player.answer(starting);
    const press = player.tap(await player.play(await player.start('yard 1'), 'rr'), 'r');
    await player.answer(press);
    const undo = player.visitor.command('sokoban undo');
    await player.answer(undo);

    await world.restart();
    world.deliverAgain(press, undo, starting);
    expect(await exported(player)).toBe('rr');
  });
});
