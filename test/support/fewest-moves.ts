import { DIRECTIONS } from '../../src/engine/grid.ts';
import { isWon, step } from '../../src/engine/rules.ts';

/** Breadth-first search with no pruning at all: slow, and plainly right. */
export function fewestMoves(level) {
  const seen = new Set();
  let layer = [level.start];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some((position) => isWon(level, position))) return moves;
    layer = layer
      .flatMap((position) =>
        DIRECTIONS.flatMap((direction) => step(level, position, direction).position ?? []),
      )
      .filter(({ player, boxes }) => {
        const key = String.fromCharCode(player, ...boxes.toSorted());
        return !seen.has(key) && seen.add(key);
      });
  }
  return undefined;
}
