// What keeps the daily puzzle in sight: other wins, the streak on its board, its mark, and Share.
import { expect, test } from 'vitest';
import { channel, findButton, isPrivate } from '../support/bot/player.ts';
import { openDaily, ranks, solveOpenLevel, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test('other wins offer it until it is solved', async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player();
  const offers = async () => {
    const [own, shared] = [await win(player, '1', 'rrr'), await win(player, '1', 'rrr', 'together')];
    return [findButton(own, 'Daily') !== undefined, shared.text.includes('</sokoban daily:')];
  };
  expect(await offers()).toEqual([true, true]);
  expect((await player.press(await win(player, '1', 'rrr'), 'Daily')).text).toContain('daily 2027-03-01');
  expect((await winDaily(player)).text).not.toContain('is waiting');
  expect(await offers()).toEqual([false, false]);
  world.setClock('2027-03-02T00:00Z');
  expect(await offers()).toEqual([true, true]);
});

test('its board shows the streak at stake, and stops saying that it ranks when it no longer does', async () => {
  const player = world.player();
  const continueAt = async (time) => {
    world.setClock(time);
    return (await player.start()).text;
  };
  world.setClock('2027-03-01T12:00Z');
  expect((await openDaily(player)).text).not.toContain('streak');
  await winDaily(player);
  world.setClock('2027-03-02T12:00Z');
  const board = await openDaily(player);
  expect(board.text).toMatch(/keep your 1-day streak.*Only your first win here counts/s);

  expect(await continueAt('2027-03-03T23:00Z')).toContain('keep your 1-day streak');
  const pressed = async () =>
    (
      await player.slash('move', {
        moves: (await solveOpenLevel(player))[0].toLowerCase().replace('d', 'down'),
      })
    ).text;
  for (const text of [await continueAt('2027-03-04T00:00Z'), await pressed()])
    expect([
      text.includes('Past puzzles earn stars, but no streak'),
      /first win|keep your/.test(text),
    ]).toEqual([true, false]);
  expect(await continueAt('2027-03-10T00:00Z')).toContain('Practice only');
});

test('a solve with no undo or restart is marked, and still shares its rank', async () => {
  world.setClock('2027-03-01T12:00Z');
  const clean = world.player();
  await winDaily(clean);
  const solution = await solveOpenLevel(clean);
  for (const name of ['undo', 'restart', 'another channel']) {
    let player = clean.friend();
    await openDaily(player);
    await player.slash('move', { moves: solution.slice(0, 3).toLowerCase() });
    if (name === 'another channel') {
      player = player.in(channel({ guild: player.channel.guild }));
      await openDaily(player);
    } else await player.slash(name);
    expect((await player.slash('move', { moves: solution })).text).not.toContain('🎯');
  }
  const rows = await ranks(clean, { view: 'daily' });
  expect(rows.map(([rank, user, result]) => [rank, (user === clean.id) === result.includes('🎯')])).toEqual(
    Array(4).fill([1, true]),
  );
});

test('Share posts once, however often it is pressed, unless Discord refused the card', async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player();
  const won = await winDaily(player, { pairs: 4 });
  await world.idle();
  let refusals = 1;
  world.discord.injectError = () => (refusals-- > 0 ? { answer: 'missingPermissions' } : undefined);
  expect((await player.press(won, 'Share')).text).toContain('Discord did not accept');
  expect(world.warnings.splice(0)).toHaveLength(1);

  const answers = await Promise.all([player.press(won, 'Share'), player.press(won, 'Share')]);
  await world.restart();
  answers.push(await player.press(won, 'Share'));
  expect(
    answers.filter((answer) => !isPrivate(answer)).map(({ text }) => /^(🟩)+(🟨)+$/m.test(text)),
  ).toEqual([true]);
  expect(answers[2].text).toContain('already shared');
});
