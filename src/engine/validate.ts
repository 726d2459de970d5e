import { flood } from './grid.ts';
import { fail, ok } from './result.ts';
import type { FaultCode, Level, Result, Square, Tile } from './types.ts';
import { type ParsedBoard, parseBoard } from './xsb.ts';

const GOALS: readonly Square[] = ['goal', 'boxOnGoal', 'playerOnGoal'];

function toTile(square: Square, reachable: boolean): Tile {
  if (square === 'wall') return 'wall';
  if (square === 'boxOnGoal' && !reachable) return 'scenery';
  if (GOALS.includes(square)) return 'goal';
  return reachable ? 'floor' : 'outside';
}

function trimMargins({ width, tiles, start }: Level): Level {
  const used = [...tiles.keys()].filter((square) => tiles[square] !== 'outside');
  const columns = used.map((square) => square % width);
  const rows = used.map((square) => Math.floor(square / width));
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const size = { width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
  const moved = (square: number): number =>
    (Math.floor(square / width) - top) * size.width + (square % width) - left;

  const trimmed = new Array<Tile>(size.width * size.height).fill('outside');
  for (const square of used) trimmed[moved(square)] = tiles[square] ?? 'outside';
  return { ...size, tiles: trimmed, start: { player: moved(start.player), boxes: start.boxes.map(moved) } };
}

/**
 * Checks that a board can be played, but not that it can be solved. It need not be enclosed, because the
 * grid's edge acts as a wall, and it may have spare goals.
 */
function validate(parsed: ParsedBoard): Result<Level> {
  const { width, height, squares, origin } = parsed;
  const failBoard = (code: FaultCode, problem: string): Result<never> =>
    fail(code, `the board at line ${origin.lines[0]} ${problem}`, { line: origin.lines[0] });
  const failAt = (square: number, code: FaultCode, before: string, after = ''): Result<never> => {
    const line = origin.lines[Math.floor(square / width)];
    const column = origin.column + (square % width);
    return fail(code, `${before} at line ${line}, column ${column}${after}`, { line, column });
  };
  const all = [...squares.keys()];
  const find = (...kinds: readonly Square[]): number[] =>
    all.filter((square) => kinds.includes(squares[square] as Square));

  const [player, secondPlayer] = find('player', 'playerOnGoal');
  if (player === undefined) return failBoard('no-player', 'has no player (@)');
  if (secondPlayer !== undefined) return failAt(secondPlayer, 'several-players', 'a second player stands');

  const reachable = flood(parsed, player, (square) => squares[square] !== 'wall');
  const offGoal = find('box');
  const sealed = offGoal.find((square) => !reachable.has(square));
  if (sealed !== undefined)
    return failAt(sealed, 'sealed-box', 'the box', ' is walled off from the player and is on no goal');

  const boxes = find('box', 'boxOnGoal').filter((square) => reachable.has(square));
  const goals = find(...GOALS).filter((square) => reachable.has(square));
  if (boxes.length === 0) return failBoard('no-boxes', 'has no box ($) to push');
  if (boxes.length > goals.length) {
    const problem = `has more boxes (${boxes.length}) than goals within reach (${goals.length})`;
    return failBoard('too-few-goals', problem);
  }
  if (offGoal.length === 0)
    return failBoard('already-solved', 'starts solved: every box is already on a goal');

  const tiles = squares.map((kind, square) => toTile(kind, reachable.has(square)));
  return ok(trimMargins({ width, height, tiles, start: { player, boxes } }));
}

export function readLevel(rows: readonly string[], lines?: readonly number[]): Result<Level> {
  const parsed = parseBoard(rows, lines);
  return parsed.ok ? validate(parsed.value) : parsed;
}
