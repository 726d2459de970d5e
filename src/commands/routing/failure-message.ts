import { channelMention, DiscordAPIError, HTTPError, roleMention } from 'discord.js';
import { explainFailure } from '../../game/failure.ts';
import { levelName } from '../../game/levels/catalogue.ts';
import { type Refusal, Refused } from '../../game/refusal.ts';
import { shorten } from '../../game/text.ts';
import { canvasError } from '../../render/canvas.ts';
import { importersText } from '../admin/messages.ts';
import { playDailyButton } from '../daily/controls.ts';
import { draftStatusText } from '../editor/editor-message.ts';
import { standingsButton } from '../events/controls.ts';
import { isConnectionFailure } from '../gateway/client.ts';
import { levelsButton, playOwnButton, startButton, todayButton } from '../help/controls.ts';
import { playButton } from '../levels/controls.ts';
import { faultText, packProblemText } from '../packs/problem-text.ts';
import { holdText } from '../play/contest-text.ts';
import { stopText, typingProblemText } from '../play/typing.ts';
import { type Button, buttonRow } from '../ui/components.ts';
import { escapeText, mention, timeFromNow } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import type { Request } from './request.ts';

const PACKS_LISTED = 12;

const quote = (typed: string): string => escapeText(shorten(typed, 60));

function unknownNameText(
  words: Text['admin']['unknownPack'],
  { text, packs }: { text: string; packs: readonly string[] },
): string {
  const listed = packs.slice(0, PACKS_LISTED).map(escapeText);
  return words(quote(text), listed, packs.length - listed.length);
}

type RefusalTexts = { [Code in Refusal['code']]: string | ((refusal: Refusal & { code: Code }) => string) };

function refusalText(refusal: Refusal, text: Text): string {
  const { refusals, typing, packs, editor, daily, admin, races, events } = text;
  const texts: RefusalTexts = {
    'no-game': refusals.noGame,
    'game-gone': refusals.gameGone,
    'nothing-to-undo': refusals.nothingToUndo,
    'no-next-level': refusals.noNextLevel,
    'cannot-show': canvasError ? refusals.cannotDraw : refusals.cannotShow,
    'too-many-games': refusals.tooManyGames,
    contended: refusals.contended,
    overloaded: refusals.overloaded,
    'too-fast': refusals.tooFast,
    'already-won': refusals.alreadyWon,
    'solver-busy': refusals.solverBusy,
    'solver-stopped': refusals.searchFailed,
    'hint-overtaken': refusals.hintOvertaken,
    'typing-overtaken': typing.overtaken,
    'not-at-start': typing.notAtStart,
    blocked: ({ stop }) => stopText(stop, text),
    'unreadable-moves': ({ problem }) => `${typingProblemText(problem, text)}\n-# ${typing.howTo}`,
    'history-full': ({ limit, room }) =>
      room > 0 ? refusals.historyShort(limit, room) : refusals.historyFull(limit),
    'not-yours': refusals.notYours,
    'no-solution': refusals.noSolution,
    'set-aside': refusals.setAside,
    'unknown-level': (refusal) => refusals.unknownLevel(quote(refusal.text)),
    'unknown-pack': (refusal) => refusals.unknownPack(quote(refusal.text)),
    'unknown-server-pack': (refusal) => unknownNameText(admin.unknownPack, refusal),
    'no-such-number': ({ pack, number, last }) => refusals.noSuchNumber(escapeText(pack), number, last),
    'broken-level': (level) =>
      refusals.brokenLevel(escapeText(levelName(level)), faultText(level.fault, text)),
    'generator-busy': refusals.generatorBusy,
    'import-busy': packs.busy,
    'pack-gone': packs.gone,
    'not-added': ({ problem }) => packProblemText(problem, text),
    'not-your-pack': ({ owner }) => packs.notYours(mention(owner, text)),
    'bad-size': ({ least, most }) => editor.badSize(least, most),
    'unreadable-board': ({ fault }) => editor.unreadable(faultText(fault, text)),
    'draft-not-ready': ({ status }) => `${editor.notReady} ${draftStatusText(status, text)}`,
    'already-published': ({ level }) => editor.alreadyPublished(escapeText(level)),
    'may-not-add': ({ importers }) => admin.mayNotAdd(importersText(importers, text)),
    'bad-date': (refusal) => daily.badDate(quote(refusal.text), refusal.today),
    'before-first-daily': ({ first }) => daily.beforeFirst(first),
    'future-daily': ({ day, today, opensAt }) => daily.notYet(day, today, timeFromNow(opensAt)),
    'daily-unsolved': ({ day }) => daily.unsolved(day),
    'held-back': (hold) => holdText(hold, text),
    'no-event': events.none,
    'race-busy': races.busy,
    'role-in-use': events.roleInUse,
    'no-running-event': events.noneRunning,
    'no-event-levels': events.noLevels,
    'event-over': events.over,
    'event-done': ({ hasHelp }) => (hasHelp ? `${events.done}\n-# ${events.helpedLevels}` : events.done),
    'event-private': events.privateOnly,
    'event-running': ({ until }) => events.running(timeFromNow(until)),
    'event-role': ({ role, problem }) =>
      `${admin.roleProblems[problem](roleMention(role))}\n-# ${events.notStarted}`,
    'podium-pending': events.podiumPending,
    'pack-in-event': ({ until }) => events.packInUse(timeFromNow(until)),
    'bad-range': (refusal) => events.badRange(quote(refusal.text), refusal.first, refusal.last),
    'bad-days': ({ most }) => events.badDays(most),
    'race-alone': races.alone,
    'race-over': races.over,
    'race-started': races.started,
    'race-running': ({ until }) => races.running(timeFromNow(until)),
    'race-full': ({ most }) => races.full(most),
    'race-joined': races.alreadyIn,
    'race-finished': races.alreadyFinished,
    'not-racing': races.notIn,
    'too-few-racers': races.tooFew,
    'challenge-gone': text.challenge.gone,
    'already-shared': daily.alreadyShared,
    'name-a-level': text.leaderboard.nameALevel,
    'unranked-level': ({ level }) => text.leaderboard.unrankedLevel(quote(level)),
    'nothing-to-review': text.review.nothingYet,
    'review-gone': text.review.gone,
    unsolved: ({ level }) => text.review.unsolved(escapeText(level)),
    'no-solutions': ({ pack }) => text.bests.noSolutions(escapeText(pack)),
    'not-manager': admin.notManager,
    'not-installed': admin.notInstalled,
    'no-reminders': daily.reminders.none,
    'no-daily-channel': admin.channelFirst,
    'pings-everyone': admin.notEveryone,
    'cannot-post': ({ channel, isThread }) => admin.cannotPost(channelMention(channel), isThread),
    'role-problem': ({ role, problem }) => admin.roleProblems[problem](roleMention(role)),
    'unknown-zone': (refusal) => admin.unknownZone(quote(refusal.text)),
    'no-public-game': ({ channel }) => admin.noGame(channelMention(channel)),
    'no-scores': ({ user }) => admin.noScores(mention(user, text)),
  };
  const words = texts[refusal.code] as string | ((refusal: Refusal) => string);
  return typeof words === 'string' ? words : words(refusal);
}

/** What the caller most likely wants to do instead. */
function offerButton(refusal: Refusal, text: Text): Button | undefined {
  const { buttons } = text;
  switch (refusal.code) {
    case 'event-over':
    case 'event-done':
      return standingsButton(text);
    case 'not-yours':
    case 'event-private':
      return playButton(refusal.level, 'private', buttons.playMyOwn);
    case 'set-aside':
      return playButton(refusal.level, refusal.mode, refusal.isWon ? buttons.tryAgain : buttons.resume);
    case 'unsolved':
      return playButton(refusal.reference, 'private', buttons.play);
    case 'no-solutions':
      return playButton(refusal.reference, undefined, buttons.play);
    case 'nothing-to-review':
    case 'no-game':
    case 'game-gone':
      return startButton(buttons.play);
    case 'already-won':
      return startButton(buttons.next);
    case 'no-next-level':
    case 'cannot-show':
    case 'unknown-level':
    case 'unknown-pack':
    case 'pack-gone':
    case 'no-such-number':
    case 'broken-level':
    case 'challenge-gone':
      return levelsButton(text);
    case 'too-many-games':
      return refusal.isShared ? playOwnButton(text) : undefined;
    case 'bad-date':
    case 'future-daily':
      return todayButton(text);
    case 'daily-unsolved':
      return playDailyButton(refusal.day, text);
    default:
      return undefined;
  }
}

/** Words an error that is not a refusal. */
function errorText(error: unknown, request: Request): string {
  const { refusals } = request.text;
  const failure = explainFailure(request, error);
  if (failure?.kind === 'outage')
    return (failure.mayHaveCounted ? refusals.mayHaveCounted : refusals.didNotCount)(
      refusals.outages[failure.outage],
    );
  if (failure?.kind === 'unreadable-game') return refusals.unreadableGame[failure.reason];
  if (failure?.kind === 'search-failed') return refusals.searchFailed;
  if (error instanceof DiscordAPIError || error instanceof HTTPError)
    return refusals.discordRefused(escapeText(shorten(error.message, 100)));
  // This error's own message is not shown, since it may contain one of the operator's addresses.
  if (error instanceof Error && isConnectionFailure(error))
    return refusals.discordRefused(refusals.connectionFailed);
  return refusals.unexpected;
}

/** Tells the caller, privately, why their request failed. */
export function failureMessage(error: unknown, request: Request): Message {
  if (!(error instanceof Refused)) return { content: errorText(error, request), isPrivate: true };
  const offer = offerButton(error.refusal, request.text);
  return { content: refusalText(error.refusal, request.text), rows: buttonRow(offer), isPrivate: true };
}
