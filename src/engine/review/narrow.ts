// Finds the moves inside a long stretch at which its loss really arises. A move loses as much as the best
// finish gets longer by it, so a binary search over the positions finds each such move.

import { listRunEnds, toDirections } from '../moves/lurd.ts';
import { type OptimizeOptions, optimize } from '../optimize.ts';
import { initialPlay, walk } from '../play.ts';
import type { Level, Stretch } from '../types.ts';

/** A longer stretch is hard to take in. */
export const LONG_STRETCH = 14;
/** One search may take this share of the time that is left. */
const SEARCH_SHARE = 1 / 4;

/** A move count of the player's solution, with the best way from there to a win. */
interface Point {
  readonly at: number;
  readonly finish: string;
}

const total = ({ at, finish }: Point): number => at + finish.length;

/** The end of a straight run of pushes near the middle of two points, if there is one between them. */
function findMiddle(lurd: string, from: number, to: number): number | undefined {
  const ends = listRunEnds(lurd.slice(from, to)).map((end) => from + end);
  const inside = ends.filter((end) => end < to);
  return inside[inside.length >> 1];
}

/** Joins neighbours while they stay short, since one mistake often takes several pushes. */
function joinNeighbours(losses: readonly (readonly [Point, Point])[]): [Point, Point][] {
  const joined: [Point, Point][] = [];
  for (const [start, end] of losses) {
    const last = joined.at(-1);
    if (last?.[1] === start && end.at - last[0].at <= LONG_STRETCH) last[1] = end;
    else joined.push([start, end]);
  }
  return joined;
}

/**
 * `rest` is the best way to a win from the stretch's end. The parts' savings add up to the stretch's. Where a search
 * proves nothing in time, that part stays as long as it is.
 */
export function narrowStretch(
  level: Level,
  lurd: string,
  stretch: Stretch,
  rest: string,
  options: OptimizeOptions,
  deadline: number,
): Stretch[] {
  const findLosses = (start: Point, end: Point): [Point, Point][] => {
    if (total(start) >= total(end)) return [];
    const at = findMiddle(lurd, start.at, end.at);
    const seconds = ((deadline - performance.now()) / 1000) * SEARCH_SHARE;
    if (at === undefined || seconds <= 0) return [[start, end]];
    const { play } = walk(level, initialPlay(level), toDirections(lurd.slice(0, at)));
    const { solution, optimal } = optimize({ ...level, start: play }, lurd.slice(at, end.at) + end.finish, {
      ...options,
      seconds,
    });
    const middle = { at, finish: solution };
    const isKnown = total(middle) === total(start) || (optimal && total(middle) > total(start));
    return isKnown ? [...findLosses(start, middle), ...findLosses(middle, end)] : [[start, end]];
  };

  const losses = findLosses(
    { at: stretch.from, finish: stretch.better + rest },
    { at: stretch.to, finish: rest },
  );
  return joinNeighbours(losses).map(([start, end]) => {
    if (start.at === stretch.from && end.at === stretch.to) return stretch;
    let same = 0;
    while (start.at + same < end.at - 1 && start.finish[same] === lurd[start.at + same]) same++;
    return {
      from: start.at + same,
      to: end.at,
      better: start.finish.slice(same),
      saving: total(end) - total(start),
      wins: true,
    };
  });
}
