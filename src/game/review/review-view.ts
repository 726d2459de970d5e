// One position of a review. All of it is pure.

import { countPushes, listRunEnds, toDirections } from '../../engine/moves/lurd.ts';
import { initialPlay, listRuns, walk } from '../../engine/play.ts';
import type { Level, PlayState, Stretch } from '../../engine/types.ts';
import type { Review } from '../../model/review.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';

/** More than this of one way, in moves and in straight pushes, is a tangle on a phone. */
const MAX_SHOWN = { moves: 24, runs: 3 };
/** One look at a better way shows at most this share of a solution's pushes, since showing half costs another star. */
const MAX_REVEALED = 1 / 3;

export interface ReviewPlace {
  /** The index of the chosen stretch. */
  readonly stretch: number;
  /** Whether the line takes that stretch's better way. */
  readonly isBetter: boolean;
  /** The moves made along the line. */
  readonly at: number;
}

/** The moves that are drawn from the position on. */
export interface Way {
  readonly lurd: string;
  /** Its straight pushes. `box` is a box's index in the position. */
  readonly runs: ReturnType<typeof listRuns>;
  /** Whether the stretch goes on past these moves. */
  readonly isCut: boolean;
}

export interface ReviewView {
  readonly review: Review;
  readonly level: Level;
  readonly place: ReviewPlace;
  /** The chosen stretch, if the position is its start. */
  readonly opened: Stretch | undefined;
  readonly play: PlayState;
  /** The moves that led to the position. */
  readonly played: string;
  readonly own: Way | undefined;
  readonly better: Way | undefined;
  /** Where a step back and a step on lead, if anywhere. */
  readonly previous: number | undefined;
  readonly next: number | undefined;
  /** The pushes of the player's solution. */
  readonly pushes: number;
  /** Whether the position is the win. */
  readonly isEnd: boolean;
}

/** The move count after each push. */
export const listPushEnds = (lurd: string): number[] =>
  Array.from(lurd.matchAll(/[LURD]/g), ({ index }) => index + 1);

/** A review opens at its costliest stretch. */
export const stretchPlace = ({ stretches }: Review, stretch = 0): ReviewPlace => ({
  stretch,
  isBetter: false,
  at: stretches[stretch]?.from ?? 0,
});

function toWay(level: Level, play: PlayState, moves: string, maxPushes = Infinity): Way {
  const pushEnds = listPushEnds(moves);
  const start = moves.slice(
    0,
    Math.min(MAX_SHOWN.moves, pushEnds.length > maxPushes ? (pushEnds[maxPushes - 1] as number) : Infinity),
  );
  const ends = listRunEnds(start);
  const lurd = ends.length > MAX_SHOWN.runs ? start.slice(0, ends[MAX_SHOWN.runs - 1]) : start;
  return { lurd, runs: listRuns(level, play, lurd), isCut: lurd.length < moves.length };
}

/** A place that the review does not have is taken for the nearest that it has. */
export function buildReviewView(review: Review, wanted: ReviewPlace): ReviewView {
  const level = parseStoredLevel(review.level);
  const stretch = review.stretches[wanted.stretch];
  const detour = wanted.isBetter ? stretch : undefined;
  const line = detour ? review.lurd.slice(0, detour.from) + detour.better : review.lurd;
  const first = detour?.from ?? 0;
  const at = Math.max(first, Math.min(line.length, wanted.at));
  const stops = [first, ...listPushEnds(line), line.length]
    .filter((stop) => stop >= first)
    .sort((one, other) => one - other);
  const next = stops.find((stop) => stop > at);

  const played = line.slice(0, at);
  const { play } = walk(level, initialPlay(level), toDirections(played));
  const opened = stretch?.from === at ? stretch : undefined;
  const pushes = countPushes(review.lurd);
  const fewestPushes = Math.min(
    pushes,
    countPushes(detour?.wins === false ? line + review.lurd.slice(detour.to) : line),
  );
  const ahead = toWay(
    level,
    play,
    line.slice(at, opened ? undefined : (next ?? at)),
    Math.max(1, Math.floor(fewestPushes * MAX_REVEALED)),
  );
  const own = opened ? toWay(level, play, review.lurd.slice(at, opened.to)) : detour ? undefined : ahead;
  return {
    review,
    level,
    place: { stretch: stretch ? wanted.stretch : 0, isBetter: detour !== undefined, at },
    opened,
    play,
    played,
    own,
    better: detour && ahead,
    previous: stops.findLast((stop) => stop < at),
    next,
    pushes,
    isEnd: next === undefined && (!detour || detour.wins),
  };
}
