import { codeBlock } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import { timeFromNow } from '../mention.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { escapeText } from '../ui/format.ts';
import { MAX_CONTENT, type Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

interface Part {
  readonly label: string;
  readonly body: string;
  readonly file: string;
}

function messageOf(parts: readonly Part[], attached: readonly Part[], text: Text): Message {
  const lines = parts.map((part) => {
    if (attached.includes(part)) return `${part.label} ${text.export.attached(part.file)}`;
    return part.body === '' ? part.label : `${part.label}\n${codeBlock(part.body)}`;
  });
  const files = attached.map(({ file, body }) => ({ name: file, attachment: Buffer.from(`${body}\n`) }));
  return { content: lines.join('\n'), files, isPrivate: true };
}

export const exportGame: Subcommand = {
  name: 'export',
  async run({ sokoban, actor, text, canAttach }) {
    const { record, lurd, heldUntil } = await sokoban.export(actor);
    const level = {
      label: text.export.level(escapeText(nameOf(record))),
      body: record.rows.join('\n'),
      file: 'level.xsb',
    };
    const noMoves = heldUntil ? text.daily.heldUntil(timeFromNow(heldUntil)) : text.export.noMoves;
    const moves = {
      label: lurd ? text.export.moves(lurd.length) : noMoves,
      body: lurd,
      file: 'moves.txt',
    };
    const parts = [level, moves];

    const fitting = (canAttach ? [[], [moves], [level], parts] : [[]])
      .map((attached) => messageOf(parts, attached, text))
      .find(({ content }) => content.length <= MAX_CONTENT);
    return fitting ?? { content: text.export.cannotAttach, isPrivate: true };
  },
};
