import { describe, expect, onTestFinished, test } from 'vitest';
import { level, xsb } from '../support/boards.ts';
import {
  channel,
  counter,
  eventually,
  findButton,
  isPrivate,
  moves,
  readGrid,
  readStars,
} from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { fewestMoves } from '../support/exhaustive.ts';

/** Each box could reach a goal by itself, but the player cannot get between them. */
const HOPELESS = '#########|#   #####|#@ $ $..#|#   #####|#########';
const world = useWorld({
  packs: {
    'room.xsb': xsb('#######|#     #|#  $@ #|#.    #|#######'),
    'hall.xsb': xsb('#########|#@$    .#|#########|Solution: RRRRR'),
    'hopeless.xsb': xsb(HOPELESS),
  },
});
const EMOJI = { board: 'emoji' };
const WEEK = 7 * 24 * 60 * 60 * 1000;
const verdictKeys = () => world.redis.keys('sokoban:{global}:verdicts:*');

describe('the steps of a hint', () => {
  test('are which box, which way, and that push, which one undo takes back', async () => {
    const player = world.player();
    const box = await player.hint(await player.start('2', EMOJI));
    expect([readGrid(box), moves(box)]).toEqual(['######|#    #|#.@? #|#    #|######', 0]);
    expect(box.text).toContain('the box 🎁 at B3');
    expect(box.text).not.toMatch(/ left\b/);
    expect(box.text).toContain('at most two stars');

    const way = await player.press(box, 'Hint');
    expect([readGrid(way), way.text]).toEqual([
      '######|#    #|#.@< #|#    #|######',
      expect.stringContaining('⏪ at B3 goes left'),
    ]);

    const pushed = await player.press(way, 'Hint');
    expect([readGrid(pushed), moves(pushed)]).toEqual(['######|#    #|#.$@ #|#    #|######', 5]);
    expect(pushed.text).not.toContain('Hint');
    expect(moves(await player.press(pushed, 'undo'))).toBe(0);
  });

  test('are the same by command, and can be mixed with the button and a restart of the bot', async () => {
    const player = world.player();
    await player.start('2', EMOJI);
    expect(readGrid(await player.slash('hint'))).toContain('@?');
    await world.restart();
    const way = await player.slash('hint');
    expect([readGrid(way), isPrivate(way)]).toEqual([expect.stringContaining('@<'), false]);
    expect(counter(await player.press(way, 'Hint'), 'Pushes')).toBe(1);
  });

  test('stay on the board while the player walks, and go when a box moves', async () => {
    const player = world.player();
    const walked = await player.play(await player.hint(await player.start('2', EMOJI)), 'drru');
    expect(readGrid(walked)).toContain('#. ?@#');
    expect(readGrid(await player.press(walked, 'l'))).toContain('#.$@ #');
  });

  test('are not skipped by an impatient thumb or a second delivery', async () => {
    const player = world.player();
    const board = await player.start('2', EMOJI);
    await Promise.all([1, 2, 3].map(() => player.press(board, 'Hint')));
    await eventually(() => expect(readGrid(player.see(board))).toContain('@?'));

    const command = player.visitor.command('sokoban hint');
    await player.answer(command);
    await world.restart();
    world.deliverAgain(command);
    const way = await player.start();
    expect(readGrid(way)).toContain('@<');
    await Promise.all([1, 2, 3].map(() => player.press(way, 'Hint')));
    expect(counter(await player.start(), 'Pushes')).toBe(1);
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
  expect(same.text).toContain('cannot be won');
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
    expect(lost.text).toContain('cannot be won any more. The last one that can is at move 5.');
    let board = await player.press(lost, 'Go back to move 5');
    expect([moves(board), readGrid(board), findButton(board, 'back')]).toEqual([
      5,
      readGrid(solvable),
      undefined,
    ]);
    while (!board.text.includes('Solved')) board = await player.followHint(board);
  });

  test('a hint looks further back than the notice, and redo takes the rewind back', async () => {
    const player = world.player();
    const dead = await player.play(await player.start('5', EMOJI), SOLVABLE + LOSING);
    expect(moves(await player.press(dead, 'back'))).toBe(6);

    const lost = await player.hint(await player.press(player.see(dead), 'redo'));
    const rewound = await player.press(await player.press(lost, 'l'), 'back');
    expect([moves(rewound), moves(await player.press(rewound, 'redo'))]).toEqual([5, 6]);
  });

  test('a walk made while the hint is on its way leaves the way back whole', async () => {
    const player = world.player();
    const dead = await player.play(await player.start('5', EMOJI), SOLVABLE + LOSING);
    await Promise.all([player.press(dead, 'Hint'), player.press(dead, 'l')]);
    await eventually(() => expect(player.see(dead).text).toMatch(/Moves 8.*is at move 5/s));
    expect(moves(await player.press(player.see(dead), 'back'))).toBe(5);
  });

  test('with no solvable position at all, it says that the level has no solution', async () => {
    expect(fewestMoves(level(HOPELESS))).toBeUndefined();
    const player = world.player();
    const board = await player.start('hopeless', EMOJI);
    expect(board.text).not.toContain('cannot be solved');
    const hinted = await player.hint(board);
    expect([hinted.text, findButton(hinted, 'back')]).toEqual([
      expect.stringContaining('This level cannot be solved'),
      undefined,
    ]);
  });
});

describe('the mark of a hint', () => {
  const WIN = 'urrdLL';
  const starsWon = async (player, mode = 'together') =>
    readStars(await player.play(await player.start('2', { mode }), WIN));

  test('is not washed off by a restart, and the win says why it has two stars', async () => {
    const player = world.player();
    const pushed = await player.followHint(await player.start('2'));
    const won = await player.play(await player.press(pushed, 'Restart'), WIN);
    expect([readStars(won), won.text]).toEqual(['★★☆', expect.stringContaining('Solved with hints')]);
  });

  test('follows the player to any game for a week, on that level alone', async () => {
    const player = world.player();
    await player.hint(await player.start('2'));
    expect(readStars(await player.play(await player.start('1'), 'rRR'))).toBe('★★★');
    expect(await starsWon(player.in(channel()), 'private')).toBe('★★☆');

    onTestFinished(() => Object.assign(world, { skew: 0 }));
    world.skew = WEEK - 60_000;
    expect(await starsWon(player.in(channel({ guild: undefined })))).toBe('★★☆');
    world.skew = WEEK;
    expect(await starsWon(player.in(channel()))).toBe('★★★');
  });

  test('takes away no star that was earned before', async () => {
    const player = world.player();
    const won = await player.play(await player.start('2'), WIN);
    const again = await player.play(await player.hint(await player.press(won, 'Replay')), WIN);
    expect(readStars(again)).toBe('★★☆');
    expect((await player.slash('leaderboard')).text).toContain('★ 3');
  });

  test("is the asker's: nobody can spoil a friend's stars by asking", async () => {
    const player = world.player();
    const board = await player.friend().hint(await player.start('2'));
    expect(readStars(await player.play(board, WIN))).toBe('★★★');
  });

  test("caps a solve through a friend's push only if a hint made that push", async () => {
    const player = world.player();
    const friend = player.friend();
    const nearly = await player.play(await player.start('hall'), 'RRRR');
    const byHint = await friend.followHint(nearly);
    const byHand = await friend.press(await player.press(byHint, 'undo'), 'r');
    expect([byHint, byHand].map(({ text }) => /(\S+) for <@(\d+)>/.exec(text).slice(1))).toEqual([
      ['★★☆', player.id],
      ['★★★', player.id],
    ]);
  });

  test('is told to someone who takes only the last step of a hint', async () => {
    const player = world.player();
    const friend = player.friend();
    const pushed = await friend.hint(await player.hint(await player.hint(await player.start('2'))));
    expect([counter(pushed, 'Pushes'), pushed.text]).toEqual([
      1,
      expect.stringContaining('at most two stars'),
    ]);
    expect(await starsWon(friend.in(channel()))).toBe('★★☆');
  });

  test('comes with a way back only if it goes further than the dead-end notice', async () => {
    const player = world.player();
    const marks = () => world.redis.keys(`*${player.id}*hinted`);
    const plain = await player.hint(await player.play(await player.start('2'), 'R'));
    expect([plain.text, await marks()]).toEqual([expect.stringContaining('costs no star'), []]);

    const dead = await player.play(await player.start('5'), 'dRluRRR');
    expect(dead.text).toContain('The mistake may lie further back');
    expect((await player.hint(dead)).text).toContain('at most two stars');
    expect(await marks()).toHaveLength(1);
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
    [/no game here/, /solo game/i, /solved already/].map((words) => expect.stringMatching(words)),
  );
});
