// What boards call their boxes and goals.
import type { Level, Position } from '../engine/types.ts';
import { createCoordinateFormatter } from './emoji.ts';
import { toLetters } from './lettering.ts';

const goalNumbers = new WeakMap<Level, ReadonlyMap<number, number>>();

/** By square. Goals are numbered from 1 in reading order, so each keeps its number all game. */
export function numberGoals(level: Level): ReadonlyMap<number, number> {
  const numbers =
    goalNumbers.get(level) ??
    new Map(
      [...level.tiles.keys()]
        .filter((square) => level.tiles[square] === 'goal')
        .map((square, at) => [square, at + 1]),
    );
  goalNumbers.set(level, numbers);
  return numbers;
}

/** The square of a box's letter, a goal's number or an emoji board's coordinates, in capitals. */
export function findNamedSquare(level: Level, { boxes }: Position, name: string): number | undefined {
  if (/^[A-Z]+$/.test(name)) return boxes.find((_, index) => toLetters(index) === name);
  if (/^\d+$/.test(name)) return [...numberGoals(level).keys()][Number(name) - 1];
  const toCoordinates = createCoordinateFormatter(level);
  return [...level.tiles.keys()].find(
    (square) => ['floor', 'goal'].includes(level.tiles[square] as string) && toCoordinates(square) === name,
  );
}
