import { describe, expect, test } from 'vitest';
import { level, xsb } from '../support/boards.ts';
import { eventually, findButton, isPrivate, moves, readGrid, readStatus } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { fewestMoves } from '../support/exhaustive.ts';

/** Each box could reach a goal by itself, but the player cannot get between them. */
const HOPELESS = '#########|#   #####|#@ $ $..#|#   #####|#########';
const world = useWorld({
  packs: {
    'room.xsb': xsb('#######|#     #|#  $@ #|#.    #|#######'),
    'bend.xsb': xsb('######|#    #|#@$  #|#### #|####.#|######'),
    'hopeless.xsb': xsb(HOPELESS),
  },
});
const EMOJI = { board: 'emoji' };
const verdictKeys = () => world.redis.keys('sokoban:{global}:verdicts:*');

describe('the steps of a hint', () => {
  test('are the price, then a box and a direction, then that run, which one undo takes back', async () => {
    const player = world.player();
    const price = await player.pressHint(await player.start('2', EMOJI));
    expect([readGrid(price), readStatus(price)]).toEqual([
      '######|#    #|#.@$ #|#    #|######',
      '0 moves · 💡 Need a hint?\n-# Press 💡 again: ★★ at most for a week\n-# Only ★ if hints solve most of the level',
    ]);

    const way = await player.pressHint(price);
    expect([readGrid(way), readStatus(way)]).toEqual([
      '######|#    #|#.@< #|#    #|######',
      expect.stringContaining('0 moves · 💡 Push **B3** left ×2\n'),
    ]);

    const pushed = await player.pressHint(way);
    expect([readGrid(pushed), moves(pushed)]).toEqual(['######|#    #|#*@  #|#    #|######', 6]);
    expect(moves(await player.slash('undo'))).toBe(0);
  });

  test('end a run where the box must turn, and name the price only once', async () => {
    const player = world.player();
    const pushed = await player.followHint(await player.start('bend'));
    expect(moves(pushed)).toBe(2);
    expect((await player.pressHint(pushed)).text).toContain('Push **A** down ×2');
  });

  test('are the same by command, and can be mixed with the button and a restart of the bot', async () => {
    const player = world.player();
    await player.start('2', EMOJI);
    expect((await player.slash('hint')).text).toContain('Press 💡 again');
    await world.restart();
    const way = await player.slash('hint');
    expect([readGrid(way), isPrivate(way)]).toEqual([expect.stringContaining('@<'), false]);
    expect(moves(await player.press(way, 'Hint'))).toBe(6);
  });

  test('stay on the board while the player walks, and go when a box moves', async () => {
    const player = world.player();
    const walked = await player.play(await player.hint(await player.start('2', EMOJI)), 'drru');
    expect(readGrid(walked)).toContain('#. <@#');
    expect(readGrid(await player.press(walked, 'l'))).toContain('#.$@ #');
  });

  test('are not skipped by an impatient thumb or a second delivery', async () => {
    const player = world.player();
    const board = await player.start('bend', EMOJI);
    await Promise.all([1, 2, 3].map(() => player.press(board, 'Hint')));
    await eventually(() => expect(player.see(board).text).toContain('Press 💡 again'));

    const command = player.visitor.command('sokoban hint');
    await player.answer(command);
    await world.restart();
    world.deliverAgain(command);
    const way = await player.start();
    expect([readGrid(way).includes('@>'), moves(way)]).toEqual([true, 0]);
    await Promise.all([1, 2, 3].map(() => player.press(way, 'Hint')));
    expect(moves(await player.start())).toBe(2);
  });

  test("cost a friend's press nothing", async () => {
    const player = world.player();
    const board = await player.start('2', EMOJI);
    await player.press(board, 'Hint');
    expect(moves(await player.friend().press(board, 'u'))).toBe(1);
  });
});

test('off the known path, hints lead to the win by the fewest moves, and are cached for everyone', async () => {
  const player = world.player();
  const before = await verdictKeys();
  let board = await player.play(await player.start('room', EMOJI), 'ulD');
  while (!board.text.includes('Solved')) board = await player.followHint(board);
  expect(moves(board)).toBe(3 + fewestMoves(level('#######|#     #|#  @  #|#. $  #|#######')));

  // What the cache says is what is shown, so no search can have been made.
  const [key] = (await verdictKeys()).filter((each) => !before.includes(each));
  expect(await world.redis.ttl(key)).toBeGreaterThan(0);
  for (const field of await world.redis.hkeys(key)) await world.redis.hset(key, field, '{"lost":true}');
  const other = world.player();
  const same = await other.hint(await other.play(await other.start('room', EMOJI), 'ulDr'));
  expect(same.text).toContain('💡 Dead end');
  await world.redis.del(key);
});

describe('from a lost position', () => {
  /** On campaign 5, the sixth of these moves loses, and the seventh shows it. */
  const [SOLVABLE, LOSING] = ['dRluR', 'RR'];

  test('a hint says so before any notice does, and rewinds to the last solvable one', async () => {
    const player = world.player();
    const solvable = await player.play(await player.start('5', EMOJI), SOLVABLE);
    const silent = await player.play(solvable, 'Rlu');
    expect(silent.text).not.toContain('Dead end');

    const lost = await player.hint(silent);
    expect(lost.text).toContain('💡 Dead end\n-# Go back to move 5.');
    let board = await player.press(lost, 'Go back');
    expect([moves(board), readGrid(board), findButton(board, 'Go back')]).toEqual([
      5,
      readGrid(solvable),
      undefined,
    ]);
    while (!board.text.includes('Solved')) board = await player.followHint(board);
  });

  test('a hint looks further back than the notice, and redo takes the rewind back', async () => {
    const player = world.player();
    const dead = await player.play(await player.start('5', EMOJI), SOLVABLE + LOSING);
    expect(moves(await player.press(dead, 'Go back'))).toBe(6);

    const lost = await player.hint(await player.press(player.see(dead), 'redo'));
    const rewound = await player.press(await player.press(lost, 'l'), 'Go back');
    expect([moves(rewound), moves(await player.press(rewound, 'redo'))]).toEqual([5, 6]);
  });

  test('a walk made while the hint is on its way leaves the way back whole', async () => {
    const player = world.player();
    const dead = await player.pressHint(await player.play(await player.start('5', EMOJI), SOLVABLE + LOSING));
    await Promise.all([player.press(dead, 'Hint'), player.press(dead, 'l')]);
    await eventually(() => expect(player.see(dead).text).toMatch(/8 moves.*back to move 5/s));
    expect(moves(await player.press(player.see(dead), 'Go back'))).toBe(5);
  });

  test('with no solvable position at all, it says that the level has no solution', async () => {
    expect(fewestMoves(level(HOPELESS))).toBeUndefined();
    const player = world.player();
    const board = await player.start('hopeless', EMOJI);
    expect(board.text).not.toContain('impossible');
    const hinted = await player.hint(board);
    expect([hinted.text, findButton(hinted, 'Go back')]).toEqual([
      expect.stringContaining('This level is impossible'),
      undefined,
    ]);
  });
});

test('a hint is refused with no game, on a won level, and in the solo game of another', async () => {
  const player = world.player();
  const refusals = [await player.slash('hint')];
  const solo = await player.start('1', { mode: 'solo' });
  refusals.push(await player.friend().hint(solo));
  await player.play(solo, 'rRR');
  refusals.push(await player.slash('hint'));
  expect(refusals.map((refusal) => isPrivate(refusal) && refusal.text)).toEqual(
    [/no game here/, /someone else's board/, /already solved/].map((words) => expect.stringMatching(words)),
  );
});
