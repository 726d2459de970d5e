import { scoreStyleAppeal } from '../../src/engine/generator/styles/generate-in-style.ts';
import { LEVEL_STYLES, type LevelStyle } from '../../src/engine/types.ts';
import { areAlike } from '../similar-floors.ts';
import type { Candidate } from './pool.ts';
import { SHAPES } from './shapes.ts';

/** For each number of box changes, how many levels each style has. */
export const PICKS: Readonly<Record<number, number>> = {
  4: 2,
  5: 2,
  6: 3,
  7: 3,
  8: 3,
  9: 2,
  10: 2,
  11: 1,
  12: 1,
  14: 1,
};

/** Added to a level's appeal, so that the gallery has each shape about as often as Microban. */
const SHAPE_BONUS: Readonly<Record<keyof typeof SHAPES, number>> = {
  goalBlock: 15,
  twoRooms: 60,
  large: 55,
  manyBoxes: 10,
  symmetric: 0,
};
/** Subtracted for each square past the first few that the solution never uses: such floor is only padding. */
const SPARE_PENALTY = 10;
const FREE_SPARE = 4;

type PoolSource = (style: LevelStyle, changes: number, picks: number) => readonly Candidate[];

function score({ level, puzzle, solution }: Candidate): number {
  const strides: Record<string, number> = { l: -1, r: 1, u: -level.width, d: level.width };
  const used = new Set([level.start.player, ...level.start.boxes]);
  let { player } = level.start;
  for (const letter of solution) {
    const stride = strides[letter.toLowerCase()] as number;
    player += stride;
    used.add(player).add(letter < 'a' ? player + stride : player);
  }
  const bonus = Object.entries(SHAPES).reduce(
    (sum, [shape, has]) => sum + (has(level) ? SHAPE_BONUS[shape as keyof typeof SHAPES] : 0),
    0,
  );
  const spare = Math.max(0, puzzle.room.floor.length - used.size - FREE_SPARE);
  return scoreStyleAppeal(puzzle) + bonus - SPARE_PENALTY * spare;
}

/** The fewest box lines first, as far as that keeps neighbours in different styles. */
function arrange(left: readonly Candidate[], before: LevelStyle | undefined): Candidate[] | undefined {
  if (left.length === 0) return [];
  for (const next of left) {
    const others = left.filter((other) => other !== next);
    const rest = next.style === before ? undefined : arrange(others, next.style);
    if (rest) return [next, ...rest];
  }
  return undefined;
}

/** The most appealing levels whose floors differ, easiest first. `rejected` holds the seeds of dull ones. */
export function pickGallery(poolFor: PoolSource, rejected: ReadonlySet<string>, picks = PICKS): Candidate[] {
  const gallery: Candidate[] = [];
  for (const [changes, count] of Object.entries(picks)) {
    const group: Candidate[] = [];
    for (const style of LEVEL_STYLES) {
      const pool = poolFor(style, Number(changes), count).filter(({ seed }) => !rejected.has(seed));
      const wanted = group.length + count;
      for (const best of pool.sort((one, other) => score(other) - score(one)))
        if (group.length < wanted && ![...gallery, ...group].some(({ level }) => areAlike(level, best.level)))
          group.push(best);
      if (group.length < wanted) throw new Error(`The pool has too few ${style} levels that differ`);
    }
    group.sort(({ puzzle: one }, { puzzle: other }) => one.lines - other.lines || one.moves - other.moves);
    gallery.push(...(arrange(group, gallery.at(-1)?.style) as Candidate[]));
  }
  return gallery;
}
