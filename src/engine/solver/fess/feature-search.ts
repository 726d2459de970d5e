import type { Budget } from '../budget.ts';
import type { DeadlockDetector } from '../deadlocks/detector.ts';
import type { Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { PlayerReach } from '../reach/player-reach.ts';
import { MutablePlacement, TranspositionTable } from '../transposition-table.ts';
import { Frontier } from './frontier.ts';
import { MoveList, SCORES, type TieBreak } from './move-list.ts';
import type { PackingEvaluator } from './packing-evaluator.ts';

export interface SearchStyle {
  readonly tieBreak: TieBreak;
  /** Whether a position's worse moves weigh more than its better ones, which leads deeper sooner. */
  readonly graded: boolean;
}

const PARENT = 0;
const WEIGHT = 1;
/** How many of the position's moves have been offered, the best first. */
const OFFERED = 2;
/** 0 for a position that has been checked but not yet taken into the tree. */
const STATUS = 3;
const IN_TREE = 1;
const LOST = 2;

/** Stands for the moves of a position that have not been offered yet. Few positions ever need them. */
const MORE = -1;
const FIRST_BATCH = 6;
const MAX_ADVICE_TRIES = 12;
/** What a move weighs that no advisor spoke for, and what a position is let off for being new in kind. */
const UNADVISED = 4;
const NOVELTY = 4;

/**
 * Feature-space search (Shoham and Schaeffer, 2020). Positions are filed in cells by their
 * features, and each cell in turn tries its lightest move. A move weighs what its line does, and
 * one that an advisor chose adds nothing. Every move is tried in the end, so running dry is a proof.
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
  /** For each rank, 1 on the stances that a box could be hauled to in some position of that rank. */
  private readonly familiar = new Map<number, Uint8Array>();

  constructor(
    readonly course: SearchProblem,
    guide: PackingEvaluator,
    private readonly deadlocks: DeadlockDetector,
    roots: readonly Placement[],
    private readonly style: SearchStyle,
    private readonly budget: Budget,
  ) {
    const boxes = roots[0]!.boxes.length;
    this.roots = [...roots];
    this.current = new MutablePlacement(boxes);
    this.next = new MutablePlacement(boxes);
    this.table = new TranspositionTable(boxes, 4, budget);
    this.frontier = new Frontier(budget);
    this.list = new MoveList(course, guide, style.tieBreak, budget);
    this.walk = new PlayerReach(course.maze);
    this.cells = new Uint8Array(course.maze.size);
  }

  get isExhausted(): boolean {
    return this.roots.length === 0 && this.frontier.isEmpty;
  }

  /** Tries one move. Says whether that added a position to the tree. */
  step(): boolean {
    const { table, frontier } = this;
    this.budget.spend();
    const root = this.roots.pop();
    if (root) {
      this.grow(this.rowOf(this.next.copy(root)), -1, 0);
      return true;
    }

    frontier.pop();
    const { from, move, key } = frontier;
    table.load(from, this.current);
    if (move === MORE) {
      this.list.of(this.current);
      this.offerBatch(from);
      return false;
    }
    const row = this.childOf(move);
    if (row < 0) return false;
    frontier.pass();
    this.grow(row, from, Math.floor(key / SCORES));
    return true;
  }

  has(position: MutablePlacement): boolean {
    const row = this.table.find(position);
    return row >= 0 && this.table.get(row, STATUS) === IN_TREE;
  }

  /** The positions from a root to one that the tree has. */
  lineTo(position: MutablePlacement): MutablePlacement[] {
    return this.table.lineTo(this.table.find(position), PARENT);
  }

  /** Positions that differ only by a walk share a row. */
  private rowOf(position: MutablePlacement): number {
    const cells = this.course.maze.cellsWith(position.boxes, this.cells);
    position.player = this.walk.from(cells, position.player).corner;
    return this.table.add(position);
  }

  /** The row of where a move leads from `current`, or -1 if that is lost or in the tree already. */
  private childOf(move: number): number {
    const { table, next } = this;
    const to = (move & 0xffff) >> 2;
    const rows = table.count;
    const row = this.rowOf(
      next.move(this.current.boxes, move >> 16, to, to + this.course.maze.steps[move & 3]!),
    );
    if (table.count > rows && this.deadlocks.isLost(next, to)) table.set(row, STATUS, LOST);
    return table.get(row, STATUS) === 0 ? row : -1;
  }

  private grow(row: number, parent: number, weight: number): void {
    const { table } = this;
    this.list.of(table.load(row, this.current));
    table.set(row, STATUS, IN_TREE);
    table.set(row, PARENT, parent);
    table.set(row, WEIGHT, this.isNovel() ? Math.max(0, weight - NOVELTY) : weight);
    this.offerAdvice(row);
    this.offerBatch(row);
  }

  /** Whether a box can be hauled somewhere that it could not in any earlier position of this rank. */
  private isNovel(): boolean {
    const { rank, moves, count } = this.list;
    let familiar = this.familiar.get(rank);
    if (!familiar) {
      familiar = this.budget.allocate(Uint8Array, this.cells.length * 4);
      this.familiar.set(rank, familiar);
    }
    let known = 1;
    for (let at = 0; at < count; at++) {
      known &= familiar[moves[at]! & 0xffff]!;
      familiar[moves[at]! & 0xffff] = 1;
    }
    return known === 0;
  }

  private offer(row: number, weight: number, at: number, move = this.list.moves[at]!): void {
    const key = (this.table.get(row, WEIGHT) + weight) * SCORES + this.list.scores[at]!;
    this.frontier.push(this.list.cell, key, row, move);
  }

  /** Each advisor chooses the best of its moves that leads somewhere new. */
  private offerAdvice(row: number): void {
    const { advice, scores, moves, count } = this.list;
    for (let tries = 0, unheard = ~0; tries < MAX_ADVICE_TRIES; tries++) {
      let best = -1;
      for (let at = 0; at < count; at++) {
        if ((advice[at]! & unheard) !== 0 && (best < 0 || scores[at]! < scores[best]!)) best = at;
      }
      if (best < 0) return;
      if (this.childOf(moves[best]!) >= 0) {
        this.offer(row, 0, best);
        unheard &= ~advice[best]!;
      }
      advice[best] = 0;
    }
  }

  private offerBatch(row: number): void {
    const { scores, count } = this.list;
    const offered = this.table.get(row, OFFERED);
    const wanted = Math.min(count, offered * 4 + FIRST_BATCH);
    const best: number[] = [];
    for (let at = 0; at < count; at++) {
      let place = best.length;
      if (place === wanted && scores[at]! >= scores[best[--place]!]!) continue;
      for (; place > 0 && scores[best[place - 1]!]! > scores[at]!; place--) best[place] = best[place - 1]!;
      best[place] = at;
    }
    for (let place = offered; place < wanted; place++) this.offer(row, this.weightOf(place), best[place]!);
    if (wanted < count) this.offer(row, this.weightOf(wanted), best[wanted - 1]!, MORE);
    this.table.set(row, OFFERED, wanted);
  }

  private weightOf(place: number): number {
    return this.style.graded ? UNADVISED / 2 + Math.floor(Math.log2(place + 1)) : UNADVISED;
  }
}
