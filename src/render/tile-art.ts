import type { CanvasRenderingContext2D as Context } from 'canvas';
import { type Face, forMarkedBoxes, type Mark } from './marks.ts';

/** Tiles are drawn on a square of this many units, and scaled. */
export const UNITS = 32;

const MIDDLE = UNITS / 2;
const INK = '#2b2440';
const GOAL = '#e5484d';

function rounded(
  context: Context,
  colour: string,
  x: number,
  y: number,
  w: number,
  h: number,
  radius = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, w, h, radius);
  context.fill();
}

function disc(context: Context, colour: string, x: number, y: number, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fill();
}

function line(context: Context, colour: string, width: number, ...points: [number, number][]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

function wall(context: Context): void {
  rounded(context, '#39425e', 0, 0, UNITS, UNITS);
  const bricks = [
    [1, 1],
    [-15, 17],
    [17, 17],
  ] as const;
  for (const [x, y] of bricks) {
    rounded(context, '#7886b4', x, y, 30, 14, 2);
    rounded(context, '#5d6a96', x, y + 2, 30, 12, 2);
  }
}

function floor(context: Context): void {
  rounded(context, '#e2d7bf', 0, 0, UNITS, UNITS);
  rounded(context, '#f3ecdb', 0.5, 0.5, UNITS - 1, UNITS - 1, 1);
}

/** A frame around the whole square, so that it shows around whatever stands there. */
function goalFrame(context: Context): void {
  floor(context);
  rounded(context, GOAL, 1, 1, 30, 30, 5);
  rounded(context, '#fbd9d3', 3, 3, 26, 26, 3);
}

function goal(context: Context): void {
  goalFrame(context);
  disc(context, GOAL, MIDDLE, MIDDLE, 4.5);
}

function box(context: Context): void {
  floor(context);
  rounded(context, '#8a4a12', 3, 3, 26, 26, 3);
  rounded(context, '#f5a33c', 4.5, 4.5, 23, 23, 2);
  rounded(context, '#c9711c', 8, 8, 16, 16);
  line(context, '#f5a33c', 3.5, [8, 8], [24, 24]);
  line(context, '#f5a33c', 3.5, [24, 8], [8, 24]);
}

function boxOnGoal(context: Context): void {
  goalFrame(context);
  rounded(context, '#14602f', 4, 4, 24, 24, 3);
  rounded(context, '#2fa85a', 5.5, 5.5, 21, 21, 2);
  line(context, '#ffffff', 3.5, [10.5, 16.5], [14.5, 20.5], [21.5, 11.5]);
}

function face(context: Context): void {
  disc(context, INK, MIDDLE, MIDDLE, 12);
  disc(context, '#3fa9f5', MIDDLE, MIDDLE, 10.5);
  for (const x of [12, 20]) {
    disc(context, '#ffffff', x, 13.5, 3.3);
    disc(context, INK, x, 14, 1.7);
  }
  line(context, INK, 1.6, [12.5, 20], [14.5, 21.7], [17.5, 21.7], [19.5, 20]);
}

const QUARTER_TURNS = { r: 0, d: 1, l: 2, u: 3 };

/** Marks differ in shape as well as colour, and leave the box and its goal in view at the rim. */
function badge(context: Context, mark: Mark): void {
  disc(context, '#ffffff', MIDDLE, MIDDLE, 11.5);
  disc(context, mark === 'dead' ? '#b3121f' : '#6d28d9', MIDDLE, MIDDLE, 10);
  if (mark === 'dead') {
    line(context, '#ffffff', 3.2, [11.8, 11.8], [20.2, 20.2]);
    line(context, '#ffffff', 3.2, [20.2, 11.8], [11.8, 20.2]);
  } else if (mark === 'hint') {
    disc(context, '#ffe14d', MIDDLE, 13.8, 5);
    rounded(context, '#ffe14d', 13.5, 16, 5, 4);
    rounded(context, '#ffffff', 13.5, 21, 5, 2.5, 1);
  } else {
    context.translate(MIDDLE, MIDDLE);
    context.rotate((QUARTER_TURNS[mark] * Math.PI) / 2);
    line(context, '#ffffff', 3, [-5.5, 0], [5, 0]);
    line(context, '#ffffff', 3, [0.5, -5], [5.5, 0], [0.5, 5]);
  }
}

export const TILE_ART: Readonly<Record<Face, (context: Context) => void>> = {
  // Transparent, so that the board sits on a dark theme and on a light one alike.
  outside: () => {},
  wall,
  floor,
  goal,
  box,
  boxOnGoal,
  player: (context) => {
    floor(context);
    face(context);
  },
  playerOnGoal: (context) => {
    goalFrame(context);
    face(context);
  },
  ...forMarkedBoxes((under, mark) => (context: Context) => {
    TILE_ART[under](context);
    badge(context, mark);
  }),
};
