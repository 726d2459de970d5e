import { expect, test } from 'vitest';
import { UNDECIDABLE, xsb } from '../support/boards.ts';
import { eventually, isPrivate, isSearching } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { watchThreads } from '../support/threads.ts';

const world = useWorld({ packs: { 'hard.xsb': xsb(UNDECIDABLE) } });

test('a dead thread costs a player one answer', async () => {
  const threads = watchThreads();
  await world.restart();
  const player = world.player();
  // A thread that is still loading would pass for one that searches.
  await player.hint(await player.start('1'));
  const board = await player.press(await player.pressHint(await player.start('hard 1')), 'Hint');
  await eventually(() => expect(isSearching(player.see(board))).toBe(true));
  await eventually(() => expect(threads.busy()).toHaveLength(1));
  await threads.busy()[0].terminate();

  expect(await eventually(() => player.visitor.messages().find(isPrivate).text)).toContain('was interrupted');
  expect(isSearching(player.see(board))).toBe(false);
  expect(world.warnings.splice(0)).toEqual([expect.stringContaining('A hint job failed')]);
  expect((await player.hint(await player.start('2'))).text).toContain('💡 Push');
});
