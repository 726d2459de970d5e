import type { Puzzle } from '../analyser.ts';
import type { Rng } from '../rng.ts';
import { changeRoom, isConnected, listNeighbours, type Room } from '../room.ts';
import { union, without } from './geometry.ts';

/** What keeps a room in its style while the search changes it. */
export interface Rules {
  /** The squares that stay as they are, floor or wall. */
  readonly locked: readonly number[];
  /** Where a goal may be moved to. By default, to any floor. */
  readonly goalArea?: readonly number[];
  /** Whether the goals must stay joined in one block. */
  readonly hasJoinedGoals?: boolean;
  /** The squares that a shortest solution must use. */
  readonly mustUse?: readonly number[];
  /** A square with its mirror images, which change together. */
  listImages?(square: number): number[];
  allowsRoom?(room: Room): boolean;
  allowsStart(boxes: readonly number[], room: Room): boolean;
  /** Added to a puzzle's score. A box change is worth 100. */
  scoreBonus?(puzzle: Puzzle): number;
}

export interface StyledRoom extends Room {
  readonly rules: Rules;
}

/** Draws a first room with this many goals. It may break its own rules, and is then drawn again. */
export type DrawRoom = (rng: Rng, goals: number) => StyledRoom;

/** No box can come out of a dead end, and the player has no need to go in. */
const hasEmptyDeadEnd = ({ grid, floor, goals }: Room): boolean =>
  without(floor, goals).some(
    (square) => listNeighbours(grid, square).filter((next) => floor.includes(next)).length < 2,
  );

export function keepsRules(room: StyledRoom): boolean {
  const { grid, floor, goals, rules } = room;
  return (
    goals.every((goal) => floor.includes(goal)) &&
    !hasEmptyDeadEnd(room) &&
    isConnected(grid, floor) &&
    (!rules.hasJoinedGoals || isConnected(grid, goals)) &&
    (rules.allowsRoom?.(room) ?? true)
  );
}

export const listImages = ({ rules }: StyledRoom, square: number): number[] =>
  rules.listImages?.(square) ?? [square];

function moveGoal(rng: Rng, room: StyledRoom): StyledRoom | undefined {
  const { floor, goals, rules } = room;
  const area = rules.goalArea ?? floor;
  if (area.length === 0) return undefined;
  const moved = union(without(goals, listImages(room, rng.pick(goals))), listImages(room, rng.pick(area)));
  return moved.length === goals.length ? { ...room, goals: moved } : undefined;
}

/** Opens or closes one square, or two side by side, so that a straight wall can move and stay straight. */
function moveWall(rng: Rng, room: StyledRoom, opens: boolean): StyledRoom | undefined {
  const { grid, floor, rules } = room;
  const from = rng.pick(floor);
  const first = opens ? rng.pick(listNeighbours(grid, from)) : from;
  if (first < 0 || floor.includes(first) === opens) return undefined;
  const second = rng.below(2) === 0 ? rng.pick(listNeighbours(grid, first)) : -1;
  const changed = (second < 0 ? [first] : [first, second]).flatMap((square) => listImages(room, square));
  if (changed.some((square) => rules.locked.includes(square))) return undefined;
  return { ...room, floor: opens ? union(floor, changed) : without(floor, changed) };
}

export const mutateStyledRoom = (rng: Rng, first: StyledRoom): StyledRoom =>
  changeRoom(rng, first, (room) => {
    const kind = rng.below(8);
    const changed = kind < 7 ? moveWall(rng, room, kind < 4) : moveGoal(rng, room);
    if (changed && keepsRules(changed)) return changed;
    // Now and then no change counts as one, in case the rules allow none.
    return rng.below(50) === 0 ? room : undefined;
  });
