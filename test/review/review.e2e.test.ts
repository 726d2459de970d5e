import { describe, expect, test } from 'vitest';
import { printBoard } from '../../src/engine/xsb.ts';
import { xsb } from '../support/boards.ts';
import {
  channel,
  eventually,
  findButton,
  findMenu,
  isPrivate,
  moves,
  readGrid,
  readStars,
} from '../support/bot/player.ts';
import { exportLevel, forget, padded, ranks, solveOpenLevel, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { keysNaming } from '../support/redis/dump.ts';

const LONG = `${'#'.repeat(50)}|#@ $${' '.repeat(44)}.#|${'#'.repeat(50)}`;
const world = useWorld({ packs: { 'long.xsb': xsb(LONG) } });
/** Campaign 22 takes 23 moves. This steps aside twice, and pushes A before B. */
const SLOPPY = 'lrlluRuRRurDDDrdLulDruuullDurrddlLL';
const BEST = 'lluRuRDuRurDDDrdLulDuLL';

/** The search may outlast the first answer. */
const review = async (player, options) => player.settled(await player.slash('review', options));
async function pressReview(player, won) {
  const { id } = player.tap(won, 'Review');
  const answer = await eventually(
    () =>
      player.visitor.messages().find(({ cause }) => cause.id === id) ??
      Promise.reject(new Error('No review yet')),
  );
  return player.settled(answer, /^Looking for/);
}
async function reviewed(lurd = SLOPPY) {
  const player = world.player();
  await win(player, '22', lurd);
  return [player, await review(player)];
}
const pictureOn = (message) => world.discord.files.read(message.attachments[0].id);
const exported = async (player) =>
  /```\n([lurd]*)\n```/i.exec((await player.slash('export')).text)?.[1] ?? '';

test('Review on a win privately says how many moves can be saved, and where', async () => {
  const player = world.player();
  const shown = await pressReview(player, await win(player, '22', SLOPPY, 'together'));
  expect([isPrivate(shown), shown.text.replaceAll('*', '').split('\n')]).toEqual([
    true,
    [
      'campaign 22 · Review',
      '35 moves · 12 can be saved',
      '1 · Moves 9–14 cost 8 extra',
      '2 · Moves 19–20 cost 2 extra',
      '3 · Moves 2–3 cost 2 extra',
      '-# 🔴 Yours: A right, A down ×3',
      '-# 💡 Better way: ★★ at most for a week',
    ],
  ]);
  expect(shown.attachments[0].description).not.toContain('better');
});

test('a search that takes long is announced, and the review then takes its place', async () => {
  const player = world.player();
  const won = await player.replayOn(await win(player, '22', SLOPPY));
  const thaw = await world.freezeRedis();
  const notice = await player.press(won, 'Review');
  thaw();
  expect([notice.text, isPrivate(notice)]).toEqual(['Looking for a shorter solution…', true]);
  expect((await player.settled(notice, /^Looking for/)).text).toContain('12 can be saved');
});

test('the shortest solution has nothing to show', async () => {
  const [, shown] = await reviewed(BEST);
  expect([shown.text, findButton(shown, 'Hint')]).toEqual([
    expect.stringContaining('no solution is shorter'),
    undefined,
  ]);
});

test('the steps go push by push, from the start to the win and back', async () => {
  let [player, shown] = await reviewed();
  while (!findButton(shown, '◀️').disabled) shown = await player.press(shown, '◀️');
  const positions = [];
  while (!findButton(shown, '▶️').disabled) {
    shown = await player.press(shown, '▶️');
    positions.push(Number(/after (\d+)/.exec(shown.attachments[0].description)[1]));
  }
  expect(positions).toEqual([...SLOPPY.matchAll(/[LURD]/g)].map(({ index }) => index + 1));
  expect([shown.text, findButton(shown, 'Play from here').disabled]).toEqual([
    expect.stringContaining('Push 11 of 11'),
    true,
  ]);
});

test('a long solution has a menu to jump by', async () => {
  const player = world.player();
  await win(player, 'long', 'rl46r');
  const shown = await review(player);
  expect(findMenu(shown).options).toHaveLength(25);
  expect((await player.choose(shown, 'Push 30 of 45')).text).toContain('Push 30 of 45 · move 33');
});

describe('the price', () => {
  test('looking at the loss, stepping and playing on are free', async () => {
    const [player, shown] = await reviewed();
    const board = await player.press(
      await player.press(await player.press(shown, '2'), '◀️'),
      'Play from here',
    );
    expect([isPrivate(board), await exported(player)]).toEqual([true, SLOPPY.slice(0, 17)]);
    await player.slash('restart');
    expect(readStars(await player.slash('move', { moves: BEST }))).toBe('★★★');
  });

  test('the better way is drawn beside yours, and counts as a hint on an open board too', async () => {
    const player = world.player();
    const won = await win(player, '22', SLOPPY);
    const shown = await pressReview(player, won);
    const own = pictureOn(shown);
    const better = await player.press(shown, 'Hint');
    expect(better.text).toMatch(/saves 8 moves.*Yours: A right.*Better: B down, A right.*Hint used/s);
    expect(pictureOn(better)).not.toEqual(own);
    expect((await player.press(player.see(won), 'Try again')).text).not.toContain('★★★');
    expect(readStars(await player.slash('move', { moves: BEST }))).not.toBe('★★★');
  });

  test('one look at a better way costs no more than its price says, even on a short level', async () => {
    const player = world.player();
    await win(player, '11', 'A to 1, B to 2, C to 3');
    expect((await player.press(await review(player), 'Hint')).text).toMatch(
      /Better: B up, B left.*Hint used: ★★ at most/s,
    );
  });

  test('a better way that is followed to its end has shown the solution, after a warning', async () => {
    let [player, shown] = await reviewed();
    shown = await player.press(shown, 'Hint');
    expect(shown.text).toContain('With the later savings, it wins in 25.');
    while (!shown.text.includes('Seeing more of it means ★')) {
      expect(shown.text).toContain('Hint used: ★★ at most');
      shown = await player.press(shown, '▶️');
    }
    expect(shown.text).toContain('Hint used: ★★ at most');
    while (!findButton(shown, '▶️').disabled) shown = await player.press(shown, '▶️');
    const board = await player.press(await player.press(shown, '◀️'), 'Play from here');
    const won = await player.press(board, 'l');
    expect([moves(won), won.text]).toEqual([25, expect.stringContaining('Hints showed most of it')]);
  });
});

test('playing on keeps an unfinished game of the level, a few undos back', async () => {
  const [player, shown] = await reviewed();
  await player.start('22', { mode: 'private' });
  await player.slash('move', { moves: 'rrd' });
  const board = await player.press(shown, 'Play from here');
  expect(moves(board)).toBe(8);
  await player.press(await player.press(board, 'undo'), 'undo');
  expect(await exported(player)).toBe('rrd');
});

describe('whose solution', () => {
  test("on a friend's win it is your own best, or nothing", async () => {
    const player = world.player();
    const friend = player.friend();
    const won = await win(player, '22', BEST, 'together');
    const refusal = await pressReview(friend, won);
    expect([refusal.text, findButton(refusal, 'Play').label]).toEqual([
      'You have no solution of your own for campaign 22 yet.',
      'Play',
    ]);
    await win(friend, '22', SLOPPY);
    expect((await pressReview(friend, won)).text).toContain('35 moves');
  });

  test("another player cannot open a review's buttons", async () => {
    const [player, shown] = await reviewed();
    expect((await player.friend().forge(findButton(shown, 'Hint').custom_id)).text).toContain(
      'review has closed',
    );
  });

  test('by name it is your best from anywhere, and after Next the level that you just won', async () => {
    const player = world.player();
    await win(player, '22', SLOPPY);
    await player.press(await win(player, '22', `rl${SLOPPY}`), 'Next');
    expect((await review(player)).text).toMatch(/campaign 22.*37 moves/s);
    const elsewhere = player.in(channel());
    expect((await review(elsewhere, { level: '22' })).text).toContain('35 moves');
    expect((await review(elsewhere)).text).toContain('Solve a level first');
    const { data } = await elsewhere.visitor.suggest('sokoban review', { level: 'camp 2' }, 'level')
      .acknowledged;
    expect(data.choices.map(({ value }) => value)).toEqual(['campaign 22']);
  });

  test("a team's solve can be reviewed by its players, and playing on from it earns no points", async () => {
    const player = world.player();
    const friend = player.friend();
    const won = await friend.press(await player.play(await player.start('1'), 'rr'), 'r');
    const shown = await pressReview(friend, won);
    const alone = await friend.press(
      await friend.press(await friend.press(shown, '▶️'), 'Play from here'),
      'r',
    );
    expect(alone.text).toContain('earns no points');
    expect((await ranks(friend)).map(([, , result]) => result)).toEqual(['★ 1 · 3 moves', '★ 1 · 3 moves']);
  });
});

test("today's daily is held back, however it is asked for, until its day ends", async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player();
  const won = await winDaily(player, { pairs: 1 });
  const game = findButton(won, 'Try again').custom_id.split(':')[2];
  expect(findButton(won, 'Review')).toBe(undefined);
  const answers = [
    await review(player),
    await review(player, { level: 'daily' }),
    await player.forge(`sokoban:review:${game}`),
  ];
  for (const answer of answers)
    expect([answer.attachments, answer.text]).toEqual([[], expect.stringContaining('<t:')]);

  const copy = printBoard(await exportLevel(player)).join('\n');
  await player.import('copy.xsb', copy);
  expect((await review(player, { level: 'copy 1' })).text).toContain('<t:');
  expect((await player.more(await player.start('copy 1'), 'Show solution')).text).toContain('<t:');
  expect((await player.slash('export', { pack: 'copy' })).attachments).toEqual([]);

  world.setClock('2027-03-02T12:00Z');
  const shown = await review(player, { level: 'daily 2027-03-01' });
  expect(shown.text).toContain('2 can be saved');
  expect((await player.press(shown, 'Play from here')).text).toContain('daily 2027-03-01');
  world.skew = 0;
});

test('a random level can be reviewed', async () => {
  const player = world.player();
  await player.slowly('random', { difficulty: 'easy', seed: '7' });
  await player.slash('move', { moves: padded(await solveOpenLevel(player), 2) });
  expect((await review(player)).text).toContain('4 can be saved');
});

test('without pictures, the ways are given as arrows', async () => {
  const player = world.player().in(channel({ forbidsFiles: true }));
  await win(player, '22', SLOPPY);
  const better = await player.press(await review(player), 'Hint');
  expect([better.attachments, readGrid(better)]).toEqual([[], expect.stringContaining('@$')]);
  expect(better.text).toMatch(/Yours: ➡️⬆️➡️⬇️⬇️⬇️\n.*Better: ⬇️⬆️➡️/);
});

test('a review outlasts a restart, gives way to the next, and is erased with its player', async () => {
  const [player, shown] = await reviewed();
  await world.restart();
  expect((await player.press(shown, '3')).text).toContain('**3 · Moves 2–3');
  await win(player, '1', 'rlrrr');
  await review(player);
  expect((await player.press(shown, '2')).text).toContain('review has closed');
  await forget(player);
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});
