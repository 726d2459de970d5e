import type { LevelStyle } from '../../types.ts';
import { type Puzzle, RoomAnalyser } from '../analyser.ts';
import { type Generated, prove } from '../finish.ts';
import { type Climb, hillClimb, type Rated } from '../hill-climb.ts';
import { isInBand, scoreDifficulty } from '../recipe.ts';
import { Rng } from '../rng.ts';
import { countCorners, countTouching, without } from './geometry.ts';
import { keepsRules, listImages, mutateStyledRoom, type StyledRoom } from './styled-room.ts';
import { STYLES, type StyleRecipe } from './styles.ts';

const MAX_POSITIONS = 15_000;

/** Prefers a plain outline of the wanted size, boxes that stand apart, and choice from the first push on. */
export function scoreStyleAppeal(puzzle: Puzzle): number {
  const { room, start, changes, lines, moves, detours, unmovedBoxes, firstPushes, positions } = puzzle;
  // About twice the base-2 logarithm, as an integer.
  const freedom = 32 - Math.clz32(Math.min(positions, 2000) ** 2);
  return (
    6 * Math.min(lines, 2 * changes + 1) +
    8 * Math.min(detours, changes) +
    8 * freedom +
    (firstPushes > 1 ? 40 + 8 * Math.min(firstPushes, 4) : 0) -
    moves -
    7 * countCorners(room) -
    15 * countTouching(room.grid, without(start.boxes, room.goals)) -
    60 * unmovedBoxes
  );
}

function planClimb(
  style: LevelStyle,
  recipe: StyleRecipe,
  rng: Rng,
  analyser: RoomAnalyser,
): Climb<StyledRoom> {
  const { draw, maxUnmoved = 0 } = STYLES[style];
  const [boxes, size] = [rng.pick(recipe.boxes), rng.between(recipe.floor)];
  const aim = Math.max(rng.between(recipe.aim), boxes - maxUnmoved + 1);
  return {
    maxStalledSteps: 150,
    polish: recipe.polish,
    createRoom() {
      for (;;) {
        const room = draw(rng, boxes);
        if (room.goals.length === boxes && keepsRules(room)) return room;
      }
    },
    mutateRoom: (room) => mutateStyledRoom(rng, room),
    findPuzzles: (room) =>
      analyser.findHardest(room, {
        maxChanges: aim,
        count: 8,
        allowsStart: (start) => room.rules.allowsStart(start, room),
      }),
    score: (puzzle, { floor, rules }) =>
      scoreDifficulty(puzzle, recipe) +
      scoreStyleAppeal(puzzle) +
      (rules.scoreBonus?.(puzzle) ?? 0) -
      6 * Math.abs(floor.length - size),
    isGoodEnough: (puzzle) =>
      isInBand(puzzle, recipe) &&
      puzzle.unmovedBoxes <= maxUnmoved &&
      puzzle.changes > boxes - puzzle.unmovedBoxes &&
      puzzle.moves <= recipe.maxMoves,
  };
}

/** Rooms are drawn facing one way, so a finished one is mirrored at random. */
function mirrorAtRandom(rng: Rng, puzzle: Puzzle, mustUse: readonly number[]): [Puzzle, number[]] {
  const { room, start } = puzzle;
  const { width, height } = room.grid;
  const [flipsX, flipsY] = [rng.below(2) === 0, rng.below(2) === 0];
  const flip = (square: number): number => {
    const [x, y] = [square % width, Math.floor(square / width)];
    return (flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x);
  };
  const flipped = {
    room: { grid: room.grid, floor: room.floor.map(flip), goals: room.goals.map(flip) },
    start: { player: flip(start.player), boxes: start.boxes.map(flip) },
  };
  return [{ ...puzzle, ...flipped }, mustUse.map(flip)];
}

/** Places the player, on the axis if there is one. Spare floor stays, since it is part of the shape. */
function finishLevel(
  { room, puzzle: draft }: Rated<StyledRoom>,
  recipe: StyleRecipe,
  rng: Rng,
  analyser: RoomAnalyser,
): Generated | undefined {
  analyser.measure(room, draft.start);
  const places = without(analyser.playerRegion(draft.start), room.goals);
  if (places.length === 0) return undefined;
  const fewest = Math.min(...places.map((square) => listImages(room, square).length));
  const player = rng.pick(places.filter((square) => listImages(room, square).length === fewest));
  const placed = { ...draft, start: { ...draft.start, player } };
  const [puzzle, mustUse] = mirrorAtRandom(rng, placed, room.rules.mustUse ?? []);
  const proof = prove(puzzle.room, puzzle.start);
  if (!proof || proof.solution.length > recipe.maxMoves) return undefined;
  const { level, solution, used } = proof;
  if (mustUse.some((square) => !used.has(square))) return undefined;
  return { level, solution, puzzle: { ...puzzle, moves: solution.length } };
}

/** Tries new rooms until one gives a level. It counts nodes and not time, so it is deterministic. */
export function generateInStyle(
  style: LevelStyle,
  recipe: StyleRecipe,
  seed: string,
  onStep?: () => void,
): Generated {
  const rng = new Rng(seed);
  const analyser = new RoomAnalyser(MAX_POSITIONS);
  for (;;) {
    for (const finalist of hillClimb(planClimb(style, recipe, rng, analyser), rng, analyser, onStep)) {
      const generated = finishLevel(finalist, recipe, rng, analyser);
      if (generated) return generated;
    }
  }
}
