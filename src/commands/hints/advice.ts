import type { Hint } from '../../model/games.ts';
import { MARK_EMOJI } from '../../render/emoji.ts';
import type { Mark, Marks } from '../../render/scene.ts';
import type { BoardContext } from '../play/board-context.ts';

/** What a board says about a dead end or a hint, and the boxes that it marks. */
export interface Advice {
  readonly line?: string;
  readonly footnote?: string;
  readonly marks?: Marks;
}

function markedBox(
  { view, look, text, squareName, boxName }: BoardContext,
  square: number,
  mark: Mark,
): string {
  const sign = look === 'emoji' ? MARK_EMOJI[mark] : boxName(square);
  return text.advice.box(sign, squareName(square), view.level.tiles[square] === 'goal');
}

function hintAdvice(context: BoardContext, hint: Exclude<Hint, { kind: 'unsolvable' }>): Advice {
  const { advice } = context.text;
  if (hint.kind !== 'push') {
    return hint.kind === 'lost'
      ? { line: advice.lost(hint.back), footnote: hint.isFree ? advice.free : advice.price }
      : { line: advice.unknown(hint.back) };
  }
  const mark: Mark = hint.showsWay ? hint.direction : 'hint';
  const box = markedBox(context, hint.box, mark);
  return {
    line: hint.showsWay ? advice.whichWay(box, hint.direction) : advice.whichBox(box),
    footnote: advice.price,
    marks: new Map([[hint.box, mark]]),
  };
}

export function buildAdvice(context: BoardContext, isSearching: boolean): Advice {
  const { view } = context;
  const { advice } = context.text;
  const { deadEnd, hint } = view;
  const marks = deadEnd && new Map(deadEnd.boxes.map((box) => [box, 'dead'] as const));
  if (isSearching) return { line: advice.searching, marks };
  if (view.isUnsolvable || hint?.kind === 'unsolvable') return { line: advice.unsolvable };
  if (hint) return { marks, ...hintAdvice(context, hint) };
  // Repeat the cost of a hint: whoever asked for the push may not have read the earlier steps.
  if (!deadEnd) return view.wasHinted && !view.win ? { footnote: advice.price } : {};
  const [box = 0] = deadEnd.boxes;
  const line = advice.deadEnd(deadEnd.cause, deadEnd.boxes.length, markedBox(context, box, 'dead'));
  return { line, footnote: view.play.pushes > 1 ? advice.furtherBack : undefined, marks };
}
