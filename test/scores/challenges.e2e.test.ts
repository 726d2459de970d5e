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
  await rival.type(await rival.press(won, 'Match this'), solution);
  const news = await nthNews(champion, 1);
  expect([news.text, await ranks(rival)]).toEqual([expect.stringContaining('tied with'), []]);
  expect((await champion.friend().press(news, 'Match this')).text).toContain('**random easy 1**');
});

test('a shared win names all who made it, and Next leaves the challenge behind', async () => {
  const one = world.player();
  const [other, rival] = [one.friend(), one.friend()];
  const won = await other.press(await one.play(await one.start('1'), 'rr'), 'r');
  const board = await rival.press(won, 'Match this');
  expect(board.text).toContain(`Match ${one.name}, ${other.name}:`);
  expect((await rival.press(await rival.play(board, 'rrr'), 'Next')).text).not.toContain('⚔️');
});

test('it starts on a fresh board, with the old moves one undo away', async () => {
  const champion = world.player();
  const rival = champion.friend();
  await win(rival, '1', 'rr');
  const board = await rival.press(await win(champion, '1', 'rlrrr', 'together'), 'Beat this');
  expect([moves(board), moves(await rival.press(board, 'undo'))]).toEqual([0, 2]);
});

test('above it the replay is covered, and elsewhere it plays', async () => {
  const gallery = async (player, mode) => {
    const { components } = await player.replayOn(await win(player, '1', 'rrr', mode));
    return components[1].items.map(({ media, spoiler = false }) => [
      media.url.replace('attachment://', ''),
      spoiler,
    ]);
  };
  for (const mode of ['together', 'solo'])
    expect(await gallery(world.player(), mode)).toEqual([
      ['board.png', false],
      ['replay.gif', true],
    ]);
  expect(await gallery(world.player(), 'private')).toEqual([['replay.gif', false]]);
  expect(await gallery(world.player(undefined, channel({ guild: undefined })), 'together')).toEqual([
    ['replay.gif', false],
  ]);
});

test("under the news that B beat A, it aims at B's result", async () => {
  const ann = world.player();
  const [ben, cy] = [ann.friend(), ann.friend()];
  await ben.play(await ben.press(await win(ann, '1', 'rlrlrrr', 'together'), 'Beat this'), 'rlrrr');
  const board = await cy.press(await nthNews(ann, 1), 'Beat this');
  expect(board.text).toContain(`Beat ${ben.name}: 5 moves`);
  await cy.play(board, 'rrr');
  expect((await ann.press(await nthNews(ann, 2), 'Match this')).text).toContain(`Match ${cy.name}: 3 moves`);
});

test("a level's record can be challenged from its leaderboard, as it stands at the press", async () => {
  const ann = world.player();
  const [ben, cy] = [ann.friend(), ann.friend()];
  expect(findButton(await cy.slash('leaderboard', { level: '1' }), 'Beat this')).toBeUndefined();
  await win(ann, '1', 'rlrlrrr');
  const records = await cy.slash('leaderboard', { level: '1' });
  await win(ben, '1', 'rlrrr');
  await win(ben, '1', 'rlrlrrr');
  const board = await cy.press(records, 'Beat this');
  expect(board.text).toContain(`Beat ${ben.name}: 5 moves, 2 pushes`);
  await cy.play(board, 'rrr');
  expect((await nthNews(ann, 1)).text).toContain(`${cy.name} beat ${ben.name}`);
  expect(findButton(await ann.slash('leaderboard', { level: '1' }), 'Match this')).toBeDefined();
});
