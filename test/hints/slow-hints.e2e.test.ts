import { afterEach, expect, test } from 'vitest';
import { MAX_WAITING_PER_OWNER } from '../../src/workers/pool.ts';
import { UNDECIDABLE, xsb } from '../support/boards.ts';
import {
  channel,
  eventually,
  findButton,
  isPrivate,
  isSearching,
  moves,
  readStars,
} from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

/** Copies of a level that no search decides, each with its own identity and so its own search. */
const copies = Array.from({ length: MAX_WAITING_PER_OWNER + 2 }, (_, at) =>
  xsb(UNDECIDABLE).replace('#', '#'.repeat(at + 1)),
);
const world = useWorld({ packs: { 'hard.xsb': copies.join('\n\n') } });
afterEach(() => world.restart());

const notices = (player) => player.visitor.messages().filter(isPrivate);
const noticeFor = (player) => eventually(() => notices(player)[0].text);

/** Asks for a hint, and waits until the board says that it is being searched for. */
async function search(player) {
  const board = await player.press(await player.pressHint(await player.start('hard 1')), 'Hint');
  await eventually(() => expect(isSearching(player.see(board))).toBe(true));
  return player.see(board);
}

test('a search that runs out says so, holds up no press, and marks nobody', async () => {
  const player = world.player();
  const board = await search(player);
  const other = world.player();
  expect(readStars(await other.play(await other.start('1'), 'rRR'))).toBe('★★★');
  expect(isSearching(player.see(board))).toBe(true);

  await eventually(() => expect(player.see(board).text).toContain('No hint found'));
  expect(findButton(player.see(board), 'Go back')).toBeUndefined();
  expect(await world.redis.keys(`*${player.id}*hinted`)).toEqual([]);
});

test('a walk during the search does not cost its answer', async () => {
  const player = world.player();
  const board = await player.press(await search(player), 'u');
  await eventually(() => expect(player.see(board).text).toContain('Make a few pushes and ask again'));
  expect([moves(player.see(board)), notices(player)]).toEqual([1, []]);
});

test('a hint that the game has left behind is not shown', async () => {
  const player = world.player();
  const board = await search(player);
  expect(moves(await player.play(board, 'uuuR'))).toBe(4);
  expect(await noticeFor(player)).toContain('The board changed while I was thinking');
  expect([moves(player.see(board)), player.see(board).text.includes('💡')]).toEqual([4, false]);
});

test('a full queue says so', async () => {
  const { guild } = channel();
  const players = copies.map(() => world.player(undefined, channel({ guild })));
  const boards = await Promise.all(
    players.map(async (player, at) => player.pressHint(await player.start(`hard ${at + 1}`))),
  );
  await Promise.all(players.map((player, at) => player.press(boards[at], 'Hint')));
  await eventually(() =>
    expect(players.flatMap(notices)).toMatchObject([
      { text: expect.stringContaining('busy with other hints') },
    ]),
  );
});

test('a bot that stops during a search says so, and leaves no board waiting', async () => {
  const player = world.player();
  const board = await search(player);
  await world.restart();
  expect([await noticeFor(player), isSearching(player.see(board))]).toEqual([
    expect.stringContaining('interrupted'),
    false,
  ]);
});
