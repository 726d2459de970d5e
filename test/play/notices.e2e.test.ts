import { expect, test } from 'vitest';
import { eventually, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test('a shared board says who restarted it, until the next move', async () => {
  const player = world.player();
  const friend = player.friend();
  const restarted = await friend.more(await player.press(await player.start('2'), 'u'), 'Restart');
  expect(restarted.text).toContain(`${friend.person.name} restarted. ↩️ undoes that.`);
  const undone = await player.press(restarted, 'undo');
  expect([moves(undone), undone.text.includes('restarted')]).toEqual([1, false]);
});

test('an unfinished board that another level replaces shrinks to a line with Resume', async () => {
  const player = world.player();
  const first = await player.press(await player.start('2', { mode: 'solo' }), 'u');
  await player.start('3', { mode: 'solo' });
  await eventually(() => expect(player.see(first).text).toBe('-# campaign 2 is saved for later.'));
  expect(moves(await player.press(player.see(first), 'Resume'))).toBe(1);
});

test('once hints have shown most of a level, no board of it holds out a second star', async () => {
  const player = world.player();
  await player.hint(await player.start('2'));
  const again = await player.start('2', { mode: 'private' });
  expect([again.text.includes('★★'), again.text.includes('★ at most')]).toEqual([false, true]);
});

test('a short solution is shown in arrows too', async () => {
  const player = world.player();
  expect((await player.more(await player.start('1'), 'Show solution')).text).toContain('\n➡️➡️➡️\n');
});
