// Savings that need no other plan: they leave the rest of a solution as it is.

import { toDirections } from '../moves/lurd.ts';
import { type OptimizeOptions, optimize } from '../optimize.ts';
import { findWalk } from '../paths.ts';
import { initialPlay, listRuns, walk } from '../play.ts';
import { isWon } from '../rules.ts';
import { Budget } from '../solver/budget.ts';
import { Maze } from '../solver/maze.ts';
import { parsePushes, toLurd } from '../solver/pushes.ts';
import { Shortener } from '../solver/shorten/shortener.ts';
import type { Level, PlayState, Tile } from '../types.ts';

/** A part of a solution is searched by itself while it moves at most this many boxes, in this many straight runs. */
const PART = { boxes: 3, runs: 10 };
/** One part may take this share of the time that is left. */
const PART_SHARE = 1 / 8;

/** The same solution with the shortest walks, and without the pushes that it takes back. */
export function removeDetours(level: Level, lurd: string, { seconds, bytes }: OptimizeOptions): string {
  const maze = Maze.of(level);
  const start = maze.place(level.start);
  const shortener = new Shortener(maze, start, parsePushes(maze, start, lurd));
  new Budget({ bytes }).tryWithin({ seconds }, (part) => shortener.run(part, 'detours'));
  return toLurd(maze, start, shortener.pushes);
}

/** A small level in which the boxes that a part moves must get to where it leaves them. The others are walls. */
function toPartLevel(level: Level, from: PlayState, to: PlayState, moved: readonly number[]): Level {
  const tiles = level.tiles.map((tile): Tile => (tile === 'goal' ? 'floor' : tile));
  for (const [index, box] of to.boxes.entries()) tiles[box] = moved.includes(index) ? 'goal' : 'wall';
  return {
    ...level,
    tiles,
    start: { player: from.player, boxes: from.boxes.filter((_, index) => moved.includes(index)) },
  };
}

/** The walk from the end of a new way to that of the old one. A win needs none, unless it comes too early. */
function findRejoiningWalk(level: Level, reached: PlayState, old: PlayState): string | undefined {
  if (!isWon(level, reached)) return findWalk(level, reached, old.player);
  return isWon(level, old) ? '' : undefined;
}

/** Shortens each part of a solution by itself, until the deadline. */
export function shortenParts(level: Level, lurd: string, options: OptimizeOptions, deadline: number): string {
  // Each is a walk and then a straight run.
  const steps: string[] = lurd.match(/[lurd]*(?:L+|U+|R+|D+)/g) ?? [];
  const runs = listRuns(level, initialPlay(level), lurd);
  let play = initialPlay(level);
  for (let first = 0; first < steps.length && performance.now() < deadline; ) {
    const moved = new Set<number>();
    let end = first;
    for (const { box } of runs.slice(first, first + PART.runs)) {
      if (!moved.has(box) && moved.size === PART.boxes) break;
      moved.add(box);
      end++;
    }
    const part = steps.slice(first, end).join('');
    const after = walk(level, play, toDirections(part)).play;
    const small = toPartLevel(level, play, after, [...moved]);
    const seconds = ((deadline - performance.now()) / 1000) * PART_SHARE;
    // A part that has its boxes in place before its end only lets the player through.
    const isPlain = walk(small, initialPlay(small), toDirections(part)).lurd === part;
    const solution = isPlain ? optimize(small, part, { ...options, seconds }).solution : part;

    const rest = findRejoiningWalk(level, walk(level, play, toDirections(solution)).play, after);
    if (rest !== undefined && (solution + rest).length < part.length)
      steps.splice(first, end - first, solution + rest, ...Array<string>(end - first - 1).fill(''));
    [play, first] = [after, end];
  }
  return steps.join('');
}
