import { DIRECTIONS } from './grid.ts';
import { countPlacedBoxes } from './rules.ts';
import { BOX, FREE, Maze } from './solver/maze.ts';
import { applyPush, parsePushes, pushedBox, toLurd } from './solver/pushes.ts';
import { PlayerReach } from './solver/reach/player-reach.ts';
import type { BoxPush, Direction, LegalRun, Level, Position, PushRun } from './types.ts';

/** Positions that differ only by a walk get the same string. */
function encodePosition(walk: PlayerReach, cells: Uint8Array, player: number): string {
  let key = String(walk.from(cells, player).lowest);
  for (let box = cells.indexOf(BOX); box >= 0; box = cells.indexOf(BOX, box + 1)) key += ` ${box}`;
  return key;
}

export function createPositionEncoder(level: Level): (position: Position) => string {
  const maze = Maze.of(level);
  const walk = new PlayerReach(maze);
  return (position) => {
    const { boxes, player } = maze.place(position);
    return encodePosition(walk, maze.cellsWith(boxes), player);
  };
}

/** Each push of some legal LURD, with the encoded position before it. */
export function* listPushes(level: Level, from: Position, lurd: string): Generator<[string, BoxPush]> {
  const maze = Maze.of(level);
  const walk = new PlayerReach(maze);
  const start = maze.place(from);
  const cells = maze.cellsWith(start.boxes);
  let { player } = start;
  for (const push of parsePushes(maze, start, lurd)) {
    const direction = DIRECTIONS[push & 3] as Direction;
    yield [encodePosition(walk, cells, player), { box: maze.toLevel(pushedBox(push)), direction }];
    applyPush(maze, cells, push);
    player = pushedBox(push);
  }
}

/** The LURD of a shortest walk to a reachable push, and of the push itself. */
export function findStepsToPush(level: Level, position: Position, { box, direction }: BoxPush): string {
  const maze = Maze.of(level);
  return toLurd(maze, maze.place(position), [maze.fromLevel(box) * 4 + DIRECTIONS.indexOf(direction)]);
}

/** The same for a whole run, which must be legal. */
export const findStepsToRun = (level: Level, position: Position, run: PushRun): string =>
  findStepsToPush(level, position, run) + run.direction.toUpperCase().repeat(run.distance - 1);

/** The LURD of a shortest walk to a square, or nothing if the player cannot get there. */
export function findWalk(level: Level, position: Position, square: number): string | undefined {
  const maze = Maze.of(level);
  const { boxes, player } = maze.place(position);
  const goal = maze.fromLevel(square);
  const walk = new PlayerReach(maze).from(maze.cellsWith(boxes), player, goal);
  return walk.marks[goal] === 0
    ? undefined
    : walk
        .pathTo(goal)
        .map((direction) => DIRECTIONS[direction])
        .join('');
}

/** Every run that the player can walk to and make, sorted by box, direction and distance. */
export function findLegalRuns(level: Level, position: Position, only = position.boxes): LegalRun[] {
  const maze = Maze.of(level);
  const { boxes, player } = maze.place(position);
  const cells = maze.cellsWith(boxes);
  const { marks } = new PlayerReach(maze).from(cells, player);
  const unplaced = position.boxes.length - countPlacedBoxes(level, position);

  const runs: LegalRun[] = [];
  for (const box of only) {
    const from = maze.fromLevel(box);
    if (cells[from] !== BOX) continue;
    const isLast = unplaced === (level.tiles[box] === 'goal' ? 0 : 1);
    for (const [index, direction] of DIRECTIONS.entries()) {
      const step = maze.steps[index] as number;
      const walked = (marks[from - step] as number) - 1;
      for (let distance = 1; walked >= 0 && cells[from + distance * step] === FREE; distance++) {
        const end = maze.toLevel(from + distance * step);
        runs.push({ box, direction, distance, end, moves: walked + distance });
        // Play ends at the win, so no run goes past it.
        if (isLast && level.tiles[end] === 'goal') break;
      }
    }
  }
  return runs;
}
