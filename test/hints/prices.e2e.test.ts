import { describe, expect, onTestFinished, test } from 'vitest';
import { UNDECIDABLE, xsb } from '../support/boards.ts';
import {
  channel,
  findButton,
  isPrivate,
  isWon,
  moves,
  readStars,
  readStatus,
} from '../support/bot/player.ts';
import { openDaily, ranks } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

/** Two runs of two pushes, so the first hint shows exactly half. */
const WIN = 'RRurDD';
const world = useWorld({
  packs: {
    'bend.xsb': `${xsb('######|#    #|#@$  #|#### #|####.#|######')}\nSolution: ${WIN}`,
    'hall.xsb': xsb('#########|#@$    .#|#########|Solution: RRRRR'),
    'hard.xsb': xsb(UNDECIDABLE),
  },
});
const WEEK = 7 * 24 * 60 * 60 * 1000;
const winNew = async (player, mode = 'together') => player.play(await player.start('bend', { mode }), WIN);
const starsWon = async (player, mode) => readStars(await winNew(player, mode));
const resetClock = () => onTestFinished(() => Object.assign(world, { skew: 0 }));

test('the first press of 💡 is free', async () => {
  const player = world.player();
  expect(readStars(await player.play(await player.pressHint(await player.start('bend')), WIN))).toBe('★★★');
});

describe('a hint', () => {
  test('is not washed off by a restart, and the win says why it has two stars', async () => {
    const player = world.player();
    const pushed = await player.followHint(await player.start('bend'));
    const won = await player.play(await player.more(pushed, 'Restart'), WIN);
    expect([readStars(won), won.text]).toEqual(['★★☆', expect.stringContaining('Hint used: ★★ at most')]);
  });

  test('follows the player to any game for a week, on that level alone', async () => {
    const player = world.player();
    await player.hint(await player.start('bend'));
    expect(readStars(await player.play(await player.start('1'), 'rRR'))).toBe('★★★');
    expect(readStatus(await player.in(channel()).start('bend'))).toMatch(/^0 moves · ★★ in 9/);
    expect(await starsWon(player.in(channel()), 'private')).toBe('★★☆');

    resetClock();
    world.skew = WEEK - 60_000;
    expect(await starsWon(player.in(channel({ guild: undefined })))).toBe('★★☆');
    world.skew = WEEK;
    expect(readStatus(await player.in(channel()).start('bend'))).toMatch(/^0 moves · ★★★ in 6/);
    expect(await starsWon(player.in(channel()))).toBe('★★★');
  });

  test("is the asker's: nobody can spoil a friend's stars by asking", async () => {
    const player = world.player();
    const board = await player.friend().hint(await player.start('bend'));
    expect(readStars(await player.play(board, WIN))).toBe('★★★');
  });

  test("limits a solve through a friend's push only if a hint made that push", async () => {
    const player = world.player();
    const friend = player.friend();
    const byHint = await friend.followHint(await player.play(await player.start('hall'), 'RRRR'));
    const byHand = await friend.press(await player.slash('undo'), 'r');
    expect([byHint, byHand].map((won) => [readStars(won), won.text.includes(player.name)])).toEqual([
      ['★★☆', true],
      ['★★★', true],
    ]);
  });

  test('has its price told to someone who takes only its last step', async () => {
    const player = world.player();
    const friend = player.friend();
    const pushed = await friend.pressHint(await player.hint(await player.start('bend')));
    expect([moves(pushed), pushed.text]).toEqual([2, expect.stringContaining('★★ at most')]);
    expect(await starsWon(friend.in(channel()))).toBe('★★☆');
  });

  test('with a way back costs a star only if it goes further than the dead-end notice', async () => {
    const player = world.player();
    const marks = () => world.redis.keys(`*${player.id}*hinted`);
    const plain = await player.hint(await player.play(await player.start('2'), 'R'));
    expect([plain.text, await marks()]).toEqual([expect.stringContaining('was free'), []]);

    expect((await player.hint(await player.play(await player.start('5'), 'dRluRRR'))).text).toContain(
      '★★ at most',
    );
    expect(await marks()).toHaveLength(1);
  });
});

describe('hints that show over half of the pushes', () => {
  test('earn one star, and rank below an honest two', async () => {
    const player = world.player();
    let board = await player.start('bend');
    while (!isWon(board)) board = await player.followHint(board);
    expect([readStars(board), board.text]).toEqual([
      '★☆☆',
      expect.stringContaining('Hints showed most of it'),
    ]);

    const honest = player.friend();
    await honest.play(await honest.start('bend'), `ud${WIN}`);
    expect((await ranks(player)).map(([, user]) => user)).toEqual([honest.id, player.id]);
  });

  test('count when the player makes the pushes by hand, or again in another game', async () => {
    const player = world.player();
    const half = await player.play(await player.hint(await player.start('bend')), 'RR');
    expect(readStars(await player.play(await player.hint(half), 'urDD'))).toBe('★☆☆');
    expect(await starsWon(player.in(channel()))).toBe('★☆☆');
  });

  test('do not include the same push shown twice', async () => {
    const player = world.player();
    for (const place of [player, player.in(channel())]) await place.hint(await place.start('bend'));
    expect(await starsWon(player)).toBe('★★☆');
  });

  test('take away no star that was earned before', async () => {
    const player = world.player();
    const again = await player.press(await winNew(player), 'Try again');
    expect(readStars(await player.followHint(await player.followHint(again)))).toBe('★☆☆');
    expect((await ranks(player))[0][2]).toContain('★ 3');
  });
});

describe('Show solution', () => {
  const lurdIn = ({ text }) => /```\n(\w+)\n```/.exec(text)[1];

  test('names its price, answers privately with the moves and a replay, and limits the level to ★ for a week', async () => {
    const player = world.player();
    const board = await player.start('bend');
    expect((await player.press(board, '⋯')).text).toContain('only ★ for a week');
    const shown = await player.replayOn(await player.more(board, 'Show solution'));
    expect([isPrivate(shown), lurdIn(shown), player.see(board)]).toEqual([true, WIN, board]);
    expect(readStatus(await player.press(board, 'r'))).toBe('1 move · ★ at most, after help');

    const won = await winNew(player.in(channel()));
    expect([readStars(won), won.text]).toEqual(['★☆☆', expect.stringContaining('Solution seen')]);
    expect(await starsWon(player.friend().in(channel()))).toBe('★★★');
    resetClock();
    world.skew = WEEK;
    expect(await starsWon(player.in(channel()))).toBe('★★★');
  });

  test("is refused for today's daily, at no cost, and works for yesterday's", async () => {
    const player = world.player();
    const more = await player.openMore(await openDaily(player));
    expect(findButton(more, 'Show solution')).toBeUndefined();
    const refusal = await player.forge(findButton(more, 'Restart').custom_id.replace('restart', 'solution'));
    expect([refusal.text.includes('<t:'), refusal.text.includes('```')]).toEqual([true, false]);
    expect(await world.redis.keys(`*${player.id}*hinted`)).toEqual([]);

    const moves = lurdIn(await player.more(await openDaily(player, 'yesterday'), 'Show solution'));
    expect(readStars(await player.slash('move', { moves }))).toBe('★☆☆');
  });

  test('costs nothing where no solution is found', async () => {
    const player = world.player();
    const refusal = await player.more(await player.start('hard'), 'Show solution');
    expect([refusal.text, await world.redis.keys(`*${player.id}*hinted`)]).toEqual([
      'I do not know a solution for this level yet.',
      [],
    ]);
  });
});
