// A level in the making, which need not be valid yet.
import { openCollection, savedSolution } from './collection.ts';
import { asRow } from './formats/board-lines.ts';
import { linesOf } from './formats/pasted.ts';
import { neighbour } from './grid.ts';
import { fail, ok } from './result.ts';
import type { Brush, Direction, Level, Result, Sketch, Tile } from './types.ts';
import { readLevel } from './validate.ts';
import { parseBoard, printBoard } from './xsb.ts';

/** The largest side is what lets a whole sketch fit the text field of a form. */
export const SKETCH_SIDES = { least: 3, most: 50 };

export const sizeOf = ({ rows }: Sketch): { width: number; height: number } => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
});

function sketchOf(squares: string, width: number, cursor: number): Sketch {
  const rows = Array.from({ length: squares.length / width }, (_, y) =>
    squares.slice(y * width, (y + 1) * width),
  );
  return { rows, cursor };
}

/** An empty room, with the player in it. */
export const BLANK_SKETCH: Sketch = {
  rows: ['#######', '#@    #', '#     #', '#     #', '#     #', '#     #', '#######'],
  cursor: 24,
};

export function withCursorMoved(sketch: Sketch, direction: Direction): Sketch {
  return { ...sketch, cursor: neighbour(sizeOf(sketch), sketch.cursor, direction) ?? sketch.cursor };
}

/** A box or the player keeps the goal under them, and a goal goes under what stands there. */
function signAfter(sign: string, brush: Brush): string {
  const isGoal = '.*+'.includes(sign);
  const goal = '$*'.includes(sign) ? '*' : '@+'.includes(sign) ? '+' : '.';
  return { wall: '#', floor: ' ', boxOnGoal: '*', box: isGoal ? '*' : '$', player: isGoal ? '+' : '@', goal }[
    brush
  ];
}

export function painted(sketch: Sketch, brush: Brush): Sketch {
  const { cursor } = sketch;
  const all = sketch.rows.join('');
  const squares = [...(brush === 'player' ? all.replace('@', ' ').replace('+', '.') : all)];
  squares[cursor] = signAfter(squares[cursor] as string, brush);
  return sketchOf(squares.join(''), sizeOf(sketch).width, cursor);
}

/** It grows and shrinks at the right and the bottom, where a solid wall moves along with the edge. */
export function resized(sketch: Sketch, width: number, height: number): Sketch {
  const { rows } = sketch;
  const old = sizeOf(sketch);
  const isSolid = (signs: readonly (string | undefined)[]): boolean => signs.every((sign) => sign === '#');
  const left = isSolid(rows.map((row) => row[0]));
  const right = isSolid(rows.map((row) => row.at(-1)));
  const top = isSolid([...(rows[0] ?? '')]);
  const bottom = isSolid([...(rows.at(-1) ?? '')]);

  const signAt = (x: number, y: number): string => {
    if ((left && x === 0) || (top && y === 0) || (right && x === width - 1) || (bottom && y === height - 1))
      return '#';
    const isKept = x < old.width - Number(right) && y < old.height - Number(bottom);
    return isKept ? (rows[y]?.[x] as string) : ' ';
  };
  const squares = Array.from({ length: width * height }, (_, at) =>
    signAt(at % width, Math.floor(at / width)),
  );
  const [x, y] = [sketch.cursor % old.width, Math.floor(sketch.cursor / old.width)];
  return sketchOf(squares.join(''), width, Math.min(y, height - 1) * width + Math.min(x, width - 1));
}

/** Floor is spelled out, so that nothing is lost where margins and blank lines are dropped. */
export const textOf = ({ rows }: Sketch): string[] => rows.map((row) => row.replaceAll(' ', '-'));

export const levelOfSketch = (sketch: Sketch): Result<Level> => readLevel(textOf(sketch));

/** The sketch as something to draw, whole and as it is. With no player, their square is -1. */
export function previewOf(sketch: Sketch): Level {
  const squares = [...sketch.rows.join('')];
  const player = squares.findIndex((sign) => '@+'.includes(sign));
  return {
    ...sizeOf(sketch),
    tiles: squares.map((sign): Tile => (sign === '#' ? 'wall' : '.*+'.includes(sign) ? 'goal' : 'floor')),
    start: {
      player,
      boxes: [...squares.keys()].filter((square) => '$*'.includes(squares[square] as string)),
    },
  };
}

export interface Pasted {
  readonly sketch: Sketch;
  readonly title?: string | undefined;
  readonly solution?: string | undefined;
}

function sketchFrom(written: readonly string[]): Sketch {
  const indent = Math.min(...written.map((row) => row.search(/\S/)));
  const rows = written.map((row) => row.slice(indent).replace(/[-_]/g, ' '));
  const width = Math.max(...rows.map(({ length }) => length));
  const squares = rows.map((row) => row.padEnd(width)).join('');
  return sketchOf(squares, width, Math.max(0, squares.search(/[@+]/)));
}

/** Reads one level in any format. A plain board is taken as it stands, even if it is not yet playable. */
export function readPasted(text: string): Result<Pasted> {
  const written = linesOf(text.replace(/\r\n?/g, '\n')).lines.map((line) => asRow(line.text));
  const rows = written.slice(written.findIndex(Boolean), written.findLastIndex(Boolean) + 1);
  const isPlain = rows.length > 0 && rows.every(Boolean) && parseBoard(rows).ok;
  if (isPlain && rows.join('').replace(/[^@+]/g, '').length < 2) return ok({ sketch: sketchFrom(rows) });

  const collection = openCollection(new TextEncoder().encode(text));
  if (!collection.ok) return collection;
  const [entry, second] = collection.value;
  if (!entry || second) return fail('several-levels', 'the text holds more than one level');
  if (!entry.level.ok) return entry.level;
  return ok({
    sketch: sketchFrom(printBoard(entry.level.value)),
    title: entry.title,
    solution: savedSolution(entry),
  });
}
