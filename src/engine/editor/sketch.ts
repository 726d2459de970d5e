// A level in the making, which need not be valid yet.
import { neighbour } from '../grid.ts';
import type { Brush, Direction, Level, Result, Sketch, Tile } from '../types.ts';
import { readLevel } from '../validate.ts';

/** The largest side is what lets a whole sketch fit the text field of a form. */
export const SKETCH_SIDES = { least: 3, most: 50 };

export const sketchSize = ({ rows }: Sketch): { width: number; height: number } => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
});

/** `squares` are XSB signs, row by row. */
export function createSketch(squares: string, width: number, cursor: number): Sketch {
  const rows = Array.from({ length: squares.length / width }, (_, y) =>
    squares.slice(y * width, (y + 1) * width),
  );
  return { rows, cursor };
}

/** An empty room with the player in it, and wider than high, to leave a phone room for the controls. */
export const BLANK_SKETCH: Sketch = {
  rows: ['#########', '#@      #', '#       #', '#       #', '#       #', '#########'],
  cursor: 22,
};

export function moveCursor(sketch: Sketch, direction: Direction): Sketch {
  return { ...sketch, cursor: neighbour(sketchSize(sketch), sketch.cursor, direction) ?? sketch.cursor };
}

/** A box or the player keeps the goal under them, and a goal goes under what stands there. */
function signAfter(sign: string, brush: Brush): string {
  const isGoal = '.*+'.includes(sign);
  const goal = '$*'.includes(sign) ? '*' : '@+'.includes(sign) ? '+' : '.';
  return { wall: '#', floor: ' ', boxOnGoal: '*', box: isGoal ? '*' : '$', player: isGoal ? '+' : '@', goal }[
    brush
  ];
}

export function paintSketch(sketch: Sketch, brush: Brush): Sketch {
  const { cursor } = sketch;
  const all = sketch.rows.join('');
  const squares = [...(brush === 'player' ? all.replace('@', ' ').replace('+', '.') : all)];
  squares[cursor] = signAfter(squares[cursor] as string, brush);
  return { ...sketch, ...createSketch(squares.join(''), sketchSize(sketch).width, cursor) };
}

/** It grows and shrinks at the right and the bottom, and a wall that frames it all moves along. */
export function resizeSketch(sketch: Sketch, width: number, height: number): Sketch {
  const { rows } = sketch;
  const old = sketchSize(sketch);
  const isFramed = rows.every((row, y) => (y === 0 || y === old.height - 1 ? /^#+$/ : /^#.*#$/).test(row));
  const frame = Number(isFramed);
  const signAt = (x: number, y: number): string => {
    if (isFramed && (x === 0 || y === 0 || x === width - 1 || y === height - 1)) return '#';
    return x < old.width - frame && y < old.height - frame ? (rows[y]?.[x] as string) : ' ';
  };
  const squares = Array.from({ length: width * height }, (_, at) =>
    signAt(at % width, Math.floor(at / width)),
  );
  const [x, y] = [sketch.cursor % old.width, Math.floor(sketch.cursor / old.width)];
  return {
    ...sketch,
    ...createSketch(squares.join(''), width, Math.min(y, height - 1) * width + Math.min(x, width - 1)),
  };
}

/** Floor is spelled out, so that nothing is lost where margins and blank lines are dropped. */
export const printSketch = ({ rows }: Sketch): string[] => rows.map((row) => row.replaceAll(' ', '-'));

export const validateSketch = (sketch: Sketch): Result<Level> => readLevel(printSketch(sketch));

/** The sketch as something to draw, whole and as it is. With no player, their square is -1. */
export function previewSketch(sketch: Sketch): Level {
  const squares = [...sketch.rows.join('')];
  const player = squares.findIndex((sign) => '@+'.includes(sign));
  return {
    ...sketchSize(sketch),
    tiles: squares.map((sign): Tile => (sign === '#' ? 'wall' : '.*+'.includes(sign) ? 'goal' : 'floor')),
    start: {
      player,
      boxes: [...squares.keys()].filter((square) => '$*'.includes(squares[square] as string)),
    },
  };
}
