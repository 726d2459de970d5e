import type { Position } from '../types.ts';
import { Distances } from './distances.ts';
import { PullGraph } from './pull-graph.ts';
import type { Room } from './room.ts';

/** A start position in a room, with measures of its difficulty. */
export interface Puzzle {
  readonly room: Room;
  readonly start: Position;
  /** The minimum box changes, and the minimum box lines. */
  readonly changes: number;
  readonly lines: number;
  /** The moves of one good solution, and how many of its pushes take a box away from the nearest goal. */
  readonly moves: number;
  readonly detours: number;
  /** How many boxes that solution never moves. */
  readonly unmovedBoxes: number;
  /** How many first pushes are legal, good or bad. */
  readonly firstPushes: number;
  /** How many positions of the room can be won. */
  readonly positions: number;
}

const manhattan = (width: number, one: number, other: number): number =>
  Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width));

/** Which puzzles of a room are wanted. */
export interface PuzzleFilter {
  readonly maxChanges: number;
  readonly count: number;
  readonly allowsStart?: (boxes: readonly number[]) => boolean;
}

/** Searches one room at a time backwards from its goals, and measures the puzzles in it. */
export class RoomAnalyser {
  /** The positions examined so far, which the generator uses in place of time. */
  nodes = 0;
  private readonly graph: PullGraph;
  private readonly changes: Distances;
  private readonly lines: Distances;

  constructor(maxPositions: number) {
    this.graph = new PullGraph(maxPositions);
    this.changes = new Distances(this.graph, 'change');
    this.lines = new Distances(this.graph, 'line');
  }

  private analyse(room: Room): boolean {
    const fits = this.graph.build(room);
    // Even a room with no pulls takes time to build and clear.
    this.nodes += this.graph.nodes + 100;
    if (fits) {
      this.changes.measure();
      this.lines.measure();
    }
    return fits;
  }

  /** Of the wanted puzzles with the most box changes, those with the most box lines. */
  findHardest(room: Room, { maxChanges, count, allowsStart }: PuzzleFilter): Puzzle[] {
    if (!this.analyse(room)) return [];
    const { graph, changes, lines } = this;
    const isAllowed = (node: number): boolean => allowsStart?.(graph.boxSquares(node)) ?? true;
    const deepest = changes.order
      .subarray(graph.wins, graph.nodes)
      .findLast((node) => changes.toWin[node]! <= maxChanges && isAllowed(node));
    if (deepest === undefined) return [];
    const puzzles: Puzzle[] = [];
    for (let at = graph.nodes - 1; at >= graph.wins && puzzles.length < count; at--) {
      const node = lines.order[at]!;
      if (changes.toWin[node] === changes.toWin[deepest] && isAllowed(node))
        puzzles.push(this.describePuzzle(room, node));
    }
    return puzzles;
  }

  /** Returns undefined if the position is won or lost, or the room is too large. */
  measure(room: Room, start: Position): Puzzle | undefined {
    const node = this.analyse(room) ? this.graph.find(start) : -1;
    return node < this.graph.wins ? undefined : { ...this.describePuzzle(room, node), start };
  }

  /** The squares where the player could start in the puzzle measured last. */
  playerRegion(start: Position): number[] {
    return this.graph.playerRegion(this.graph.find(start));
  }

  private describePuzzle(room: Room, node: number): Puzzle {
    const { graph } = this;
    const { width, beside } = room.grid;
    const toGoal = (square: number): number =>
      room.goals.reduce((least, goal) => Math.min(least, manhattan(width, square, goal)), Infinity);
    const boxes = graph.boxSquares(node);
    const unmoved = new Set(boxes);
    let [first, player, moves, detours] = [-1, -1, 0, 0];
    for (const edge of this.lines.pathFrom(node)) {
      const pull = graph.pull[edge]!;
      const box = beside[pull]!;
      const stand = beside[box * 4 + (pull & 3)]!;
      if (first < 0) first = stand;
      else moves += graph.walk(graph.target[edge]!, player, stand);
      moves++;
      if (toGoal(pull >> 2) > toGoal(box)) detours++;
      unmoved.delete(box);
      player = box;
    }
    return {
      room,
      start: { player: first, boxes },
      changes: this.changes.toWin[node]!,
      lines: this.lines.toWin[node]!,
      moves,
      detours,
      unmovedBoxes: unmoved.size,
      firstPushes: graph.pushesFrom(node, boxes),
      positions: graph.nodes,
    };
  }
}
