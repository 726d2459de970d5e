import type { GameView } from '../../game/play/view.ts';
import { MAX_STARS } from '../../game/scores/scoring.ts';
import type { Hint } from '../../model/games.ts';
import type { Marks } from '../../render/scene.ts';
import type { BoardContext } from '../play/board-context.ts';

/** What a board says about a dead end or a hint, and the boxes that it marks. */
export interface Advice {
  /** A few words, which follow the move count on its line. */
  readonly headline?: string;
  /** Small print under that line. */
  readonly details?: readonly string[];
  readonly marks?: Marks;
}

const starsAfterHint = ({ starLimit }: GameView): string => '★'.repeat(Math.min(MAX_STARS.hint, starLimit));

function hintAdvice({ view, text: { advice }, boxName }: BoardContext, hint: Hint): Advice {
  switch (hint.kind) {
    case 'price':
      // Go back leaves little room beside it.
      return view.deadEnd
        ? { headline: `❌ ${advice.deadEnd}`, details: [advice.priceAtDeadEnd] }
        : { headline: advice.offer, details: [advice.price, advice.halfPrice] };
    case 'push':
      return {
        headline: advice.push(boxName(hint.box), hint.direction, hint.distance ?? 1),
        details: [advice.pressAgain],
        marks: new Map([[hint.box, hint.direction]]),
      };
    case 'lost':
      return {
        headline: `💡 ${advice.deadEnd}`,
        details: [advice.wayBack(hint.back), hint.isFree ? advice.free : advice.used(starsAfterHint(view))],
      };
    case 'unknown':
      return { headline: advice.notFound, details: [advice.knownFrom(hint.back)] };
    case 'unsolvable':
      return { headline: advice.unsolvable, details: [advice.pickAnother] };
  }
}

export function buildAdvice(context: BoardContext, isSearching: boolean): Advice {
  const { view, boxName } = context;
  const { advice } = context.text;
  const { deadEnd, hint } = view;
  const marks = deadEnd && new Map(deadEnd.boxes.map((box) => [box, 'dead'] as const));
  if (isSearching) return { headline: advice.searching, marks };
  if (view.isUnsolvable) return hintAdvice(context, { kind: 'unsolvable' });
  if (hint) return { marks, ...hintAdvice(context, hint) };
  // Repeat the cost of a hint: whoever asked for the push may not have read the earlier steps.
  if (!deadEnd) return view.wasHinted ? { details: [advice.used(starsAfterHint(view))] } : {};
  const [box = 0] = deadEnd.boxes;
  const cause = advice.cause(deadEnd.cause, deadEnd.boxes.length, boxName(box));
  return { headline: `❌ ${advice.deadEnd}`, details: [cause], marks };
}
