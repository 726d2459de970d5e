import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';

/** The search gives up, and finds no fault, after this many visits for each square of the maze. */
const VISITS_PER_SQUARE = 64;

/** Gives each box a target of its own that it could reach if it were alone on the floor. */
export class Matching {
  /** For each target, the square of the box that has it, or 0. */
  readonly owners: Uint16Array;
  /** For a box that the search has come to: its target, and the stance that wants that target. */
  private readonly held: Uint16Array;
  private readonly rival: Uint16Array;
  /** For each stance that the search has listed, the box that it is a stance of. */
  private readonly movers: Uint16Array;
  /** 1 on the targets that the search has come to. */
  private readonly met: Uint8Array;

  constructor(
    private readonly course: SearchProblem,
    private readonly haul = new BoxReach(course.maze),
  ) {
    const { size } = course.maze;
    this.owners = new Uint16Array(size);
    this.held = new Uint16Array(size);
    this.rival = new Uint16Array(size);
    this.met = new Uint8Array(size);
    this.movers = new Uint16Array(size * 4);
  }

  /**
   * Some boxes that have one target too few between them, if there are such. `floor` shows walls
   * and frozen boxes; `boxes` are all the others.
   */
  shortfall(floor: Uint8Array, boxes: readonly number[], player: number): number[] | undefined {
    const { owners, held, haul } = this;
    const { isTarget, maze } = this.course;
    haul.on(floor, player);
    owners.fill(0);
    for (const box of boxes) {
      held[box] = isTarget[box] === 0 ? 0 : box;
      owners[box] = held[box]!;
    }
    let visits = maze.size * VISITS_PER_SQUARE;
    for (const box of boxes) {
      if (held[box] !== 0) continue;
      const group = this.augment(box, player);
      if (group) return group;
      visits -= haul.count;
      if (visits < 0) break;
    }
    return undefined;
  }

  /** Looks for a vacant target, also by way of boxes that could give theirs up for another. */
  private augment(first: number, player: number): number[] | undefined {
    const { owners, held, rival, movers, met, haul } = this;
    const { isTarget, pulls, live } = this.course;
    const group = [first];
    met.fill(0);
    haul.clear();
    for (let turn = 0, index = 0; turn < group.length; turn++) {
      // What an earlier box of the group reached needs no second visit.
      haul.add(group[turn]!, player);
      for (; index < haul.count; index++) {
        movers[index] = group[turn]!;
        const square = haul.stances[index]! >> 2;
        if (isTarget[square] !== 0 && met[square] === 0) {
          const owner = owners[square]!;
          if (owner === 0) {
            for (let target = square, box = group[turn]!; target !== 0; box = movers[rival[box]!]!) {
              owners[target] = box;
              [target, held[box]] = [held[box]!, target];
            }
            return undefined;
          }
          met[square] = 1;
          rival[owner] = index;
          group.push(owner);
        }
        haul.advance(index, pulls, live);
      }
    }
    return group;
  }
}
