import type { Position } from '../types.ts';
import { Distances } from './distances.ts';
import { PullGraph } from './pull-graph.ts';
import { BESIDE, type Room, SIDE } from './room.ts';

/** A start position in a room, and what it asks of a player. */
export interface Puzzle {
  readonly room: Room;
  readonly start: Position;
  /** The exact fewest box changes, and the exact fewest box lines. */
  readonly changes: number;
  readonly lines: number;
  /** The moves of one good solution, and how many of its pushes take a box away from the nearest goal. */
  readonly moves: number;
  readonly detours: number;
  /** How many of the boxes that solution has no need to move. */
  readonly idle: number;
  /** How many pushes, good or bad, the player has to choose the first from. */
  readonly openings: number;
  /** How many positions of the room can be won. */
  readonly positions: number;
}

const apart = (one: number, other: number): number =>
  Math.abs((one % SIDE) - (other % SIDE)) + Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE));

/** Searches one room at a time backwards from its goals, and measures the puzzles in it. */
export class Survey {
  /** All the positions looked at so far: the generator's clock. */
  nodes = 0;
  private readonly graph: PullGraph;
  private readonly changes: Distances;
  private readonly lines: Distances;

  constructor(maxPositions: number) {
    this.graph = new PullGraph(maxPositions);
    this.changes = new Distances(this.graph, 'change');
    this.lines = new Distances(this.graph, 'line');
  }

  private enter(room: Room): boolean {
    const fits = this.graph.build(room);
    // Even a room with nothing to pull takes time to make and to clear.
    this.nodes += this.graph.nodes + 100;
    if (fits) {
      this.changes.measure();
      this.lines.measure();
    }
    return fits;
  }

  /** Of the puzzles that take the most box changes up to `most`, the few with the most box lines. */
  deepest(room: Room, most: number, count: number): Puzzle[] {
    if (!this.enter(room)) return [];
    const { graph, changes, lines } = this;
    const depth = Math.min(most, changes.of[changes.order[graph.nodes - 1]!]!);
    const puzzles: Puzzle[] = [];
    for (let at = graph.nodes - 1; at >= graph.wins && puzzles.length < count; at--) {
      const node = lines.order[at]!;
      if (changes.of[node] === depth) puzzles.push(this.puzzleAt(room, node));
    }
    return puzzles;
  }

  /** Gives nothing for a position that is won, lost, or in too large a room. */
  measure(room: Room, start: Position): Puzzle | undefined {
    const node = this.enter(room) ? this.graph.find(start) : -1;
    return node < this.graph.wins ? undefined : { ...this.puzzleAt(room, node), start };
  }

  /** Where the player of the puzzle that was last measured could start instead. */
  regionOf(start: Position): number[] {
    return this.graph.regionOf(this.graph.find(start));
  }

  private puzzleAt(room: Room, node: number): Puzzle {
    const { graph } = this;
    const toGoal = (square: number): number =>
      room.goals.reduce((least, goal) => Math.min(least, apart(square, goal)), Infinity);
    const boxes = graph.boxesOf(node);
    const unmoved = new Set(boxes);
    let [first, player, moves, detours] = [-1, -1, 0, 0];
    for (const edge of this.lines.wayFrom(node)) {
      const pull = graph.pull[edge]!;
      const box = BESIDE[pull]!;
      const stand = BESIDE[box * 4 + (pull & 3)]!;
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
      changes: this.changes.of[node]!,
      lines: this.lines.of[node]!,
      moves,
      detours,
      idle: unmoved.size,
      openings: graph.pushesFrom(node, boxes),
      positions: graph.nodes,
    };
  }
}
