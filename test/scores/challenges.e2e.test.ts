import { expect, test } from 'vitest';
import { channel, eventually, findButton, isPrivate, moves } from '../support/bot/player.ts';
import { ranks, solveOpenLevel, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const newsIn = (player) => player.visitor.messages().filter(({ text }) => text.startsWith('⚔️'));

const nthNews = (player, count) =>
  eventually(() => newsIn(player)[count - 1] ?? Promise.reject(new Error('There is no comparison yet')));

test('Beat this gives a private board, and the channel hears of a first try and of each better one', async () => {
  const champion = world.player();
  const rival = champion.friend();
  const won = await win(champion, '1', 'rlrrr', 'together');

  const board = await rival.press(won, 'Beat this');
  expect([isPrivate(board), moves(board)]).toEqual([true, 0]);
  expect(board.text).toContain(`Beat ${champion.name}: 5 moves, 2 pushes`);
  expect(champion.see(won).text).toBe(won.text);

  const lost = await rival.play(board, 'rlrlrrr');
  expect([lost.text.includes('Not quite'), findButton(lost, 'Beat this')]).toEqual([true, undefined]);
  expect((await nthNews(champion, 1)).text).toBe(
    `⚔️ ${rival.name} did not beat ${champion.name} on **campaign 1**.\n**${rival.name}** · 7 moves, 2 pushes\n**${champion.name}** · 5 moves, 2 pushes`,
  );

  const again = await rival.press(await rival.slash('undo'), 'redo');
  await rival.type(await rival.press(again, 'Try again'), 'rlrrr');
  expect((await nthNews(champion, 2)).text).toContain('tied with');
  await rival.slash('restart');
  await rival.slash('move', { moves: 'rrr' });
  expect((await nthNews(champion, 3)).text).toContain(`${rival.name} beat ${champion.name}`);
  expect([newsIn(champion).length, (await ranks(rival))[0][1]]).toEqual([3, rival.id]);
});

test('it outlasts the game and a restart, and on a random level still adds no points', async () => {
  const champion = world.player(undefined, channel({ forbidsFiles: true }));
  await champion.slowly('random', { difficulty: 'easy', seed: '1' });
  const solution = await solveOpenLevel(champion);
  const won = await champion.slash('move', { moves: solution });
  await champion.start('2');
  await world.restart();

  const rival = champion.friend();
  await rival.type(await rival.press(won, 'Beat this'), solution);
  const news = await nthNews(champion, 1);
  expect([news.text, await ranks(rival)]).toEqual([expect.stringContaining('tied with'), []]);
  expect((await champion.friend().press(news, 'Beat this')).text).toContain('**random easy 1**');
});

test('a shared win names all who made it, and Next leaves the challenge behind', async () => {
  const one = world.player();
  const [other, rival] = [one.friend(), one.friend()];
  const won = await other.press(await one.play(await one.start('1'), 'rr'), 'r');
  const board = await rival.press(won, 'Beat this');
  expect(board.text).toContain(`Beat ${one.name}, ${other.name}:`);
  expect((await rival.press(await rival.play(board, 'rrr'), 'Next')).text).not.toContain('⚔️');
});
