import type { Budget } from '../budget.ts';
import { closesBlock } from '../deadlocks/freeze.ts';
import { PiCorralFinder } from '../deadlocks/pi-corrals.ts';
import { BOX, FREE, type Maze } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';
import { Regions } from '../reach/regions.ts';
import type { MutablePlacement } from '../transposition-table.ts';
import type { PackingEvaluator } from './packing-evaluator.ts';

/** What decides between moves of equal features: boxes near targets, room to walk, or chance. */
export type TieBreak = 'near' | 'room' | 'chance';

/** Every score is below this. */
export const SCORES = 2 ** 42;

/** Each advisor speaks for the moves that improve one feature. */
const PACKS = 1;
const JOINS_REGIONS = 2;
const CLEARS_DOOR = 4;
const UNBLOCKS = 8;
const GAINS_ROOM = 16;
const MENDS_SHORTFALL = 32;

/** A step of the order for which no box is left counts as this many that are not done. */
const SHORTFALL_COST = 2;

/** Appends a digit in base `base` to a number, so that numbers compare digit by digit. */
const append = (number: number, digit: number, base: number): number =>
  number * base + (digit < base ? digit : base - 1);

/** Whether a box on a square would part its open neighbours, as in a doorway or a passage. */
function isDoor({ walls, steps }: Maze, square: number): boolean {
  const gaps = steps.filter((step, side) => {
    const turn = steps[(side + 1) & 3]!;
    return walls[square + step] === FREE && (walls[square + turn]! | walls[square + step + turn]!) !== FREE;
  });
  return gaps.length > 1;
}

/**
 * Lists the moves of a position, where a move is any haul of one box, and rates each by the
 * features of the position that it leads to. A rating costs next to nothing: no move is played.
 */
export class MoveList {
  count = 0;
  /** The box's number times 2¹⁶, plus the stance that it ends in. */
  moves = new Int32Array(256);
  /** Lower is better. */
  scores = new Float64Array(256);
  /** A bit for each advisor that speaks for the move. */
  advice = new Uint8Array(256);
  /** How far the position is from done, and that with its number of regions. Lower is better. */
  rank = 0;
  cell = 0;

  private readonly haul: BoxReach;
  private readonly regions: Regions;
  private readonly fences: PiCorralFinder | undefined;
  private readonly cells: Uint8Array;
  private readonly doors: Uint8Array;
  /** The pushes from each square to the nearest target. */
  private readonly distances: Uint16Array;
  /** The features of the position. */
  private shortfall = 0;
  private regionCount = 0;
  private shutDoors = 0;
  private blocked = 0;
  private room = 0;
  private distance = 0;

  constructor(
    private readonly course: SearchProblem,
    private readonly guide: PackingEvaluator,
    private readonly tieBreak: TieBreak,
    private readonly budget: Budget,
  ) {
    const { maze, floor, isTarget, nearest, pulls } = course;
    this.haul = new BoxReach(maze);
    this.regions = new Regions(maze, floor);
    this.fences = pulls ? undefined : new PiCorralFinder(course);
    this.cells = new Uint8Array(maze.size);
    this.doors = maze.mask(floor.filter((square) => isTarget[square] === 0 && isDoor(maze, square)));
    this.distances = new Uint16Array(maze.size);
    for (const square of floor) {
      this.distances[square] = Math.min(...nearest.subarray(square * 4, square * 4 + 4).filter(Boolean));
    }
  }

  private rankOf(progress: number, shortfall: number): number {
    return append(append(0, this.guide.length - progress + shortfall * SHORTFALL_COST, 512), shortfall, 16);
  }

  of({ boxes, player }: MutablePlacement): void {
    const { course, guide, cells, regions } = this;
    this.regionCount = regions.label(course.maze.cellsWith(boxes, cells));
    const home = regions.labels[player]!;
    this.room = regions.sizes[home - 1]!;
    guide.focus(boxes);
    this.shortfall = guide.shortfallAfter(0, 0, guide.progress);
    this.rank = this.rankOf(guide.progress, this.shortfall);
    this.cell = append(this.rank, this.regionCount, 32);
    this.shutDoors = this.blocked = this.distance = this.count = 0;
    for (let index = 0; index < boxes.length; index++) {
      this.shutDoors += this.doors[boxes[index]!]!;
      this.blocked += guide.blocking(index, boxes[index]!);
      this.distance += this.distances[boxes[index]!]!;
    }
    this.blocked >>= 1;

    const forced = this.fences?.find(cells, boxes, regions.labels, this.regionCount, home);
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index]!;
      if (forced?.includes(box) === false || !this.canMove(box, home)) continue;
      this.budget.checkTime();
      cells[box] = FREE;
      this.haul.on(cells, player).add(box, player).spread(course.pulls, course.live);
      this.rate(index, box);
      cells[box] = BOX;
    }
  }

  private canMove(box: number, home: number): boolean {
    const { maze, pulls, live } = this.course;
    for (let side = 0; side < 4; side++) {
      const step = maze.steps[side]!;
      if (this.regions.labels[box + step] !== home) continue;
      const to = pulls ? box + step : box - step;
      if (live[to] !== 0 && this.cells[pulls ? to + step : to] === FREE) return true;
    }
    return false;
  }

  /** Adds the moves that `haul` has found for one box. */
  private rate(index: number, box: number): void {
    const { course, guide, haul, cells, doors, distances, tieBreak } = this;
    const { stances, sides } = haul;
    while (this.count + haul.count > this.moves.length) {
      this.moves = this.budget.double(this.moves);
      this.scores = this.budget.double(this.scores);
      this.advice = this.budget.double(this.advice);
    }
    const otherRegions = this.regionCount - this.regions.around(box);
    const otherBlocked = this.blocked - guide.blocking(index, box);

    for (let at = 1; at < haul.count; at++) {
      const stance = stances[at]!;
      const to = stance >> 2;
      if (!course.pulls && closesBlock(cells, to, course)) continue;
      const progress = guide.progressAfter(box, to);
      const shortfall = guide.shortfallAfter(box, to, progress);
      const regions = otherRegions + sides.parts(to);
      const shutDoors = this.shutDoors - doors[box]! + doors[to]!;
      const blocked = otherBlocked + guide.blocking(index, to);
      const room = sides.area(to, stance & 3);

      let advice = progress > guide.progress ? PACKS : 0;
      if (progress >= guide.progress) {
        if (regions < this.regionCount) advice |= JOINS_REGIONS;
        if (regions <= this.regionCount && shutDoors < this.shutDoors) advice |= CLEARS_DOOR;
        if (regions <= this.regionCount && blocked < this.blocked) advice |= UNBLOCKS;
        if (room > this.room) advice |= GAINS_ROOM;
        if (shortfall < this.shortfall) advice |= MENDS_SHORTFALL;
      }
      let last = this.distance - distances[box]! + distances[to]!;
      if (tieBreak === 'room') last = course.floor.length - room;
      if (tieBreak === 'chance') last = Math.imul(last * 31 + stance, 0x9e3779b1) >>> 20;

      const cell = append(this.rankOf(progress, shortfall), regions, 32);
      this.scores[this.count] = append(append(append(cell, shutDoors, 16), blocked, 256), last, 4096);
      this.advice[this.count] = advice;
      this.moves[this.count++] = (index << 16) | stance;
    }
  }
}
