// A level being edited, which need not be valid yet.
import { neighbour, type Size, splitRows } from '../grid.ts';
import type { Brush, Direction, Level, PieceCounts, Result, Sketch, Tile } from '../types.ts';
import { readLevel } from '../validate.ts';

/** The maximum lets a whole sketch fit in the text field of a form. */
export const SKETCH_SIDES = { least: 3, most: 50 };

export const sketchSize = ({ rows }: Sketch): Size => ({ width: rows[0]?.length ?? 0, height: rows.length });

/** `squares` are XSB symbols, row by row. */
export function createSketch(squares: string, width: number, cursor: number): Sketch {
  return { rows: splitRows([...squares], width).map((row) => row.join('')), cursor };
}

/** An empty room with the player. It is wider than tall, to leave space for the controls on a phone. */
export const BLANK_SKETCH: Sketch = {
  rows: ['#########', '#@      #', '#       #', '#       #', '#       #', '#########'],
  cursor: 22,
};

export function moveCursor(sketch: Sketch, direction: Direction): Sketch {
  return { ...sketch, cursor: neighbour(sketchSize(sketch), sketch.cursor, direction) ?? sketch.cursor };
}

/** Painting a box or the player keeps the goal below. A painted goal goes under what is there. */
function applyBrush(symbol: string, brush: Brush): string {
  const isGoal = '.*+'.includes(symbol);
  const goal = '$*'.includes(symbol) ? '*' : '@+'.includes(symbol) ? '+' : '.';
  return { wall: '#', floor: ' ', boxOnGoal: '*', box: isGoal ? '*' : '$', player: isGoal ? '+' : '@', goal }[
    brush
  ];
}

export function paintSketch(sketch: Sketch, brush: Brush): Sketch {
  const { cursor } = sketch;
  const all = sketch.rows.join('');
  const squares = [...(brush === 'player' ? all.replace('@', ' ').replace('+', '.') : all)];
  squares[cursor] = applyBrush(squares[cursor] as string, brush);
  return { ...sketch, ...createSketch(squares.join(''), sketchSize(sketch).width, cursor) };
}

/** Resizes at the right and the bottom. A complete outer wall moves with the edge. */
export function resizeSketch(sketch: Sketch, width: number, height: number): Sketch {
  const { rows } = sketch;
  const old = sketchSize(sketch);
  const isFramed = rows.every((row, y) => (y === 0 || y === old.height - 1 ? /^#+$/ : /^#.*#$/).test(row));
  const frame = Number(isFramed);
  const symbolAt = (x: number, y: number): string => {
    if (isFramed && (x === 0 || y === 0 || x === width - 1 || y === height - 1)) return '#';
    return x < old.width - frame && y < old.height - frame ? (rows[y]?.[x] as string) : ' ';
  };
  const squares = Array.from({ length: width * height }, (_, at) =>
    symbolAt(at % width, Math.floor(at / width)),
  );
  const [x, y] = [sketch.cursor % old.width, Math.floor(sketch.cursor / old.width)];
  const cursor = Math.min(y, height - 1) * width + Math.min(x, width - 1);
  return { ...sketch, ...createSketch(squares.join(''), width, cursor) };
}

/** What the first sketch has more of than the second, if anything. */
export function findLostPieces(before: Sketch, after: Sketch): PieceCounts | undefined {
  const count = ({ rows }: Sketch, symbols: RegExp): number => rows.join('').match(symbols)?.length ?? 0;
  const lost = (symbols: RegExp): number => count(before, symbols) - count(after, symbols);
  const pieces = { boxes: lost(/[$*]/g), goals: lost(/[.*+]/g), players: lost(/[@+]/g) };
  return Object.values(pieces).some(Boolean) ? pieces : undefined;
}

/** Prints floor as `-`, so that nothing is lost where margins and blank lines are dropped. */
export const printSketch = ({ rows }: Sketch): string[] => rows.map((row) => row.replaceAll(' ', '-'));

export const validateSketch = (sketch: Sketch): Result<Level> => readLevel(printSketch(sketch));

/** Converts a sketch for drawing, without validation. With no player, the player's square is -1. */
export function previewSketch(sketch: Sketch): Level {
  const squares = [...sketch.rows.join('')];
  const player = squares.findIndex((symbol) => '@+'.includes(symbol));
  const boxes = [...squares.keys()].filter((square) => '$*'.includes(squares[square] as string));
  const toTile = (symbol: string): Tile =>
    symbol === '#' ? 'wall' : '.*+'.includes(symbol) ? 'goal' : 'floor';
  return { ...sketchSize(sketch), tiles: squares.map(toTile), start: { player, boxes } };
}
