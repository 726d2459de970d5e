import { DIRECTIONS } from '../grid.ts';
import { solve } from '../solve.ts';
import type { Direction, Level, Position } from '../types.ts';
import { readLevel } from '../validate.ts';
import type { Puzzle, RoomAnalyser } from './analyser.ts';
import { meetsRecipe, type Recipe } from './recipe.ts';
import type { Rng } from './rng.ts';
import { printRoom, type Room } from './room.ts';

const PROOF_NODES = 300_000;

export interface Generated {
  readonly level: Level;
  /** Proven to have the fewest moves. */
  readonly solution: string;
  /** Its `moves` are those of that solution. */
  readonly puzzle: Puzzle;
}

function traceSolution(
  { grid }: Room,
  start: Position,
  solution: string,
): { used: Set<number>; movesAll: boolean } {
  const used = new Set([start.player, ...start.boxes]);
  const unmoved = new Set(start.boxes);
  let { player } = start;
  for (const letter of solution) {
    const direction = DIRECTIONS.indexOf(letter.toLowerCase() as Direction);
    player = grid.beside[player * 4 + direction]!;
    used.add(player);
    unmoved.delete(player);
    if (letter !== letter.toLowerCase()) used.add(grid.beside[player * 4 + direction]!);
  }
  return { used, movesAll: unmoved.size === 0 };
}

interface Proof {
  readonly level: Level;
  readonly solution: string;
  /** The squares that the player or a box stands on at some time. */
  readonly used: ReadonlySet<number>;
  readonly movesAll: boolean;
}

/** Finds a solution with the fewest moves, by the solver, which shares no search with the generator. */
export function prove(room: Room, start: Position): Proof | undefined {
  const level = readLevel(printRoom(room, start));
  if (!level.ok) return undefined;
  const result = solve(level.value, level.value.start, { optimal: 'moves', nodes: PROOF_NODES });
  if (result.verdict !== 'solved') return undefined;
  return { level: level.value, solution: result.solution, ...traceSolution(room, start, result.solution) };
}

/** Walls up the floor that an optimal solution does not use. It stays optimal: no path got shorter. */
function trimRoom(room: Room, start: Position): { room: Room; solution: string } | undefined {
  const proof = prove(room, start);
  if (!proof?.movesAll) return undefined;
  const floor = room.floor.filter((square) => proof.used.has(square));
  return { room: { ...room, floor }, solution: proof.solution };
}

/** Turns a puzzle into a level. Returns undefined if it no longer meets the recipe after trimming. */
export function finishLevel(
  draft: Puzzle,
  recipe: Recipe,
  rng: Rng,
  analyser: RoomAnalyser,
): Generated | undefined {
  // The player is placed after a first trim, so that no floor exists only as a starting square.
  const first = trimRoom(draft.room, draft.start);
  if (!first || !analyser.measure(first.room, draft.start)) return undefined;
  const places = analyser.playerRegion(draft.start).filter((square) => !draft.room.goals.includes(square));
  const start = { ...draft.start, player: places.length > 0 ? rng.pick(places) : draft.start.player };

  const last = trimRoom(first.room, start);
  const puzzle = last && analyser.measure(last.room, start);
  if (!puzzle || !meetsRecipe(puzzle, recipe)) return undefined;
  const level = readLevel(printRoom(puzzle.room, start));
  const { solution } = last;
  return level.ok
    ? { level: level.value, solution, puzzle: { ...puzzle, moves: solution.length } }
    : undefined;
}
