import type { Direction, Level } from '../../engine/types.ts';
import { MAX_ALT } from '../ui/message.ts';
import { shownLevelName } from '../ui/text.ts';
import type { BoardContext } from './board-context.ts';

const MOST_LISTED = 16;

function wallsBeside({ width, tiles }: Level, square: number): Direction[] {
  const column = square % width;
  const beside = {
    l: column > 0 ? tiles[square - 1] : undefined,
    u: tiles[square - width],
    r: column < width - 1 ? tiles[square + 1] : undefined,
    d: tiles[square + width],
  };
  return (Object.keys(beside) as Direction[]).filter((way) => (beside[way] ?? 'wall') === 'wall');
}

/** The position in words, with as many boxes and goals as fit. Boxes that are off a goal come first. */
export function altText(
  { view, text, squareName, boxName, goalName }: BoardContext,
  facing: Direction,
): string {
  const { level, play, record, placed } = view;
  const { alt } = text;
  const isGoal = (square: number): boolean => level.tiles[square] === 'goal';
  const taken = new Set(play.boxes);
  const boxes = play.boxes.toSorted((one, other) => Number(isGoal(one)) - Number(isGoal(other)));
  const goals = [...level.tiles.keys()].filter((square) => isGoal(square) && !taken.has(square));
  const walls = wallsBeside(level, play.player);

  const withAtMost = (listed: number): string =>
    [
      alt.board(shownLevelName(record, text), level.width, level.height, placed, boxes.length),
      alt.player(squareName(play.player), facing, isGoal(play.player)),
      walls.length > 0 && alt.walls(walls),
      alt.boxes(
        boxes.slice(0, listed).map((box) => alt.box(boxName(box), squareName(box), isGoal(box))),
        boxes.length - listed,
      ),
      goals.length > 0 &&
        alt.goals(
          goals.slice(0, listed).map((goal) => alt.box(goalName(goal), squareName(goal), false)),
          goals.length - listed,
        ),
    ]
      .filter(Boolean)
      .join(' ');

  for (let listed = MOST_LISTED; ; listed--) {
    const description = withAtMost(listed);
    if (description.length <= MAX_ALT || listed === 1) return description.slice(0, MAX_ALT);
  }
}
