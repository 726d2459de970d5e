import type { CanvasRenderingContext2D } from 'canvas';
import type { Direction } from '../../engine/types.ts';

export type Canvas2D = CanvasRenderingContext2D;

/** Tiles are drawn on a square of this many units, and scaled. */
export const UNITS = 32;
export const MIDDLE = UNITS / 2;

export type Point = readonly [x: number, y: number];
export type Rectangle = readonly [x: number, y: number, width: number, height: number];

export const FULL_TILE: Rectangle = [0, 0, UNITS, UNITS];

/** `radius` is one for all corners, or four, clockwise from the top left. */
export function rect(ctx: Canvas2D, colour: string, area: Rectangle, radius: number | number[] = 0): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.roundRect(...area, radius);
  ctx.fill();
}

export function circle(ctx: Canvas2D, colour: string, x: number, y: number, radius: number): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, Math.PI * 2);
  ctx.fill();
}

function trace(ctx: Canvas2D, points: readonly Point[]): void {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
}

export function line(ctx: Canvas2D, colour: string, width: number, ...points: Point[]): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  trace(ctx, points);
  ctx.stroke();
}

export function polygon(ctx: Canvas2D, colour: string, ...points: Point[]): void {
  ctx.fillStyle = colour;
  trace(ctx, points);
  ctx.fill();
}

const QUARTER_TURNS = { r: 0, d: 1, l: 2, u: 3 };

/** Turns a drawing that points right, with its origin at the tile's middle, to point in `direction`. */
export function drawRotated(ctx: Canvas2D, direction: Direction, draw: () => void): void {
  ctx.save();
  ctx.translate(MIDDLE, MIDDLE);
  ctx.rotate((QUARTER_TURNS[direction] * Math.PI) / 2);
  draw();
  ctx.restore();
}
