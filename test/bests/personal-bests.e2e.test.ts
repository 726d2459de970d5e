import { expect, test } from 'vitest';
import { solve } from '../../src/engine/solve.ts';
import { MAX_STORED_MOVES } from '../../src/store/bests/best-store.ts';
import { level, xsb } from '../support/boards.ts';
import { channel, readStatus } from '../support/bot/player.ts';
import { manager, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

/** No solution has both the fewest moves and the fewest pushes. */
const TWO_MINIMA = '########|# #    #|#  .@  #|##$ $#.#|# .    #|#      #|########';
const world = useWorld({ packs: { 'two.xsb': xsb(TWO_MINIMA) } });
const open = async (player, name) => readStatus(await player.start(name, { mode: 'private' }));
const alone = () => world.player().in(channel({ guild: undefined }));

test('a win is compared with your best, from the second on', async () => {
  const player = alone();
  const lines = [];
  for (const lurd of ['rlrlrrr', 'rlrrr', 'rlrrr', 'rlrlrlrrr'])
    lines.push(/^.*(?:Personal|[Yy]our) best.*$/m.exec((await win(player, '1', lurd)).text)?.[0]);
  expect(lines).toEqual([
    undefined,
    '🏅 Personal best: 5 moves (was 7)',
    'That ties your best.',
    'Your best is 5 moves.',
  ]);
});

test('a solved level shows your best when it is opened or restarted, in every server, and not during play', async () => {
  const player = world.player();
  expect(await open(player, '1')).not.toContain('best');
  const won = await win(player, '1', 'rlrrr');
  const again = await player.press(won, 'Try again');
  expect(readStatus(again)).toMatch(/Your best: 5 moves, 2 pushes$/);
  expect(readStatus(await player.press(again, 'r'))).not.toContain('best');
  expect(await open(player.in(channel()), '1')).toContain('Your best: 5 moves, 2 pushes');
  expect(readStatus(await player.start('1', { mode: 'together' }))).toContain(
    `${player.name}'s best: 5 moves`,
  );
  expect(await open(player.friend(), '1')).not.toContain('best');
});

test('the fewest moves and the fewest pushes are kept apart', async () => {
  const played = level(TWO_MINIMA);
  const [byMoves, byPushes] = ['moves', 'pushes'].map(
    (optimal) => solve(played, played.start, { optimal }).solution,
  );
  const pushes = (lurd) => lurd.replace(/[lurd]/g, '').length;
  const player = alone();
  await win(player, 'two', byMoves);
  expect((await win(player, 'two', byPushes)).text).toContain(
    `Personal best: ${pushes(byPushes)} pushes (was ${pushes(byMoves)})`,
  );
  expect(await open(player, 'two')).toContain(
    `Your best: ${byMoves.length} moves, ${pushes(byPushes)} pushes`,
  );
});

test("a member's level keeps bests too, and a team's solve is nobody's", async () => {
  const player = manager(world);
  const friend = player.friend();
  await player.import('ours.xsb', xsb('#######|#@$  .#|#######'));
  await friend.play(await player.play(await player.start('ours 1'), 'r'), 'rr');
  expect(await open(friend, 'ours 1')).not.toContain('best');
  await win(friend, 'ours 1', 'rlrrr');
  expect(await open(friend, 'ours 1')).toContain('Your best: 5 moves, 3 pushes');
});

test('a win that a crash left undelivered still becomes a best', async () => {
  const player = world.player();
  await win(player, '1', 'rlrrr');
  await world.idle();
  const scope = `sokoban:{s:${player.channel.guild}}`;
  const [id] = await world.redis.hkeys(`${scope}:boards`);
  expect(await world.redis.hget(`${scope}:best:${id}`, player.id)).not.toContain('lurd');
  const award = { user: player.id, level: id, stars: 3, moves: 3, solve: 'x', lurd: 'rRR' };
  await world.redis.hset(`${scope}:outbox`, '1', JSON.stringify([award]));
  await world.redis.zadd('sokoban:{global}:pending-wins', 0, `s:${player.channel.guild} 1`);
  await world.restart();
  await world.catchUp();
  expect(await open(player, '1')).toContain('Your best: 3 moves');
});

test('past the limit of stored moves, a best keeps its counts', async () => {
  const player = world.player();
  const key = `sokoban:{u:${player.id}}:bests`;
  await world.redis.hset(key, 'size', MAX_STORED_MOVES - 1);
  await win(player, '1', 'rrr');
  expect(await open(player, '1')).toContain('Your best: 3 moves, 2 pushes');
  expect((await world.redis.hvals(key)).join()).not.toContain('lurd');
});
