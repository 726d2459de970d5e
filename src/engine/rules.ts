import { neighbour, splitRows } from './grid.ts';
import type { Direction, Level, Position, Square } from './types.ts';

type Step = { readonly kind: 'blocked' } | { readonly kind: 'walk' | 'push'; readonly position: Position };

function groundBeside(level: Level, square: number, direction: Direction): number | undefined {
  const next = neighbour(level, square, direction);
  if (next === undefined) return undefined;
  const tile = level.tiles[next];
  return tile === 'floor' || tile === 'goal' ? next : undefined;
}

/** The only place that decides whether a step is legal, and what it does. */
export function step(level: Level, { player, boxes }: Position, direction: Direction): Step {
  const target = groundBeside(level, player, direction);
  if (target === undefined) return { kind: 'blocked' };

  const box = boxes.indexOf(target);
  if (box < 0) return { kind: 'walk', position: { player: target, boxes } };

  const beyond = groundBeside(level, target, direction);
  if (beyond === undefined || boxes.includes(beyond)) return { kind: 'blocked' };
  return { kind: 'push', position: { player: target, boxes: boxes.with(box, beyond) } };
}

export function countPlacedBoxes(level: Level, position: Position): number {
  return position.boxes.filter((box) => level.tiles[box] === 'goal').length;
}

export function isWon(level: Level, position: Position): boolean {
  return position.boxes.every((box) => level.tiles[box] === 'goal');
}

/** What each square shows, row by row. */
export function toSquares(level: Level, position: Position): Square[] {
  const squares = level.tiles.map((tile): Square => (tile === 'scenery' ? 'boxOnGoal' : tile));
  for (const box of position.boxes) squares[box] = level.tiles[box] === 'goal' ? 'boxOnGoal' : 'box';
  squares[position.player] = level.tiles[position.player] === 'goal' ? 'playerOnGoal' : 'player';
  return squares;
}

export function toRows(level: Level, position: Position): Square[][] {
  return splitRows(toSquares(level, position), level.width);
}
