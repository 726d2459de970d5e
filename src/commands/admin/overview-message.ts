import { channelMention, roleMention } from 'discord.js';
import type { Importers } from '../../game/types.ts';
import { timeFromNow } from '../mention.ts';
import type { Request } from '../routing/request.ts';
import { escapeText } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

export function importersText(importers: Importers, { admin }: Text): string {
  return typeof importers === 'object'
    ? admin.roleImporters(roleMention(importers.role))
    : admin.importers[importers];
}

/** The server's settings as they stand. */
export async function overviewMessage({ sokoban, actor, text }: Request, isSaved: boolean): Promise<Message> {
  const { zone, today, endsAt, dailyChannel, postProblem, importers } = await sokoban.admin.overview(actor);
  const words = text.admin;
  return {
    content: [
      `**${isSaved ? words.saved : words.title}**`,
      words.zone(escapeText(zone), today, timeFromNow(endsAt)),
      words.dailyChannel(dailyChannel ? channelMention(dailyChannel.id) : undefined),
      ...(postProblem ? [`⚠️ ${words.postProblems[postProblem]} ${words.retries}`] : []),
      words.mayImport(importersText(importers, text)),
    ].join('\n'),
    isPrivate: true,
  };
}
