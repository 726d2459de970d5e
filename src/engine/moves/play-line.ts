import { findLegalRuns, findStepsToRun } from '../paths.ts';
import { walk } from '../play.ts';
import { isWon } from '../rules.ts';
import { findStepsToGoal } from '../solver/reach/goal-routes.ts';
import type { BoxMove, Direction, EarlyStop, Level, PlayState, Position, TypingProblem } from '../types.ts';
import type { TypedPart } from './box-moves.ts';
import { toDirections } from './lurd.ts';

/** Finds the square that a board calls by a name. */
export type NameLookup = (level: Level, position: Position, name: string) => number | undefined;

/** Each move of a box searches the board, so a line may hold this many, divided by the board's squares. */
const MAX_SEARCHED_SQUARES = 150_000;

/** The LURD of a box's move, with the shortest walks, or nothing if it cannot be made. */
export function findStepsForMove(level: Level, position: Position, move: BoxMove): string | undefined {
  if ('goal' in move) return findStepsToGoal(level, position, move);
  const { box, direction, distance } = move;
  const isLegal = findLegalRuns(level, position, [box]).some(
    (run) => run.direction === direction && run.distance === distance,
  );
  return isLegal ? findStepsToRun(level, position, move) : undefined;
}

const splitIntoRuns = (directions: readonly Direction[]): { direction: Direction; distance: number }[] =>
  (directions.join('').match(/l+|u+|r+|d+/g) ?? []).map((run) => ({
    direction: run[0] as Direction,
    distance: run.length,
  }));

/** Plays until the level is won or a part cannot be played. A wrong name is a problem of the whole line. */
export function playTypedLine(
  level: Level,
  from: PlayState,
  parts: readonly TypedPart[],
  findSquare: NameLookup,
): { lurd: string; stop?: EarlyStop } | { problem: TypingProblem } {
  const runs = parts.map(({ box, directions }) => (box ? splitIntoRuns(directions) : []));
  const limit = Math.floor(MAX_SEARCHED_SQUARES / level.tiles.length);
  if (runs.flat().length + parts.filter(({ goal }) => goal).length > limit)
    return { problem: { kind: 'too-many-boxes', limit } };
  let [play, lurd] = [from, ''];
  const take = (directions: readonly Direction[]): number => {
    const walked = walk(level, play, directions);
    [play, lurd] = [walked.play, lurd + walked.lurd];
    return walked.lurd.length;
  };

  for (const [at, { directions, box, goal }] of parts.entries()) {
    if (isWon(level, play)) break;
    if (box === undefined) {
      const taken = take(directions);
      const next = directions[taken];
      const before = lurd.length - taken;
      if (next) return { lurd, stop: { taken: lurd.length, typed: before + directions.length, next } };
      continue;
    }
    const index = play.boxes.indexOf(findSquare(level, play, box) ?? -1);
    if (index < 0) return { problem: { kind: 'no-box', text: box } };
    const target = goal === undefined ? undefined : (findSquare(level, play, goal) ?? -1);
    if (target !== undefined && level.tiles[target] !== 'goal')
      return { problem: { kind: 'no-goal', text: goal as string } };

    for (const leg of [...(runs[at] ?? []), ...(target === undefined ? [] : [{ goal: target }])]) {
      const square = play.boxes[index] as number;
      if (isWon(level, play) || ('goal' in leg && leg.goal === square && lurd !== '')) break;
      const steps = findStepsForMove(level, play, { box: square, ...leg });
      if (!steps) return { lurd, stop: 'goal' in leg ? { box, goal: goal as string } : { box, ...leg } };
      take(toDirections(steps));
    }
  }
  return { lurd };
}
