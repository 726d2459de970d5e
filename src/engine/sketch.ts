// A level in the making, which need not be valid yet.
import { openCollection, savedSolution } from './collection.ts';
import { asRow } from './formats/board-lines.ts';
import { fieldsOf, isFreeText } from './formats/fields.ts';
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

/** An empty room with the player in it, and wider than high, to leave a phone room for the controls. */
export const BLANK_SKETCH: Sketch = {
  rows: ['#########', '#@      #', '#       #', '#       #', '#       #', '#########'],
  cursor: 22,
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
  return { ...sketch, ...sketchOf(squares.join(''), sizeOf(sketch).width, cursor) };
}

/** It grows and shrinks at the right and the bottom, and a wall that frames it all moves along. */
export function resized(sketch: Sketch, width: number, height: number): Sketch {
  const { rows } = sketch;
  const old = sizeOf(sketch);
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
    ...sketchOf(squares.join(''), width, Math.min(y, height - 1) * width + Math.min(x, width - 1)),
  };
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

interface Pasted {
  readonly sketch: Sketch;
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
  const lines = linesOf(text.replace(/\r\n?/g, '\n')).lines.map((line) => line.text);
  const { title, author, ...others } = Object.fromEntries(fieldsOf(lines));
  const written = lines.filter(isFreeText).map(asRow);
  const rows = written.slice(written.findIndex(Boolean), written.findLastIndex(Boolean) + 1);
  const isPlain =
    rows.length > 0 &&
    rows.every(Boolean) &&
    parseBoard(rows).ok &&
    !lines.some((line) => line.includes(';'));
  if (isPlain && Object.keys(others).length === 0 && rows.join('').replace(/[^@+]/g, '').length < 2)
    return ok({ sketch: { ...sketchFrom(rows), title, author } });

  const collection = openCollection(new TextEncoder().encode(text));
  if (!collection.ok) return fail(collection.fault.code, collection.fault.message.replace('the file', 'it'));
  const [entry, second] = collection.value;
  if (!entry || second) return fail('several-levels', 'it holds more than one level');
  if (!entry.level.ok) return entry.level;
  const sketch = { ...sketchFrom(printBoard(entry.level.value)), title: entry.title, author: entry.author };
  return ok({ sketch, solution: savedSolution(entry) });
}
