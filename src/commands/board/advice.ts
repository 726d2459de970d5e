import type { Hint } from '../../game/types.ts';
import { MARK_EMOJI } from '../../render/emoji.ts';
import type { Mark, Marks } from '../../render/scene.ts';
import type { Telling } from './telling.ts';

/** What a board says of a dead end or a hint, and the boxes that it marks. */
export interface Advice {
  readonly line?: string | undefined;
  /** The small print under it. */
  readonly aside?: string | undefined;
  readonly marks?: Marks | undefined;
}

function markedBox({ view, shown, text, placeOf, boxAt }: Telling, square: number, mark: Mark): string {
  const sign = shown === 'emoji' ? MARK_EMOJI[mark] : boxAt(square);
  return text.advice.box(sign, placeOf(square), view.level.tiles[square] === 'goal');
}

function hintAdvice(telling: Telling, hint: Exclude<Hint, { kind: 'unsolvable' }>): Advice {
  const { advice } = telling.text;
  if (hint.kind !== 'push') {
    return hint.kind === 'lost'
      ? { line: advice.lost(hint.back), aside: hint.isFree ? advice.free : advice.price }
      : { line: advice.unknown(hint.back) };
  }
  const mark: Mark = hint.showsWay ? hint.direction : 'hint';
  const box = markedBox(telling, hint.box, mark);
  return {
    line: hint.showsWay ? advice.whichWay(box, hint.direction) : advice.whichBox(box),
    aside: advice.price,
    marks: new Map([[hint.box, mark]]),
  };
}

export function adviceOf(telling: Telling, isSearching: boolean): Advice {
  const { view } = telling;
  const { advice } = telling.text;
  const { deadEnd, hint } = view;
  const marks = deadEnd && new Map(deadEnd.boxes.map((box) => [box, 'dead'] as const));
  if (isSearching) return { line: advice.searching, marks };
  if (view.isUnsolvable || hint?.kind === 'unsolvable') return { line: advice.unsolvable };
  if (hint) return { marks, ...hintAdvice(telling, hint) };
  // Whoever asked for the push may not be the one who read the earlier steps.
  if (!deadEnd) return view.wasHinted && !view.win ? { aside: advice.price } : {};
  const [box = 0] = deadEnd.boxes;
  const line = advice.deadEnd(deadEnd.cause, deadEnd.boxes.length, markedBox(telling, box, 'dead'));
  return { line, aside: view.play.pushes > 1 ? advice.furtherBack : undefined, marks };
}
