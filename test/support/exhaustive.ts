// Searches by single steps through the rules of play, with no pruning at all: slow, but easy to trust.
import { DIRECTIONS } from '../../src/engine/grid.ts';
import { isWon, step } from '../../src/engine/rules.ts';

const toKey = ({ player, boxes }) => String.fromCharCode(player, ...boxes.toSorted());

const stepsFrom = (level, position) =>
  DIRECTIONS.map((direction) => step(level, position, direction)).filter(({ kind }) => kind !== 'blocked');

function fewest(level, from, counts) {
  const seen = new Set();
  let layer = [from];
  for (let cost = 0; layer.length > 0; cost++) {
    const next = [];
    for (const position of layer) {
      const key = toKey(position);
      if (seen.has(key)) continue;
      seen.add(key);
      if (isWon(level, position)) return cost;
      for (const taken of stepsFrom(level, position)) (counts(taken) ? next : layer).push(taken.position);
    }
    layer = next;
  }
  return undefined;
}

export const fewestMoves = (level, from = level.start) => fewest(level, from, () => true);
export const fewestPushes = (level, from = level.start) => fewest(level, from, ({ kind }) => kind === 'push');

/** Returns a function that says whether a reachable position can be won. Returns undefined past `limit` positions. */
export function winnability(level, limit) {
  const before = new Map([[toKey(level.start), []]]);
  const winnable = new Set();
  const queue = [level.start];
  for (const position of queue) {
    if (queue.length > limit) return undefined;
    if (isWon(level, position)) winnable.add(toKey(position));
    for (const { position: next } of stepsFrom(level, position)) {
      const key = toKey(next);
      if (!before.has(key) && queue.push(next)) before.set(key, []);
      before.get(key).push(toKey(position));
    }
  }
  for (const key of winnable) for (const earlier of before.get(key)) winnable.add(earlier);
  return (position) => winnable.has(toKey(position));
}
