// The text under a review's board.

import type { ShownReview } from '../../game/review/actions.ts';
import type { Way } from '../../game/review/review-view.ts';
import { MAX_STARS } from '../../game/scores/scoring.ts';
import { ARROWS } from '../ui/components.ts';
import { joinLines, joinParts, smallPrint } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** The loss of a stretch with more moves lies in its plan, and a range of moves would say little. */
const LONGEST_RANGE = 120;

interface ReviewTextContext {
  readonly view: ShownReview;
  readonly text: Text;
  /** Names a box by its index. It is absent on an emoji board, where a way is given as arrows. */
  readonly boxName: ((index: number) => string) | undefined;
}

function wayText({ text, boxName }: ReviewTextContext, { lurd, runs, isCut }: Way): string {
  const words = text.review;
  if (lurd === '') return words.noMoves;
  const more = isCut ? ' …' : '';
  if (!boxName)
    return [...lurd.toLowerCase()].map((step) => ARROWS[step as keyof typeof ARROWS]).join('') + more;
  if (runs.length === 0) return words.walk(lurd.length) + more;
  return (
    words.runs(runs.map(({ box, direction, distance }) => text.menu.run(boxName(box), direction, distance))) +
    more
  );
}

function summaryLines({ view: { review, place, opened }, text }: ReviewTextContext): string[] {
  const words = text.review;
  const { lurd, saving, optimal, stretches, level } = review;
  const fewest = lurd.length - saving;
  const { par } = level;
  const isProven = optimal || (par?.proven === true && par.moves === fewest);
  const verdict = saving > 0 ? words.saving(saving, isProven) : isProven ? words.perfect : words.nothingFound;
  const elsewhere = stretches.reduce((left, stretch) => left - stretch.saving, saving);
  const listed = stretches.map(({ from, to, saving: lost }, index) => {
    const line =
      to - from > LONGEST_RANGE
        ? words.plan(index + 1, from + 1, lost)
        : words.stretch(index + 1, from + 1, to, lost);
    return index === place.stretch && opened ? `**${line}**` : line;
  });
  const notes = joinParts(
    elsewhere > 0 && words.elsewhere(elsewhere),
    par && par.moves < fewest && text.win.best(par),
  );
  return [
    `**${joinParts(text.counted.moves(lurd.length), verdict)}**`,
    ...listed,
    ...(notes ? [`-# ${notes}`] : []),
  ];
}

export function reviewText(context: ReviewTextContext): string {
  const { view, text } = context;
  const { review, place, opened, play, own, better, starLimit, isAtLimit } = view;
  const words = text.review;
  const stretch = review.stretches[place.stretch];
  const within = review.stretches.findIndex(({ from, to }) => from <= place.at && place.at < to);
  const total = stretch?.wins ? stretch.from + stretch.better.length : Infinity;
  const lines =
    better && stretch
      ? [
          `**${words.betterWay(place.stretch + 1, stretch.saving)}**`,
          opened
            ? smallPrint(total < review.lurd.length - stretch.saving && words.winsIn(total))
            : words.alongBetter(place.at - stretch.from, stretch.better.length),
        ]
      : opened || (!stretch && place.at === 0)
        ? summaryLines(context)
        : [
            joinParts(words.afterPush(play.pushes, view.pushes), play.moves > 0 && words.atMove(play.moves)),
            within >= 0 && words.inStretch(within + 1),
          ];
  const stars = '★'.repeat(starLimit ?? MAX_STARS.hint);
  return joinLines(
    ...lines,
    smallPrint(own && own.lurd !== '' && (opened ? words.own : words.next)(wayText(context, own))),
    smallPrint(better && (opened || better.lurd !== '') && words.better(wayText(context, better))),
    smallPrint(!better && opened?.better === '' && words.needless),
    smallPrint(stretch && (better ? text.advice.used(stars) : starLimit ? words.paid : words.price(stars))),
    better && isAtLimit && view.next !== undefined && words.nextCosts('★'.repeat(MAX_STARS.solution)),
  );
}
