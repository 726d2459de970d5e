import { DIRECTIONS } from '../grid.ts';
import { solve } from '../solve.ts';
import type { Direction, Level, Position } from '../types.ts';
import { readLevel } from '../validate.ts';
import { meets, type Recipe } from './recipe.ts';
import type { Rng } from './rng.ts';
import { BESIDE, type Room, rowsOfRoom } from './room.ts';
import type { Puzzle, Survey } from './survey.ts';

const PROOF_NODES = 300_000;

export interface Generated {
  readonly level: Level;
  /** It has the fewest moves, by proof. */
  readonly solution: string;
  /** Its `moves` are those of that solution. */
  readonly puzzle: Puzzle;
}

/** The squares that a solution has the player or a box on, and whether it moves every box. */
function traceOf(start: Position, solution: string): { used: Set<number>; movesAll: boolean } {
  const used = new Set([start.player, ...start.boxes]);
  const unmoved = new Set(start.boxes);
  let { player } = start;
  for (const letter of solution) {
    const direction = DIRECTIONS.indexOf(letter.toLowerCase() as Direction);
    player = BESIDE[player * 4 + direction]!;
    used.add(player);
    unmoved.delete(player);
    if (letter !== letter.toLowerCase()) used.add(BESIDE[player * 4 + direction]!);
  }
  return { used, movesAll: unmoved.size === 0 };
}

/** Walls up the floor that a fewest-moves solution does not use. It stays one: no way got shorter. */
function trimmed({ floor, goals }: Room, start: Position): { room: Room; solution: string } | undefined {
  const level = readLevel(rowsOfRoom({ floor, goals }, start));
  if (!level.ok) return undefined;
  const answer = solve(level.value, level.value.start, { optimal: 'moves', nodes: PROOF_NODES });
  if (answer.verdict !== 'solved') return undefined;
  const { used, movesAll } = traceOf(start, answer.solution);
  if (!movesAll) return undefined;
  return { room: { goals, floor: floor.filter((square) => used.has(square)) }, solution: answer.solution };
}

/** Turns a puzzle into a level. Gives nothing if trimming takes it out of the recipe. */
export function finish(rough: Puzzle, recipe: Recipe, dice: Rng, survey: Survey): Generated | undefined {
  // The player is placed after a first trimming, so that no floor is there only to start on.
  const first = trimmed(rough.room, rough.start);
  if (!first || !survey.measure(first.room, rough.start)) return undefined;
  const places = survey.regionOf(rough.start).filter((square) => !rough.room.goals.includes(square));
  const start = { ...rough.start, player: places.length > 0 ? dice.pick(places) : rough.start.player };

  const last = trimmed(first.room, start);
  const puzzle = last && survey.measure(last.room, start);
  if (!puzzle || !meets(puzzle, recipe)) return undefined;
  const level = readLevel(rowsOfRoom(puzzle.room, start));
  const { solution } = last;
  return level.ok
    ? { level: level.value, solution, puzzle: { ...puzzle, moves: solution.length } }
    : undefined;
}
