// A board of the game's shape with no rules, whose status lists the presses that reached the bot.
import { readFileSync } from 'node:fs';
import { MessageFlags } from 'discord.js';
import { row } from '../support/bot/raw-api.ts';

export const PICTURE = { width: 592, height: 464, alt: 'A sample board' };
const attachment = readFileSync(new URL('../../docs/images/theme-night.png', import.meta.url));

const text = (content) => ({ type: 10, content });
const layout = (...components) => ({
  flags: MessageFlags.IsComponentsV2,
  components,
  allowedMentions: { parse: [] },
});
const labelled = (label, custom_id) => ({ type: 2, style: 2, label, custom_id });

function board(presses, commandId) {
  // As in the game, every id changes with every press.
  const id = (name) => [commandId, ...presses, name].join(' ');
  const key = (name, emoji) => ({ type: 2, style: 1, custom_id: id(name), emoji: { name: emoji } });
  const last = presses.at(-1);
  const status = text(`Pressed: ${presses.join(', ')}.`);
  if (last === 'win') return { ...layout(status, row(labelled('Next', id('next')))), attachments: [] };
  const options = ['first', 'second', 'last'].map((value) => ({
    value,
    label: `The ${value} push, with a label that is wider than a phone's screen`,
    description: 'And a description that is also wider than the screen of a phone',
  }));
  const notice = text('A hint that is long enough to need several lines beside its button on a phone');
  return {
    ...layout(
      text(`**Sample** from </try:${commandId}>`),
      { type: 12, items: [{ media: { url: 'attachment://board.png' }, description: PICTURE.alt }] },
      last === 'hint'
        ? { type: 9, components: [status, notice], accessory: labelled('Go back', id('back')) }
        : status,
      row(
        { ...key('undo', '↩️'), disabled: last === 'undo' },
        key('up', '⬆️'),
        key('redo', '↪️'),
        key('hint', '💡'),
      ),
      row(key('left', '⬅️'), key('down', '⬇️'), key('win', '➡️'), labelled('⋯', id('more'))),
      row({ type: 3, custom_id: id('menu'), placeholder: 'Push', options }),
    ),
    files: [{ name: 'board.png', attachment }],
    attachments: [],
  };
}

async function answerMore(interaction, name, id) {
  if (name === 'form') {
    const field = { type: 18, label: 'Moves', component: { type: 4, style: 1, custom_id: 'moves' } };
    return interaction.showModal({ custom_id: 'typed', title: 'A form', components: [field] });
  }
  const more = (words) =>
    layout(
      text(words),
      row(...['Close', 'Form'].map((label) => labelled(label, `${id} ${label.toLowerCase()}`))),
    );
  if (name === 'typed') return interaction.update(more('Typed'));
  await interaction.deferUpdate();
  if (name === 'more')
    return interaction.followUp({
      ...more('More'),
      flags: MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral,
    });
  await interaction.followUp('Closed');
  return interaction.deleteReply();
}

export async function answerWithBoard(interaction) {
  if (interaction.isChatInputCommand()) {
    await interaction.deferReply();
    return interaction.editReply(board([], interaction.commandId));
  }
  const [commandId, ...presses] = interaction.customId.split(' ');
  const name = presses.pop() ?? commandId;
  if (['more', 'close', 'form', 'typed'].includes(name)) return answerMore(interaction, name, interaction.id);
  return interaction.update(board([...presses, interaction.values?.[0] ?? name], commandId));
}
