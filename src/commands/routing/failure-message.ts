import { ButtonStyle, channelMention, DiscordAPIError, HTTPError } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import { shorten } from '../../game/pack.ts';
import {
  JobFailed,
  type Refusal,
  Refused,
  StoreUnavailableError,
  UnreadableGame,
} from '../../game/refusal.ts';
import type { Mode } from '../../game/types.ts';
import { importersText } from '../admin/overview-message.ts';
import { statusText } from '../editor/editor-message.ts';
import { isConnectionFailure } from '../gateway/client.ts';
import { mention, timeFromNow } from '../mention.ts';
import { faultText, packProblemText } from '../packs/problem-text.ts';
import { typingProblemText } from '../play/typing-problem.ts';
import { escapeText } from '../ui/format.ts';
import { type ActionRow, button, type Message, row } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import type { Request } from './request.ts';

const PACKS_LISTED = 12;

const quoted = (typed: string): string => escapeText(shorten(typed, 60));

function offer(label: string, mode: Mode, level: string): ActionRow[] {
  return [row(button({ kind: 'open', mode, level }, { label, style: ButtonStyle.Primary }))];
}

function refusalMessage(refusal: Refusal, text: Text): Message {
  const { refusals, buttons, typing, packs, editor, daily, admin } = text;
  switch (refusal.code) {
    case 'no-game':
      return { content: refusals.noGame };
    case 'game-gone':
      return { content: refusals.gameGone };
    case 'nothing-to-undo':
      return { content: refusals.nothingToUndo };
    case 'no-next-level':
      return { content: refusals.noNextLevel };
    case 'cannot-show':
      return { content: refusals.cannotShow };
    case 'contended':
      return { content: refusals.contended };
    case 'overloaded':
      return { content: refusals.overloaded };
    case 'too-fast':
      return { content: refusals.tooFast };
    case 'already-won':
      return { content: refusals.alreadyWon };
    case 'solver-busy':
      return { content: refusals.solverBusy };
    case 'solver-stopped':
      return { content: refusals.searchFailed };
    case 'hint-overtaken':
      return { content: refusals.hintOvertaken };
    case 'typing-overtaken':
      return { content: typing.overtaken };
    case 'not-at-start':
      return { content: typing.notAtStart };
    case 'blocked':
      return { content: typing.blockedAtOnce(refusal.direction) };
    case 'unreadable-moves':
      return { content: `${typingProblemText(refusal.problem, text, escapeText)}\n${typing.howTo}` };
    case 'history-full': {
      const { limit, room } = refusal;
      return { content: room > 0 ? refusals.historyShort(limit, room) : refusals.historyFull(limit) };
    }
    case 'not-yours':
      return {
        content: refusals.notYours(mention(refusal.starter, text)),
        rows: offer(buttons.playPrivately, 'private', refusal.level),
      };
    case 'channel-busy':
      return { content: refusals.channelBusy, rows: offer(buttons.playPrivately, 'private', refusal.level) };
    case 'set-aside':
      return {
        content: refusals.setAside,
        rows: refusal.offer ? offer(buttons[refusal.offer], refusal.mode, refusal.level) : [],
      };
    case 'unknown-level':
    case 'unknown-pack':
    case 'unknown-server-pack': {
      const say = {
        'unknown-level': refusals.unknownLevel,
        'unknown-pack': refusals.unknownPack,
        'unknown-server-pack': admin.unknownPack,
      }[refusal.code];
      const listed = refusal.packs.slice(0, PACKS_LISTED).map(escapeText);
      return { content: say(quoted(refusal.text), listed, refusal.packs.length - listed.length) };
    }
    case 'no-such-number':
      return { content: refusals.noSuchNumber(escapeText(refusal.pack), refusal.number, refusal.last) };
    case 'broken-level':
      return { content: refusals.brokenLevel(escapeText(nameOf(refusal)), faultText(refusal.fault, text)) };
    case 'generator-busy':
      return { content: refusals.generatorBusy };
    case 'import-busy':
      return { content: packs.busy };
    case 'pack-gone':
      return { content: packs.gone };
    case 'not-added':
      return { content: packProblemText(refusal.problem, text) };
    case 'not-your-pack':
      return { content: packs.notYours(mention(refusal.owner, text)) };
    case 'bad-size':
      return { content: editor.badSize(refusal.least, refusal.most) };
    case 'unreadable-board':
      return { content: editor.unreadable(faultText(refusal.fault, text)) };
    case 'draft-not-ready':
      return { content: `${editor.notReady} ${statusText(refusal.status, text)}` };
    case 'already-published':
      return { content: editor.alreadyPublished(escapeText(refusal.level)) };
    case 'may-not-add':
      return { content: admin.mayNotAdd(importersText(refusal.importers, text)) };
    case 'bad-date':
      return { content: daily.badDate(quoted(refusal.text), refusal.today) };
    case 'before-first-daily':
      return { content: daily.beforeFirst(refusal.first) };
    case 'future-daily':
      return { content: daily.notYet(refusal.day, refusal.today, timeFromNow(refusal.opensAt)) };
    case 'daily-unsolved':
      return { content: daily.unsolved(refusal.day) };
    case 'held-back':
      return { content: daily.heldUntil(timeFromNow(refusal.until)) };
    case 'challenge-gone':
      return { content: text.challenge.gone(refusal.days) };
    case 'name-a-level':
      return { content: text.leaderboard.nameALevel };
    case 'unranked-level':
      return { content: text.leaderboard.unrankedLevel(quoted(refusal.level)) };
    case 'not-manager':
      return { content: admin.notManager };
    case 'not-installed':
      return { content: admin.notInstalled };
    case 'unknown-zone':
      return { content: admin.unknownZone(quoted(refusal.text)) };
    case 'no-public-game':
      return { content: admin.noGame(channelMention(refusal.channel)) };
    case 'no-scores':
      return { content: admin.noScores(mention(refusal.user, text)) };
  }
}

function mishapText(error: unknown, { text: { refusals }, sokoban, actor }: Request): string {
  if (error instanceof StoreUnavailableError) {
    const verdict = sokoban.mayHaveChanged(actor) ? refusals.mayHaveCounted : refusals.didNotCount;
    return verdict(refusals.outages[error.outage]);
  }
  if (error instanceof UnreadableGame) return refusals.unreadableGame[error.reason];
  if (error instanceof JobFailed) return refusals.searchFailed;
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    return refusals.discordRefused(escapeText(shorten(error.message, 100)));
  }
  // The message of such an error may name an address of the operator's.
  if (error instanceof Error && isConnectionFailure(error))
    return refusals.discordRefused(refusals.connectionFailed);
  return refusals.unexpected;
}

/** What the caller, and no one else, is told when their request fails. */
export function failureMessage(error: unknown, request: Request): Message {
  const message =
    error instanceof Refused
      ? refusalMessage(error.refusal, request.text)
      : { content: mishapText(error, request) };
  return { ...message, isPrivate: true };
}
