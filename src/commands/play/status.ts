// The text between a running game's board and its pad.

import { daysBetween } from '../../game/daily/calendar.ts';
import { isOnTime, RANKED_DAYS } from '../../game/daily/scoring.ts';
import { dailySource, isUndecided, raceSource } from '../../game/levels/level-kinds.ts';
import { rewindPoint } from '../../game/play/history.ts';
import { isUnbeatable, movesForStars } from '../../game/scores/scoring.ts';
import { shorten } from '../../game/text.ts';
import { canvasError } from '../../render/canvas.ts';
import { canZoom } from '../../render/zoom.ts';
import { bestCountsText } from '../bests/messages.ts';
import { shareButton } from '../daily/controls.ts';
import { playOwnButton } from '../help/controls.ts';
import type { Advice } from '../hints/advice.ts';
import { playButton } from '../levels/controls.ts';
import { namesText } from '../scores/challenge-message.ts';
import { dailyResultText } from '../scores/score-text.ts';
import type { Button } from '../ui/components.ts';
import { escapeText, joinLines, joinParts, playerName, smallPrint } from '../ui/format.ts';
import { textBlock } from '../ui/layout.ts';
import type { Block } from '../ui/message.ts';
import { shownLevelName, translateLevelText } from '../ui/text.ts';
import type { BoardContext, BoardData } from './board-context.ts';
import { contestNote, eventWarning } from './contest-text.ts';
import { backButton } from './controls.ts';
import { stopText } from './typing.ts';

const MAX_TIP = 150;

interface Notice {
  readonly text: string;
  readonly button?: Button;
}

/** The moves for the most stars that can still be earned. */
function targetText({
  view: { play, record, starLimit, wasHinted },
  text,
}: BoardContext): string | undefined {
  // After a hinted push, the small print says it.
  if (starLimit === 1) return wasHinted ? undefined : text.advice.oneStar;
  const { par } = record;
  // In a race only the time counts.
  if (raceSource(record)) return undefined;
  const stars =
    par && ([3, 2] as const).find((each) => each <= starLimit && play.moves < movesForStars(each, par));
  return stars && text.board.target('★'.repeat(stars), movesForStars(stars, par));
}

/** What the press or command just did, where the board alone does not show it. */
function eventNotices({ view, text, names }: BoardContext, board: BoardData): Notice[] {
  const { kept, players, stop } = board;
  const words = text.board;
  return [
    players && {
      text: words.playing(namesText(players, names, text), players.length),
      button: playOwnButton(text),
    },
    board.isDiverted && { text: words.diverted },
    // Resume must not be the first button that a racer sees.
    kept &&
      !view.isRacing && {
        text: words.kept(escapeText(shownLevelName(kept.level, text))),
        button: playButton(kept.reference, kept.mode, text.buttons.resume),
      },
    board.replacesDamaged && { text: words.replacesDamaged },
    stop && { text: `🛑 ${stopText(stop, text)}` },
    board.isCopied && { text: text.bests.willBeUnranked },
    board.isOnlyD && { text: text.typing.onlyD },
    board.wasOutdated && { text: text.menu.outdated },
  ].filter((notice) => typeof notice === 'object');
}

function dailyNote({ view: { record, dailyWin, today }, text }: BoardContext): string | undefined {
  const daily = dailySource(record);
  if (!daily || !today) return undefined;
  const words = text.daily;
  if (dailyWin) return words.solvedBefore(dailyResultText(dailyWin, text));
  if (daysBetween(daily.day, today) > RANKED_DAYS) return words.tooOld(RANKED_DAYS);
  if (!isOnTime(daily, today)) return words.earlierDay;
  return daily.streak ? `${words.streakAtStake(daily.streak)}\n-# ${words.firstRanks}` : words.firstRanks;
}

/** What is always true of this game, or who has just restarted it. It makes room for advice and notices. */
function guidance(context: BoardContext, { bests, race }: BoardData): string {
  const isSolved = bests?.moves !== undefined;
  const { view, look, theme, text, names } = context;
  const { record, play } = view;
  const words = text.board;
  if (view.restartedBy !== undefined)
    return `-# ${words.restarted(playerName(view.restartedBy, names, text))}`;
  const showsGoal = view.intro && play.pushes === 0 && !isSolved;
  // There is room for both only under the first level's small board. Personal bests take the tip's place.
  const tip =
    isSolved || view.event || (showsGoal && record.chapter !== undefined && record.number > 1)
      ? undefined
      : record.tip;
  return joinLines(
    showsGoal && (look === 'image' ? words.goalOnImage : words.goalOnEmoji(theme.emoji)),
    smallPrint(tip && escapeText(shorten(translateLevelText(text, tip), MAX_TIP))),
    smallPrint(isUndecided(record) && words.undecided),
    smallPrint(dailyNote(context)),
    smallPrint(contestNote(view, race, text)),
    smallPrint(
      look === 'image' && play.moves === 0 && !view.isZoomed && canZoom(view.level) && words.canZoom,
    ),
    smallPrint(
      look !== view.look &&
        play.moves === 0 &&
        (look === 'image' ? words.tooLargeForEmoji : !canvasError && words.cannotAttach),
    ),
  );
}

/** On the shared board it says whose bests they are. */
function bestsLine(
  { view, text, names }: BoardContext,
  { bests }: BoardData,
  caller: string,
): string | undefined {
  const counts = bests && !view.dailyWin && bestCountsText(bests, text);
  if (!counts) return undefined;
  return view.mode === 'together'
    ? text.bests.theirs(playerName(caller, names, text), counts)
    : text.bests.yours(counts);
}

export function statusBlock(context: BoardContext, board: BoardData, advice: Advice, caller: string): Block {
  const { view, text, names } = context;
  const { rival, record, dailyWin, play } = view;
  const notices = eventNotices(context, board);
  const content = joinLines(
    joinParts(text.counted.moves(play.moves), advice.headline ?? targetText(context)),
    ...(advice.details ?? []).map((detail) => smallPrint(detail)),
    rival &&
      text.challenge[isUnbeatable(rival.moves, record.par) ? 'toMatch' : 'toBeat'](
        text.challenge.result(rival),
        namesText(rival.users, names, text),
      ),
    smallPrint(!advice.details && !rival && bestsLine(context, board, caller)),
    smallPrint(eventWarning(view, text)),
    ...notices.map((notice) => smallPrint(notice.text)),
    !advice.details && !advice.headline && notices.length === 0 && guidance(context, board),
  );
  const day = dailyWin && play.moves === 0 ? dailySource(record)?.day : undefined;
  const buttons = [
    rewindPoint(view.hint) || view.deadEnd ? backButton(context) : undefined,
    ...notices.map((notice) => notice.button),
    day ? shareButton(day, text) : undefined,
  ];
  return textBlock(content, buttons.find(Boolean));
}
