import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED, xsb } from '../support/boards.ts';
import { findButton, isPrivate, moves, person } from '../support/bot/player.ts';
import { forget } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

/** Levels where down and up are never blocked, and never win. */
const yard = (width) => xsb(`@${'-'.repeat(width)}$.|${'-'.repeat(width + 3)}`);
const world = useWorld({ packs: { 'yard.xsb': [1, 2, 3].map(yard).join('\n\n') } });
const TEN_MINUTES = 10 * 60_000;

/** The level, whose board it is, and the moves. */
function summary(board) {
  const [, level, whose] = /^\*\*(.*?)\*\*.*(?: ·|\n-#) (\w+)(?:'s)? board$/m.exec(board.text);
  return [level, whose, moves(board)];
}

async function gameInUse(options) {
  const player = world.player();
  return { player, friend: player.friend(), board: await player.play(await player.start('2', options), 'u') };
}

describe('while others use the shared board', () => {
  test('a level opens on your own, with a line that says so, and both go on', async () => {
    const { player, friend, board } = await gameInUse();
    const own = await friend.start('3');
    expect([summary(own), isPrivate(own)]).toEqual([['campaign 3', friend.name, 0], false]);
    expect(own.text).toContain('The shared board is in use');
    expect([moves(await player.press(board, 'r')), moves(await friend.press(own, 'd'))]).toEqual([2, 1]);
  });

  test('naming its level joins it', async () => {
    const { friend } = await gameInUse();
    expect(summary(await friend.start('2'))).toEqual(['campaign 2', 'Shared', 1]);
  });

  test('a bare start shows it, says who plays, and offers a board of your own', async () => {
    const { player, friend } = await gameInUse();
    const shown = await friend.start();
    expect([summary(shown), shown.text]).toEqual([
      ['campaign 2', 'Shared', 1],
      expect.stringContaining(`${player.name} is playing`),
    ]);
    expect(summary(await friend.press(shown, 'Play my own'))).toEqual(['campaign 1', friend.name, 0]);
    // Looking at it is not using it.
    expect(summary(await player.start('3'))[1]).toBe('Shared');
  });

  test('only a moderator who asks for mode:together replaces it', async () => {
    const { player, friend, board } = await gameInUse();
    await friend.press(board, 'r');
    expect(summary(await friend.start('3', { mode: 'together' }))[1]).toBe(friend.name);
    const moderator = player.friend({ isModerator: true });
    expect(summary(await moderator.start('3'))[1]).toBe(moderator.name);
    expect(summary(await moderator.start('4', { mode: 'together' }))[1]).toBe('Shared');
  });

  test('Next leaves the won board alone, and opens your own', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    await player.friend().start('3');
    const next = await player.press(won, 'Next');
    expect([summary(next), player.see(won).text]).toEqual([['campaign 2', player.name, 0], won.text]);
  });
});

test('the shared board is in use for ten minutes after a start, a resume or a move', async () => {
  const player = world.player();
  const board = await player.start('2');
  for (const use of [() => {}, () => player.start(), () => player.press(board, 'u')]) {
    await use();
    world.skew += TEN_MINUTES - 30_000;
    expect(summary(await player.friend().start('3'))[1]).not.toBe('Shared');
  }
  world.skew += 30_000;
  const taken = await player.friend().start();
  expect([summary(taken), taken.text.includes('is saved')]).toEqual([['campaign 1', 'Shared', 0], false]);
  expect(summary(await player.start())).toEqual(['campaign 2', player.name, 1]);
});

describe('a solo game', () => {
  test('leaves the shared board free, and only its owner moves in it', async () => {
    const { player, friend, board } = await gameInUse({ mode: 'solo' });
    for (const name of ['r', '⋯', 'Hint']) {
      const refusal = await friend.press(board, name);
      expect([isPrivate(refusal), refusal.text]).toEqual([true, "This is someone else's board."]);
      expect(summary(await friend.press(refusal, 'Play my own'))).toEqual(['campaign 2', 'Private', 0]);
    }
    const shared = await friend.start('2');
    expect([summary(shared), shared.text.includes('is saved')]).toEqual([['campaign 2', 'Shared', 0], false]);
    expect(moves(await player.press(board, 'r'))).toBe(2);
  });

  test('is resumed by its level alone', async () => {
    const { player } = await gameInUse({ mode: 'solo' });
    await player.start('3', { mode: 'private' });
    expect(summary(await player.start('2'))).toEqual(['campaign 2', player.name, 1]);
  });

  test('keeps its position as its owner opens it to friends, closes it again, or hides it', async () => {
    const { player } = await gameInUse({ mode: 'solo' });
    for (const [mode, whose] of [
      ['together', 'Shared'],
      ['solo', player.name],
      ['private', 'Private'],
      ['solo', player.name],
    ])
      expect(summary(await player.start(undefined, { mode }))).toEqual(['campaign 2', whose, 1]);
  });

  test("is never made of someone else's moves", async () => {
    const { player, friend } = await gameInUse();
    await player.start('3');
    world.skew += TEN_MINUTES;
    await friend.press(await friend.start('2'), 'r');
    expect(summary(await friend.start(undefined, { mode: 'solo' }))).toEqual(['campaign 2', friend.name, 0]);
    expect(summary(await player.start('2', { mode: 'solo' }))).toEqual(['campaign 2', player.name, 0]);
    await forget(friend);
    expect(summary(await player.start('2', { mode: 'together' }))).toEqual(['campaign 2', 'Shared', 2]);
  });
});

test.each(['solo', 'private'])(
  'with the default mode %s, everyone gets a board of their own',
  async (mode) => {
    const manager = world.player(person({ isModerator: true }));
    await manager.admin('default-mode', { mode });
    await manager.play(await manager.start('2', { mode: 'together' }), 'u');
    const friend = manager.friend();
    const whose = mode === 'solo' ? friend.name : 'Private';
    expect(summary(await friend.start())).toEqual(['campaign 1', whose, 0]);
    expect(summary(await friend.start('2'))).toEqual(['campaign 2', whose, 0]);
    expect(summary(await friend.start('2', { mode: 'together' }))).toEqual(['campaign 2', 'Shared', 1]);
  },
);

test.each(['together', 'solo', 'private'])(
  "a %s board follows its player's language at once",
  async (mode) => {
    const { player, board } = await gameInUse({ mode });
    const changed = world.player({ ...player.person, locale: 'zh-CN' }, player.channel);
    expect((await changed.press(board, 'r')).text).toContain('2 步');
  },
);

test('three players who start, move, switch mode, resume and forget are never refused, and lose no move', async () => {
  const mode = fc.constantFrom(undefined, undefined, 'together', 'solo', 'private');
  const step = fc.record({
    who: fc.nat(2),
    action: fc.constantFrom(...Array(7).fill('move'), ...Array(9).fill('start'), 'wait', 'wait', 'forget'),
    level: fc.constantFrom(undefined, undefined, 'yard 1', 'yard 2', 'yard 3'),
    mode,
  });
  const gameOn = (board) => findButton(board, 'u').custom_id.split(':')[2];

  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
    const first = world.player();
    const players = [first, first.friend(), first.friend()];
    const boards = new Map();
    /** By game id: where it was last seen, its moves, and who made them and has not been erased since. */
    const games = new Map();
    const see = (player, board) => {
      const [level, whose, count] = summary(board);
      const game = games.get(gameOn(board)) ?? { moves: 0, movers: new Set() };
      const mode = { Shared: 'together', Private: 'private' }[whose] ?? 'solo';
      if (mode !== 'together') expect([...game.movers].filter((mover) => mover !== player)).toEqual([]);
      games.set(gameOn(board), Object.assign(game, { level, mode }));
      boards.set(player, board);
      return { game, count };
    };

    for (const { who, action, level, mode } of steps) {
      const player = players[who];
      if (action === 'wait') world.skew += TEN_MINUTES;
      if (action === 'forget') {
        await forget(player);
        for (const { movers } of games.values()) movers.delete(player);
        boards.delete(player);
      }
      if (action === 'start') {
        const { game, count } = see(player, await player.start(level, mode && { mode }));
        expect([game.level, count]).toEqual([level ?? game.level, game.moves]);
      }
      if (action === 'move' && boards.get(player)?.text.includes('yard')) {
        const id = gameOn(boards.get(player));
        const answer = await player.press(boards.get(player), 'du'[games.get(id).moves % 2]);
        // The board may be outdated, or its game replaced.
        if (!findButton(answer, 'u')) continue;
        const { game, count } = see(player, answer);
        expect([0, 1]).toContain(count - game.moves);
        if (count > game.moves) game.movers.add(player);
        game.moves = count;
      }
    }

    for (const [id, { level, mode, moves: count, movers }] of games) {
      for (const mover of movers) {
        world.skew += TEN_MINUTES;
        const board = await mover.start(level, { mode });
        expect([gameOn(board), moves(board)]).toEqual([id, count]);
      }
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 6 });
});
