import type { GameView, Hint, Look } from '../../game/types.ts';
import { MARK_EMOJI } from '../../render/emoji.ts';
import type { Mark, Marks } from '../../render/marks.ts';
import { text } from '../text.ts';

/** What a board says of a dead end or a hint, and the boxes that it marks. */
export interface Advice {
  readonly line?: string | undefined;
  /** The small print under it. */
  readonly aside?: string | undefined;
  readonly marks?: Marks | undefined;
}

const { advice } = text;

function placeOf({ level }: GameView, square: number): string {
  return advice.place(
    Math.floor(square / level.width) + 1,
    (square % level.width) + 1,
    level.tiles[square] === 'goal',
  );
}

function hintAdvice(view: GameView, hint: Exclude<Hint, { kind: 'unsolvable' }>, shown: Look): Advice {
  if (hint.kind !== 'push') {
    return hint.kind === 'lost'
      ? { line: advice.lost(hint.back), aside: hint.isFree ? advice.free : advice.price }
      : { line: advice.unknown(hint.back) };
  }
  const mark: Mark = hint.showsWay ? hint.direction : 'hint';
  const box = advice.box(shown === 'emoji' ? MARK_EMOJI[mark] : undefined, placeOf(view, hint.box));
  return {
    line: hint.showsWay ? advice.whichWay(box, hint.direction) : advice.whichBox(box),
    aside: advice.price,
    marks: new Map([[hint.box, mark]]),
  };
}

export function adviceOf(view: GameView, shown: Look, isSearching: boolean): Advice {
  const { deadEnd, hint } = view;
  const marks = deadEnd && new Map(deadEnd.boxes.map((box) => [box, 'dead'] as const));
  if (isSearching) return { line: advice.searching, marks };
  if (view.isUnsolvable || hint?.kind === 'unsolvable') return { line: advice.unsolvable };
  if (hint) return { marks, ...hintAdvice(view, hint, shown) };
  // Whoever asked for the push may not be the one who read the earlier steps.
  if (!deadEnd) return view.wasHinted && !view.win ? { aside: advice.price } : {};
  const [box = 0] = deadEnd.boxes;
  const line = advice.deadEnd(deadEnd.cause, deadEnd.boxes.length, placeOf(view, box));
  return { line, aside: view.play.pushes > 1 ? advice.furtherBack : undefined, marks };
}
