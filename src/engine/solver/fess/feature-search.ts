import type { Budget } from '../budget.ts';
import type { DeadlockDetector } from '../deadlocks/detector.ts';
import type { Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { PlayerReach } from '../reach/player-reach.ts';
import { MutablePlacement, TranspositionTable } from '../transposition-table.ts';
import { Frontier } from './frontier.ts';
import { MoveList, SCORE_LIMIT, type TieBreak } from './move-list.ts';
import type { PackingEvaluator } from './packing-evaluator.ts';

export interface SearchOptions {
  readonly tieBreak: TieBreak;
  /** Whether a position's worse moves get more weight, which makes the search go deep sooner. */
  readonly weightsByRank: boolean;
}

const PARENT = 0;
const WEIGHT = 1;
/** How many of the position's moves have been queued, best first. */
const QUEUED = 2;
/** 0 for a position that was checked but is not in the tree yet. */
const STATUS = 3;
const IN_TREE = 1;
const LOST = 2;

/** A placeholder for a position's moves that are not queued yet. Few positions ever need them. */
const MORE = -1;
const FIRST_BATCH = 6;
const MAX_ADVICE_TRIES = 12;
/** The weight of a move that no advisor chose, and the weight taken off a novel position. */
const UNADVISED_WEIGHT = 4;
const NOVELTY_BONUS = 4;

/**
 * FESS, feature space search (Shoham and Schaeffer, 2020). Positions are grouped into cells by their
 * features, and the cells take turns to try their lowest-weight move. Weights add up along a path, and a move
 * chosen by an advisor adds none. Every move is tried eventually, so an exhausted search is a proof.
 */
export class FeatureSearch {
  /** The position that `step` added last. */
  readonly current: MutablePlacement;
  private readonly next: MutablePlacement;
  private readonly table: TranspositionTable;
  private readonly frontier: Frontier;
  private readonly list: MoveList;
  private readonly walk: PlayerReach;
  private readonly cells: Uint8Array;
  private readonly roots: Placement[];
  /** For each rank, 1 on the box states that were reachable in some position of that rank. */
  private readonly seenStates = new Map<number, Uint8Array>();

  constructor(
    readonly problem: SearchProblem,
    packing: PackingEvaluator,
    private readonly deadlocks: DeadlockDetector,
    roots: readonly Placement[],
    private readonly options: SearchOptions,
    private readonly budget: Budget,
  ) {
    const boxes = roots[0]!.boxes.length;
    this.roots = [...roots];
    this.current = new MutablePlacement(boxes);
    this.next = new MutablePlacement(boxes);
    this.table = new TranspositionTable(boxes, 4, budget);
    this.frontier = new Frontier(budget);
    this.list = new MoveList(problem, packing, options.tieBreak, budget);
    this.walk = new PlayerReach(problem.maze);
    this.cells = new Uint8Array(problem.maze.size);
  }

  get isExhausted(): boolean {
    return this.roots.length === 0 && this.frontier.isEmpty;
  }

  /** Tries one move. Returns whether it added a position to the tree. */
  step(): boolean {
    const { table, frontier } = this;
    this.budget.countNode();
    const root = this.roots.pop();
    if (root) {
      this.addNode(this.addPosition(this.next.copy(root)), -1, 0);
      return true;
    }

    frontier.pop();
    const { from, move, key } = frontier;
    table.load(from, this.current);
    if (move === MORE) {
      this.list.generate(this.current);
      this.enqueueBatch(from);
      return false;
    }
    const row = this.findChild(move);
    if (row < 0) return false;
    frontier.endTurn();
    this.addNode(row, from, Math.floor(key / SCORE_LIMIT));
    return true;
  }

  has(position: MutablePlacement): boolean {
    const row = this.table.find(position);
    return row >= 0 && this.table.get(row, STATUS) === IN_TREE;
  }

  /** The positions from a root to one that the tree has. */
  pathTo(position: MutablePlacement): MutablePlacement[] {
    return this.table.pathTo(this.table.find(position), PARENT);
  }

  /** Positions that differ only by a walk share a row. */
  private addPosition(position: MutablePlacement): number {
    const cells = this.problem.maze.cellsWith(position.boxes, this.cells);
    position.player = this.walk.from(cells, position.player).lowest;
    return this.table.add(position);
  }

  /** The row that a move leads to from `current`, or -1 if it is deadlocked or already in the tree. */
  private findChild(move: number): number {
    const { table, next } = this;
    const to = (move & 0xffff) >> 2;
    const rows = table.count;
    const row = this.addPosition(
      next.move(this.current.boxes, move >> 16, to, to + this.problem.maze.steps[move & 3]!),
    );
    if (table.count > rows && this.deadlocks.isLost(next, to)) table.set(row, STATUS, LOST);
    return table.get(row, STATUS) === 0 ? row : -1;
  }

  private addNode(row: number, parent: number, weight: number): void {
    const { table } = this;
    this.list.generate(table.load(row, this.current));
    table.set(row, STATUS, IN_TREE);
    table.set(row, PARENT, parent);
    table.set(row, WEIGHT, this.isNovel() ? Math.max(0, weight - NOVELTY_BONUS) : weight);
    this.enqueueAdvised(row);
    this.enqueueBatch(row);
  }

  /** Whether a box can reach a state that no earlier position of this rank allowed. */
  private isNovel(): boolean {
    const { rank, moves, count } = this.list;
    let seenStates = this.seenStates.get(rank);
    if (!seenStates) {
      seenStates = this.budget.allocate(Uint8Array, this.cells.length * 4);
      this.seenStates.set(rank, seenStates);
    }
    let known = 1;
    for (let at = 0; at < count; at++) {
      known &= seenStates[moves[at]! & 0xffff]!;
      seenStates[moves[at]! & 0xffff] = 1;
    }
    return known === 0;
  }

  private enqueue(row: number, weight: number, at: number, move = this.list.moves[at]!): void {
    const key = (this.table.get(row, WEIGHT) + weight) * SCORE_LIMIT + this.list.scores[at]!;
    this.frontier.push(this.list.cell, key, row, move);
  }

  /** Each advisor picks its best move that leads to a new position. */
  private enqueueAdvised(row: number): void {
    const { advice, scores, moves, count } = this.list;
    for (let tries = 0, pending = ~0; tries < MAX_ADVICE_TRIES; tries++) {
      let best = -1;
      for (let at = 0; at < count; at++) {
        if ((advice[at]! & pending) !== 0 && (best < 0 || scores[at]! < scores[best]!)) best = at;
      }
      if (best < 0) return;
      if (this.findChild(moves[best]!) >= 0) {
        this.enqueue(row, 0, best);
        pending &= ~advice[best]!;
      }
      advice[best] = 0;
    }
  }

  private enqueueBatch(row: number): void {
    const { scores, count } = this.list;
    const queued = this.table.get(row, QUEUED);
    const wanted = Math.min(count, queued * 4 + FIRST_BATCH);
    const best: number[] = [];
    for (let at = 0; at < count; at++) {
      let place = best.length;
      if (place === wanted && scores[at]! >= scores[best[--place]!]!) continue;
      for (; place > 0 && scores[best[place - 1]!]! > scores[at]!; place--) best[place] = best[place - 1]!;
      best[place] = at;
    }
    for (let place = queued; place < wanted; place++) this.enqueue(row, this.moveWeight(place), best[place]!);
    if (wanted < count) this.enqueue(row, this.moveWeight(wanted), best[wanted - 1]!, MORE);
    this.table.set(row, QUEUED, wanted);
  }

  private moveWeight(place: number): number {
    return this.options.weightsByRank
      ? UNADVISED_WEIGHT / 2 + Math.floor(Math.log2(place + 1))
      : UNADVISED_WEIGHT;
  }
}
