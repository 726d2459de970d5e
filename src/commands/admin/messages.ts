import { channelMention, roleMention } from 'discord.js';
import type { SettingsOverview } from '../../game/admin/server-settings.ts';
import type { Importers } from '../../model/settings.ts';
import type { Request } from '../routing/request.ts';
import { confirmationRow } from '../ui/confirmation.ts';
import { escapeText, joinLines, timeFromNow } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { type AdminAction, adminControls } from './controls.ts';

export function importersText(importers: Importers, { admin }: Text): string {
  return typeof importers === 'object'
    ? admin.roleImporters(roleMention(importers.role))
    : admin.importers[importers];
}

/** The server's current settings. */
export function overviewMessage(overview: SettingsOverview, isSaved: boolean, text: Text): Message {
  const { zone, today, endsAt, dailyChannel, postProblem, importers, defaultMode } = overview;
  const words = text.admin;
  const content = joinLines(
    `**${isSaved ? words.saved : words.title}**`,
    words.zone(escapeText(zone), today, timeFromNow(endsAt)),
    words.dailyChannel(dailyChannel ? channelMention(dailyChannel.id) : undefined),
    postProblem && `⚠️ ${words.postProblems[postProblem]} ${words.retries}`,
    words.defaultMode[defaultMode],
    words.mayImport(importersText(importers, text)),
  );
  return { content, isPrivate: true };
}

export function questionMessage(content: string, action: AdminAction, { actor, text }: Request): Message {
  const id = adminControls.admin.id({ askedAt: actor.at, action });
  return { content, rows: [confirmationRow(id, text.admin.confirm[action.kind], text)], isPrivate: true };
}
