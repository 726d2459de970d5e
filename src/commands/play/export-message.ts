import { codeBlock } from 'discord.js';
import { levelName } from '../../game/levels/catalogue.ts';
import type { Hold } from '../../game/play/holds.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Request } from '../routing/request.ts';
import { escapeText } from '../ui/format.ts';
import { MAX_CONTENT, type Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { holdText } from './contest-text.ts';

interface ExportPart {
  readonly label: string;
  readonly body: string;
  readonly file: string;
}

function partsMessage(parts: readonly ExportPart[], attached: readonly ExportPart[], text: Text): Message {
  const lines = parts.map((part) => {
    if (attached.includes(part)) return `${part.label} ${text.export.attached(part.file)}`;
    return part.body === '' ? part.label : `${part.label}\n${codeBlock(part.body)}`;
  });
  const files = attached.map(({ file, body }) => ({ name: file, attachment: Buffer.from(`${body}\n`) }));
  return { content: lines.join('\n'), files, isPrivate: true };
}

/** The level and the moves. Whatever does not fit in the message is attached as a file. */
export function exportMessage(
  { record, lurd, hold }: { record: LevelRecord; lurd: string; hold?: Hold },
  { text, canAttach }: Request,
): Message {
  const name = escapeText(levelName(record));
  const level = { label: text.export.level(name), body: record.rows.join('\n'), file: 'level.xsb' };
  const noMoves = hold ? holdText(hold, text) : text.export.noMoves;
  const moves = { label: lurd ? text.export.moves(lurd.length) : noMoves, body: lurd, file: 'moves.txt' };
  const parts = [level, moves];

  const fitting = (canAttach ? [[], [moves], [level], parts] : [[]])
    .map((attached) => partsMessage(parts, attached, text))
    .find(({ content }) => content.length <= MAX_CONTENT);
  return fitting ?? { content: text.export.cannotAttach, isPrivate: true };
}
