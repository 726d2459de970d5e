import type { Budget } from '../budget.ts';
import { closesBlock } from '../deadlocks/freeze.ts';
import { PiCorralFinder } from '../deadlocks/pi-corrals.ts';
import { BOX, FREE, type Maze } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';
import { Regions } from '../reach/regions.ts';
import type { MutablePlacement } from '../transposition-table.ts';
import type { PackingEvaluator } from './packing-evaluator.ts';

/** Orders moves with equal features: by distance to the targets, by room to walk, or at random. */
export type TieBreak = 'near' | 'room' | 'chance';

export const SCORE_LIMIT = 2 ** 42;

/** Advisors. Each recommends the moves that improve one feature. */
const PACKS = 1;
const JOINS_REGIONS = 2;
const CLEARS_DOOR = 4;
const UNBLOCKS = 8;
const GAINS_ROOM = 16;
const CUTS_SHORTFALL = 32;

/** A packing step that no box is left for counts as this many unfinished steps. */
const SHORTFALL_COST = 2;

/** Appends a digit in base `base`, so that comparing the numbers compares digit by digit. */
const addDigit = (number: number, digit: number, base: number): number =>
  number * base + (digit < base ? digit : base - 1);

/** Whether a box on `square` would separate its open neighbours, as in a doorway or a tunnel. */
function isDoor({ walls, steps }: Maze, square: number): boolean {
  const gaps = steps.filter((step, side) => {
    const turn = steps[(side + 1) & 3]!;
    return walls[square + step] === FREE && (walls[square + turn]! | walls[square + step + turn]!) !== FREE;
  });
  return gaps.length > 1;
}

/**
 * Lists a position's macro moves, each any number of pushes of one box, and scores each by the features of
 * the resulting position. Scoring is cheap because no move is played.
 */
export class MoveList {
  count = 0;
  /** The box's index times 2¹⁶, plus the box state that it ends in. */
  moves = new Int32Array(256);
  /** Lower is better. */
  scores = new Float64Array(256);
  /** A bit for each advisor that recommends the move. */
  advice = new Uint8Array(256);
  /** `rank` is the distance from a win, and `cell` adds the number of regions. Lower is better. */
  rank = 0;
  cell = 0;

  private readonly reach: BoxReach;
  private readonly regions: Regions;
  private readonly piCorrals: PiCorralFinder | undefined;
  private readonly cells: Uint8Array;
  private readonly doors: Uint8Array;
  /** The pushes from each square to the nearest target. */
  private readonly distances: Uint16Array;
  /** The features of the position. */
  private shortfall = 0;

  private blockedDoors = 0;
  private blocked = 0;
  private room = 0;
  private distance = 0;

  constructor(
    private readonly problem: SearchProblem,
    private readonly packing: PackingEvaluator,
    private readonly tieBreak: TieBreak,
    private readonly budget: Budget,
  ) {
    const { maze, floor, isTarget, nearest, pulls } = problem;
    this.reach = new BoxReach(maze);
    this.regions = new Regions(maze, floor);
    this.piCorrals = pulls ? undefined : new PiCorralFinder(problem);
    this.cells = new Uint8Array(maze.size);
    this.doors = maze.mask(floor.filter((square) => isTarget[square] === 0 && isDoor(maze, square)));
    this.distances = new Uint16Array(maze.size);
    for (const square of floor) {
      this.distances[square] = Math.min(...nearest.subarray(square * 4, square * 4 + 4).filter(Boolean));
    }
  }

  private computeRank(progress: number, shortfall: number): number {
    const stepsLeft = this.packing.length - progress + shortfall * SHORTFALL_COST;
    return addDigit(addDigit(0, stepsLeft, 512), shortfall, 16);
  }

  generate(position: MutablePlacement): void {
    const { boxes, player } = position;
    const { problem, packing, cells, regions } = this;
    regions.label(problem.maze.cellsWith(boxes, cells));
    const playerRegion = regions.labels[player]!;
    this.room = regions.sizes[playerRegion - 1]!;
    packing.setPosition(boxes);
    this.shortfall = packing.shortfallAfter(0, 0, packing.progress);
    this.rank = this.computeRank(packing.progress, this.shortfall);
    this.cell = addDigit(this.rank, this.regions.count, 32);
    this.blockedDoors = this.blocked = this.distance = this.count = 0;
    for (let index = 0; index < boxes.length; index++) {
      this.blockedDoors += this.doors[boxes[index]!]!;
      this.blocked += packing.blocking(index, boxes[index]!);
      this.distance += this.distances[boxes[index]!]!;
    }
    this.blocked >>= 1;

    const forced = this.piCorrals?.find(cells, position, regions);
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index]!;
      if (forced?.includes(box) === false || !this.canMove(box, playerRegion)) continue;
      this.budget.checkTime();
      cells[box] = FREE;
      this.reach.setFloor(cells, player).add(box, player).expandAll(problem.pulls, problem.live);
      this.scoreMoves(index, box);
      cells[box] = BOX;
    }
  }

  private canMove(box: number, playerRegion: number): boolean {
    const { maze, pulls, live } = this.problem;
    for (let side = 0; side < 4; side++) {
      const step = maze.steps[side]!;
      if (this.regions.labels[box + step] !== playerRegion) continue;
      const to = pulls ? box + step : box - step;
      if (live[to] !== 0 && this.cells[pulls ? to + step : to] === FREE) return true;
    }
    return false;
  }

  /** Adds the moves that `reach` has found for one box. */
  private scoreMoves(index: number, box: number): void {
    const { problem, packing, reach, cells, doors, distances, tieBreak } = this;
    const { states, sides } = reach;
    while (this.count + reach.count > this.moves.length) {
      this.moves = this.budget.double(this.moves);
      this.scores = this.budget.double(this.scores);
      this.advice = this.budget.double(this.advice);
    }
    const otherRegions = this.regions.count - this.regions.countAround(box);
    const otherBlocked = this.blocked - packing.blocking(index, box);

    for (let at = 1; at < reach.count; at++) {
      const state = states[at]!;
      const to = state >> 2;
      if (!problem.pulls && closesBlock(cells, to, problem)) continue;
      const progress = packing.progressAfter(box, to);
      const shortfall = packing.shortfallAfter(box, to, progress);
      const regions = otherRegions + sides.parts(to);
      const blockedDoors = this.blockedDoors - doors[box]! + doors[to]!;
      const blocked = otherBlocked + packing.blocking(index, to);
      const room = sides.area(to, state & 3);

      let advice = progress > packing.progress ? PACKS : 0;
      if (progress >= packing.progress) {
        if (regions < this.regions.count) advice |= JOINS_REGIONS;
        if (regions <= this.regions.count && blockedDoors < this.blockedDoors) advice |= CLEARS_DOOR;
        if (regions <= this.regions.count && blocked < this.blocked) advice |= UNBLOCKS;
        if (room > this.room) advice |= GAINS_ROOM;
        if (shortfall < this.shortfall) advice |= CUTS_SHORTFALL;
      }
      let last = this.distance - distances[box]! + distances[to]!;
      if (tieBreak === 'room') last = problem.floor.length - room;
      if (tieBreak === 'chance') last = Math.imul(last * 31 + state, 0x9e3779b1) >>> 20;

      const cell = addDigit(this.computeRank(progress, shortfall), regions, 32);
      const features = addDigit(addDigit(cell, blockedDoors, 16), blocked, 256);
      this.scores[this.count] = addDigit(features, last, 4096);
      this.advice[this.count] = advice;
      this.moves[this.count++] = (index << 16) | state;
    }
  }
}
