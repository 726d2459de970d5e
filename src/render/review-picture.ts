// A position with the player's way and a better one drawn on it, an arrow for each step.
import type { Direction } from '../engine/types.ts';
import { boardPicture, chooseTileSize, MARGIN } from './board-picture.ts';
import { createSprite, type Picture, type Sprite } from './picture.ts';
import type { Scene } from './scene.ts';
import type { Theme } from './themes.ts';
import { canZoom, cropBoard, findViewport } from './zoom.ts';

const OFFSETS: Readonly<Record<Direction, readonly [x: number, y: number]>> = {
  l: [-1, 0],
  u: [0, -1],
  r: [1, 0],
  d: [0, 1],
};
/** Arrows keep to the right, by this share of a square, so that a way there and back shows both. */
const LANES = { alone: 0.17, own: 0.33, better: 0.11 };

interface Step {
  /** The square that the arrow starts on: the player's, or for a push the box's. */
  readonly square: number;
  readonly direction: Direction;
  readonly isPush: boolean;
}

function traceSteps({ level, position }: Scene, lurd: string): Step[] {
  let { player } = position;
  return [...lurd].map((letter) => {
    const direction = letter.toLowerCase() as Direction;
    const [across, down] = OFFSETS[direction];
    const from = player;
    player += across + down * level.width;
    return { square: letter === direction ? from : player, direction, isPush: letter !== direction };
  });
}

/** A large board is zoomed in on the ways. */
export function reviewPicture(scene: Scene, theme: Theme, own = '', better = ''): Picture {
  const { level, position } = scene;
  const [ownSteps, betterSteps] = [traceSteps(scene, own), traceSteps(scene, better)];
  const squares = [position.player, ...[...ownSteps, ...betterSteps].map(({ square }) => square)];
  const viewport = canZoom(level)
    ? findViewport(level, squares)
    : { left: 0, top: 0, columns: level.width, rows: level.height };
  const size = chooseTileSize({ width: viewport.columns, height: viewport.rows });
  const board = cropBoard(boardPicture(scene, theme, size), viewport, size);

  const toSprite = ({ square, direction, isPush }: Step, isBetter: boolean): Sprite => {
    const [across, down] = OFFSETS[direction];
    const lane = own && better ? LANES[isBetter ? 'better' : 'own'] : LANES.alone;
    const column = (square % level.width) - viewport.left + across / 2 - down * lane;
    const row = Math.floor(square / level.width) - viewport.top + down / 2 + across * lane;
    const within = (offset: number, limit: number): number =>
      Math.max(0, Math.min(limit - size, Math.round(MARGIN + offset * size)));
    const area = { x: within(column, board.width), y: within(row, board.height), width: size, height: size };
    return createSprite({ kind: 'step', direction, isPush, isBetter }, area, theme.colours.floor.even);
  };
  const arrows = [
    ...ownSteps.map((step) => toSprite(step, false)),
    ...betterSteps.map((step) => toSprite(step, true)),
  ];
  return { ...board, sprites: [...board.sprites, ...arrows] };
}
