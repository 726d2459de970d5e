import { channelMention, roleMention } from 'discord.js';
import type { SettingsOverview } from '../../game/admin/server-settings.ts';
import type { EventStatus } from '../../game/events/manage.ts';
import type { Importers } from '../../model/settings.ts';
import type { Request } from '../routing/request.ts';
import { confirmationRow } from '../ui/confirmation.ts';
import { escapeText, joinLines, smallPrint, timeFromNow } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { type AdminAction, adminControls } from './controls.ts';

export function importersText(importers: Importers, { admin }: Text): string {
  return typeof importers === 'object'
    ? admin.roleImporters(roleMention(importers.role))
    : admin.importers[importers];
}

/** The running event, and whatever went wrong with it or with the last. */
export function eventStatusText({ event, postProblem }: EventStatus, { events, admin }: Text): string {
  const { isClosed, levels, channel, endsAt, role = '', roleResult } = event;
  const roleProblem = roleResult === 'given' || roleResult === 'no-winner' ? undefined : roleResult;
  return joinLines(
    !isClosed && events.status(levels, channelMention(channel.id), timeFromNow(endsAt)),
    postProblem && `⚠️ ${events.notPosted[isClosed ? 'end' : 'start']} ${events.postProblems[postProblem]}`,
    roleProblem && `⚠️ ${events.roleNotGiven} ${admin.roleProblems[roleProblem](roleMention(role))}`,
  );
}

/** The server's current settings. */
export function overviewMessage(
  overview: SettingsOverview,
  event: EventStatus | undefined,
  isSaved: boolean,
  text: Text,
): Message {
  const { zone, today, endsAt, dailyChannel, postProblem, importers, defaultMode } = overview;
  const words = text.admin;
  const role = dailyChannel?.role;
  const content = joinLines(
    `**${isSaved ? words.saved : words.title}**`,
    words.zone(escapeText(zone)),
    `-# ${words.today(today, timeFromNow(endsAt))}`,
    words.dailyChannel(dailyChannel ? channelMention(dailyChannel.id) : undefined),
    postProblem && `⚠️ ${words.postProblems[postProblem]}`,
    smallPrint(postProblem && postProblem !== 'no-answer' && words.retries),
    role && words.pings(roleMention(role.id)),
    role && !role.canPing && `⚠️ ${words.cannotPing}`,
    role?.problem && `⚠️ ${words.noRemindButton} ${words.roleProblems[role.problem](roleMention(role.id))}`,
    words.defaultMode[defaultMode],
    words.mayImport(importersText(importers, text)),
    event && eventStatusText(event, text),
  );
  return { content, isPrivate: true };
}

export function questionMessage(content: string, action: AdminAction, { actor, text }: Request): Message {
  const id = adminControls.admin.id({ askedAt: actor.at, action });
  return { content, rows: [confirmationRow(id, text.admin.confirm[action.kind], text)], isPrivate: true };
}
