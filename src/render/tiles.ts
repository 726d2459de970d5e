import { neighbour } from '../engine/grid.ts';
import type { Direction, Level } from '../engine/types.ts';
import type { Floor } from './art/ground.ts';
import type { Neighbour, Wall } from './art/wall.ts';
import type { Mark, Scene } from './scene.ts';

interface FloorTile extends Floor {
  readonly kind: 'floor';
  readonly hasCrate: boolean;
  readonly mark: Mark | undefined;
  /** The direction that the player faces, if they stand here. */
  readonly player: Direction | undefined;
  /** The direction in which a hinted box would enter. */
  readonly arrow: Direction | undefined;
}

export type TileAppearance =
  { readonly kind: 'outside'; readonly variant: number } | ({ readonly kind: 'wall' } & Wall) | FloorTile;

function neighbourAt({ width, height, tiles }: Level, x: number, y: number): Neighbour {
  const tile = x >= 0 && x < width && y >= 0 && y < height ? tiles[y * width + x] : 'outside';
  return tile === 'wall' || tile === 'outside' ? tile : 'floor';
}

const isWall = (level: Level, x: number, y: number): boolean => neighbourAt(level, x, y) === 'wall';

function describeWall(level: Level, x: number, y: number): TileAppearance {
  const side = (across: number, down: number): Neighbour => neighbourAt(level, x + across, y + down);
  const isNotch = (across: number, down: number): boolean =>
    side(across, 0) === 'wall' && side(0, down) === 'wall' && side(across, down) !== 'wall';
  return {
    kind: 'wall',
    sides: [side(0, -1), side(1, 0), side(0, 1), side(-1, 0)],
    notches: [isNotch(-1, -1), isNotch(1, -1), isNotch(1, 1), isNotch(-1, 1)],
  };
}

/** Walls never change, and there are few kinds, so levels share them. */
const wallsByCode = new Map<number, TileAppearance>();
const wallCodes = new WeakMap<Level, Uint16Array>();

function wallAt(level: Level, codes: Uint16Array, square: number): TileAppearance {
  const known = wallsByCode.get(codes[square] as number);
  if (known) return known;
  const wall = describeWall(level, square % level.width, Math.floor(square / level.width));
  codes[square] = encodeTile(wall);
  wallsByCode.set(encodeTile(wall), wall);
  return wall;
}

/** The squares that the last push crossed, its first and last included. */
function lastRunSquares({ level, lastRun }: Scene): Set<number> {
  const squares = new Set<number>();
  for (let square = lastRun?.box; lastRun && square !== undefined && squares.size <= lastRun.distance; ) {
    squares.add(square);
    square = neighbour(level, square, lastRun.direction);
  }
  return squares;
}

export function describeTiles(
  scene: Scene,
  { isTiny, hasSpotlight }: { isTiny: boolean; hasSpotlight: boolean },
): TileAppearance[] {
  const { level, position, facing, lastRun, marks, focus = position.player, hasGoalNumbers = false } = scene;
  const { width } = level;
  const codes = wallCodes.get(level) ?? new Uint16Array(level.tiles.length);
  wallCodes.set(level, codes);
  const boxes = new Set(position.boxes);
  const crossed = lastRunSquares(scene);
  const arrows = new Map<number | undefined, Direction>();
  for (const [box, mark] of marks) if (mark !== 'dead') arrows.set(neighbour(level, box, mark), mark);

  return level.tiles.map((tile, square): TileAppearance => {
    const x = square % width;
    const y = Math.floor(square / width);
    if (tile === 'wall') return wallAt(level, codes, square);
    if (tile === 'outside') return { kind: 'outside', variant: (x * x + 3 * y + x * y) % 4 };

    const across = x - (focus % width);
    const down = y - Math.floor(focus / width);
    const isLit = hasSpotlight && Math.abs(across) <= 1 && Math.abs(down) <= 1;
    return {
      kind: 'floor',
      isOdd: (x + y) % 2 === 1,
      isGoal: tile !== 'floor',
      isNumbered: hasGoalNumbers && tile === 'goal',
      shaded: [isWall(level, x, y - 1), isWall(level, x - 1, y)],
      isTiny,
      lit: isLit ? down * 3 + across + 4 : undefined,
      lastRun: crossed.has(square) ? lastRun?.direction : undefined,
      hasCrate: tile === 'scenery' || boxes.has(square),
      mark: marks.get(square),
      player: square === position.player ? facing : undefined,
      arrow: arrows.get(square),
    };
  });
}

const SIDES: readonly Neighbour[] = ['wall', 'floor', 'outside'];
const MARKS: readonly (Mark | undefined)[] = [undefined, 'l', 'u', 'r', 'd', 'dead'];

const withFlags = (code: number, flags: readonly boolean[]): number =>
  flags.reduce((sum, flag) => sum * 2 + Number(flag), code);

const withChoices = <T>(code: number, choices: readonly T[], among: readonly T[]): number =>
  choices.reduce((sum, choice) => sum * among.length + among.indexOf(choice), code);

/** Tiles that look different have different codes. It leaves out `isTiny`, which the size decides. */
export function encodeTile(tile: TileAppearance): number {
  if (tile.kind === 'outside') return tile.variant * 3;
  if (tile.kind === 'wall') return withFlags(withChoices(0, tile.sides, SIDES), tile.notches) * 3 + 1;
  const marks = withChoices(tile.lit ?? 9, [tile.lastRun, tile.mark, tile.player, tile.arrow], MARKS);
  return (
    withFlags(withFlags(marks, tile.shaded), [tile.isOdd, tile.isGoal, tile.isNumbered, tile.hasCrate]) * 3 +
    2
  );
}
