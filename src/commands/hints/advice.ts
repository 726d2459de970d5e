import type { Hint } from '../../model/games.ts';
import type { Marks } from '../../render/scene.ts';
import type { BoardContext } from '../play/board-context.ts';

/** What a board says about a dead end or a hint, and the boxes that it marks. */
export interface Advice {
  readonly line?: string;
  readonly footnote?: string;
  readonly marks?: Marks;
}

function hintAdvice({ text: { advice }, boxName }: BoardContext, hint: Hint): Advice {
  switch (hint.kind) {
    case 'price':
      return { line: advice.price, footnote: advice.halfPrice };
    case 'push':
      return {
        line: advice.push(boxName(hint.box), hint.direction, hint.distance ?? 1),
        footnote: advice.pressAgain,
        marks: new Map([[hint.box, hint.direction]]),
      };
    case 'lost':
      return { line: advice.lost(hint.back), footnote: hint.isFree ? advice.free : advice.used };
    case 'unknown':
      return { line: advice.unknown(hint.back) };
    case 'unsolvable':
      return { line: advice.unsolvable };
  }
}

export function buildAdvice(context: BoardContext, isSearching: boolean): Advice {
  const { view, boxName } = context;
  const { advice } = context.text;
  const { deadEnd, hint } = view;
  const marks = deadEnd && new Map(deadEnd.boxes.map((box) => [box, 'dead'] as const));
  if (isSearching) return { line: advice.searching, marks };
  if (view.isUnsolvable) return { line: advice.unsolvable };
  if (hint) return { marks, ...hintAdvice(context, hint) };
  // Repeat the cost of a hint: whoever asked for the push may not have read the earlier steps.
  if (!deadEnd) return view.wasHinted ? { footnote: advice.used } : {};
  const [box = 0] = deadEnd.boxes;
  return { line: advice.deadEnd(deadEnd.cause, deadEnd.boxes.length, boxName(box)), marks };
}
