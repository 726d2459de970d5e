import type { CanvasRenderingContext2D } from 'canvas';
import type { Direction } from '../../engine/types.ts';

export type Canvas2D = CanvasRenderingContext2D;

/** Tiles are drawn on a square of this many units, and scaled. */
export const UNITS = 32;
export const MIDDLE = UNITS / 2;

export type Point = readonly [x: number, y: number];
export type Rectangle = readonly [x: number, y: number, width: number, height: number];

export const WHOLE: Rectangle = [0, 0, UNITS, UNITS];

/** `radius` is one for all corners, or four, clockwise from the top left. */
export function block(
  context: Canvas2D,
  colour: string,
  area: Rectangle,
  radius: number | number[] = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(...area, radius);
  context.fill();
}

export function disc(context: Canvas2D, colour: string, x: number, y: number, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fill();
}

function trace(context: Canvas2D, points: readonly Point[]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

export function line(context: Canvas2D, colour: string, width: number, ...points: Point[]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  trace(context, points);
  context.stroke();
}

export function polygon(context: Canvas2D, colour: string, ...points: Point[]): void {
  context.fillStyle = colour;
  trace(context, points);
  context.fill();
}

const QUARTER_TURNS = { r: 0, d: 1, l: 2, u: 3 };

/** Turns a drawing that points right, with its origin at the tile's middle, to point in `direction`. */
export function pointing(context: Canvas2D, direction: Direction, draw: () => void): void {
  context.save();
  context.translate(MIDDLE, MIDDLE);
  context.rotate((QUARTER_TURNS[direction] * Math.PI) / 2);
  draw();
  context.restore();
}
