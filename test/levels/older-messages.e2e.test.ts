import { MessageFlags } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test.each([
  ['edit:right:0', undefined, 'row 3, column 6', 'draft.png'],
  ['edit:tile:0', 'box', '1 box', 'draft.png'],
  ['levels:any:2:campaign', undefined, 'Page 2/17', 'levels.png'],
  ['pick-pack:solo', 'classics', '**classics**', 'levels.png'],
  ['pick-chapter:any:campaign', '4-2', 'The yard', 'levels.png'],
])('%s on a classic message turns it into a layout', async (id, value, shown, file) => {
  const player = world.player();
  // This report has text and a file, as the classic editor and picker had.
  const source = await player.import('bad.txt', '#####\n# $.#\n#####\n\n'.repeat(9));
  expect([source.flags & MessageFlags.IsComponentsV2, source.attachments.length]).toEqual([0, 1]);

  const data = { custom_id: `sokoban:${id}`, component_type: value ? 3 : 2, values: value && [value] };
  const { place } = player.visitor;
  const edited = await player.answer(world.discord.interactions.send({ type: 3, place, data, source }));
  expect(edited).toMatchObject({
    id: source.id,
    flags: MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral,
    content: '',
    text: expect.stringContaining(shown),
    attachments: [{ filename: file }],
  });
});
