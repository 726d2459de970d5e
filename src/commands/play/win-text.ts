// What stands under a won board: the stars, the moves, what the next star needs, and what to do next.

import { RANKED_DAYS } from '../../game/daily/scoring.ts';
import { CAMPAIGN, levelName } from '../../game/levels/catalogue.ts';
import { levelKind } from '../../game/levels/level-kinds.ts';
import { isTodaysDaily } from '../../game/play/view.ts';
import { compareWithRival } from '../../game/scores/challenges.ts';
import { MAX_STARS, movesForStars } from '../../game/scores/scoring.ts';
import type { WinOutcome } from '../../model/scores.ts';
import { bestComparisonText } from '../bests/messages.ts';
import { galleryButton } from '../levels/controls.ts';
import { reviewButton } from '../review/controls.ts';
import { namesText } from '../scores/challenge-message.ts';
import { dailyResultText } from '../scores/score-text.ts';
import { row } from '../ui/components.ts';
import { escapeText, joinLines, smallPrint } from '../ui/format.ts';
import { textBlock } from '../ui/layout.ts';
import type { Block } from '../ui/message.ts';
import { starsText, translateLevelText } from '../ui/text.ts';
import type { BoardContext, BoardData } from './board-context.ts';
import { eventResultText, raceResultText } from './contest-text.ts';
import { winButtons } from './controls.ts';

const MOST_CREDITED = 8;

/** What more stars would take, or with all three, how the solve compares with the best known. */
function nextStarLine({ view, text }: BoardContext, win: WinOutcome, stars: number): string {
  const words = text.win;
  const { moves } = view.play;
  const par = win.par === undefined ? view.record.par : win.par;
  if (win.shared) return words.teamLimit;
  if (win.spoiler) return words.spoiled[win.spoiler];
  if (win.hinted && stars >= MAX_STARS.hint) return text.advice.used('★'.repeat(MAX_STARS.hint));
  if (!par) return view.record.source ? '' : words.awaitsPar;
  const next = stars === 1 ? 2 : 3;
  if (stars < 3)
    return words.nextStar('★'.repeat(next), movesForStars(next, par), moves - movesForStars(next, par));
  if (moves < par.moves) return words.newBest;
  return moves > par.moves ? words.best(par) : par.proven ? words.perfect : words.equalsBest;
}

function recordLines({ text }: BoardContext, { records = [] }: WinOutcome): string[] {
  const words = text.win.records;
  const results: Record<'taken' | 'shared', string[]> = { taken: [], shared: [] };
  for (const { measure, count, previous } of records) {
    const result = text.counted[measure](count);
    if (count === previous) results.shared.push(result);
    else if (previous !== undefined) results.taken.push(words.was(result, previous));
  }
  // A record that was only equalled is not worth a second line.
  const kind = results.taken.length > 0 ? 'taken' : 'shared';
  return results[kind].length > 0 ? [words[kind](results[kind])] : [];
}

function dailyText({ view, text }: BoardContext, { daily }: WinOutcome): string | undefined {
  if (!daily) return undefined;
  const { first, isFirst, streaks } = daily;
  const words = text.daily;
  if (!first) return joinLines(smallPrint(words.tooOld(RANKED_DAYS)));
  const firstNote = first.isOnTime ? isTodaysDaily(view) && text.win.replayLater : words.earlierDay;
  return joinLines(
    isFirst && first.isFlawless && words.flawless,
    streaks && words.streaks(streaks.own, streaks.server),
    smallPrint(isFirst ? firstNote : words.solvedBefore(dailyResultText(first, text))),
  );
}

/** A server record that was the solver's own has given the figures already. */
function personalBestLine(
  { view: { play }, text }: BoardContext,
  { bestsBefore, records = [] }: WinOutcome,
): string | undefined {
  const isSaid = records.some(
    ({ measure, count, previous }) => count !== previous && previous === bestsBefore?.[measure],
  );
  return bestsBefore && (isSaid ? text.bests.alsoImproved : bestComparisonText(bestsBefore, play, text));
}

/** The text and the buttons. Review stands beside the text, since a second row would put Next where the pad was. */
export function winBlocks(
  context: BoardContext,
  win: WinOutcome,
  { stop, place }: BoardData,
  isDirect: boolean,
): Block[] {
  const { view, text, names } = context;
  const { record, play, mode, hasNext } = view;
  const words = text.win;
  const kind = record.source?.kind;
  const stars = win.credits[0]?.stars ?? 1;
  const solvers = namesText(
    win.credits.map(({ user }) => user),
    names,
    text,
    MOST_CREDITED,
  );
  const comparison = compareWithRival(view);
  const heading = joinLines(
    `### ${starsText(stars)} ${words.solved(play.moves)}`,
    mode === 'together' && !isDirect && (win.shared ? words.byTeam(solvers) : words.by(solvers)),
  );
  const lead = win.race ? raceResultText(win.race, place, text) : nextStarLine(context, win, stars);
  const { buttons, offersDaily } = winButtons(context);
  const offersGallery = win.endsChapter && record.pack === CAMPAIGN && !view.event;
  const rest = joinLines(
    win.event && eventResultText(win.event, view, text),
    ...recordLines(context, win),
    !win.event?.before && personalBestLine(context, win),
    comparison && text.challenge.verdicts[comparison.verdict](text.challenge.result(comparison.rival)),
    dailyText(context, win),
    win.endsChapter &&
      record.chapter &&
      words.chapterDone(escapeText(translateLevelText(text, record.chapter))),
    smallPrint(offersGallery && words.tryGallery),
    win.publishes && words.publishes,
    kind === 'draft' && words.provesDraft,
    smallPrint(kind === 'random' && words.shareRandom(levelName(record))),
    smallPrint(
      !hasNext &&
        !win.event &&
        levelKind(record).next === 'in-pack' &&
        (win.isPackGone ? words.packGone : words.lastLevel),
    ),
    smallPrint(stop && 'taken' in stop && text.typing.wonEarly(stop.taken, stop.typed)),
    smallPrint(win.isCopied && text.bests.unranked),
    smallPrint(win.missedEvent && text.events.missed),
    smallPrint(win.isRemoved && words.removed),
    smallPrint(win.offersDaily && !offersDaily && text.daily.offer),
  );
  if (isTodaysDaily(view) || view.event || view.isRacing)
    return [textBlock(joinLines(heading, lead, rest)), row(...buttons)];
  const review = reviewButton(view.id, text);
  const top = lead ? [textBlock(heading), textBlock(lead, review)] : [textBlock(heading, review)];
  return [
    ...top,
    ...(rest ? [textBlock(rest, offersGallery ? galleryButton(text) : undefined)] : []),
    row(...buttons),
  ];
}
