import type { Level, Position } from '../types.ts';

export const FREE = 0;
export const WALL = 1;
export const BOX = 2;

/** A position in maze squares, with the boxes in ascending order. */
export interface Placement {
  readonly boxes: ArrayLike<number> & Iterable<number>;
  readonly player: number;
}

/**
 * The solver's form of a level. It has an added border of wall, so that no step needs a bounds check and
 * square 0 can mean "none". Directions are 0 to 3 as in DIRECTIONS, and `d ^ 2` is the opposite of `d`.
 */
export class Maze {
  readonly size: number;
  /** The offset of a step in each direction. */
  readonly steps: Int32Array;

  constructor(
    readonly width: number,
    /** FREE or WALL for each square. */
    readonly walls: Uint8Array,
    /** In ascending order. Some may be out of the player's reach. */
    readonly goals: readonly number[],
  ) {
    this.size = walls.length;
    this.steps = Int32Array.of(-1, -width, 1, width);
  }

  static of({ width, height, tiles }: Level): Maze {
    const walls = new Uint8Array((width + 2) * (height + 2)).fill(WALL);
    const goals: number[] = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const tile = tiles[y * width + x];
        const square = (y + 1) * (width + 2) + x + 1;
        if (tile === 'floor' || tile === 'goal') walls[square] = FREE;
        if (tile === 'goal') goals.push(square);
      }
    }
    return new Maze(width + 2, walls, goals);
  }

  fromLevel(square: number): number {
    return square + 2 * Math.floor(square / (this.width - 2)) + this.width + 1;
  }

  toLevel(square: number): number {
    return square - 2 * Math.floor(square / this.width) - this.width + 1;
  }

  place({ boxes, player }: Position): Placement {
    return {
      boxes: Uint16Array.from(boxes, (box) => this.fromLevel(box)).sort(),
      player: this.fromLevel(player),
    };
  }

  /** FREE, WALL or BOX for each square. */
  cellsWith(boxes: Placement['boxes'], cells: Uint8Array = new Uint8Array(this.size)): Uint8Array {
    cells.set(this.walls);
    for (let index = 0; index < boxes.length; index++) cells[boxes[index]!] = BOX;
    return cells;
  }

  /** 1 on each of `squares`. */
  mask(squares: Iterable<number>): Uint8Array {
    const mask = new Uint8Array(this.size);
    for (const square of squares) mask[square] = 1;
    return mask;
  }
}
