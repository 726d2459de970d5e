// Compares two solutions of a level, between the positions that both pass.

import type { Level, Stretch } from '../types.ts';

/** Spreads a square's number over 32 bits. */
function scramble(square: number, salt: number): number {
  const mixed = Math.imul(square + 1, salt);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) ^ (mixed >>> 13);
}

/** A key for the position before each move, and after the last. The boxes are a 64-bit hash. */
function listPositionKeys({ width, start }: Level, lurd: string): string[] {
  const strides: Record<string, number> = { l: -1, u: -width, r: 1, d: width };
  let [player, low, high] = [start.player, 0, 0];
  const keys = [`${player} 0 0`];
  for (const letter of lurd) {
    const stride = strides[letter.toLowerCase()] as number;
    player += stride;
    for (const square of letter in strides ? [] : [player, player + stride]) {
      low ^= scramble(square, 0x9e3779b1);
      high ^= scramble(square, 0x85ebca6b);
    }
    keys.push(`${player} ${low} ${high}`);
  }
  return keys;
}

interface Meeting {
  readonly own: number;
  readonly better: number;
  readonly previous?: Meeting;
}

/** The last of a longest chain of positions that both solutions pass in the same order. */
function findMeetings(level: Level, own: string, better: string): Meeting {
  const places = new Map(listPositionKeys(level, better).map((key, at) => [key, at]));
  // For each length, the chain that ends earliest in the better solution.
  const chains: Meeting[] = [{ own: 0, better: 0 }];
  for (const [at, key] of listPositionKeys(level, own).entries()) {
    const place = places.get(key);
    if (!place) continue;
    let [low, high] = [1, chains.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((chains[middle] as Meeting).better < place) low = middle + 1;
      else high = middle;
    }
    if (chains[low]?.better !== place) chains[low] = { own: at, better: place, previous: chains[low - 1] };
  }
  return chains.at(-1) as Meeting;
}

/** The stretches between two meetings in which the better solution takes fewer moves, in order. */
export function findStretches(level: Level, own: string, better: string): Stretch[] {
  const stretches: Stretch[] = [];
  const last = findMeetings(level, own, better);
  // The two may win in different positions.
  const ending: Meeting = { own: own.length, better: better.length, previous: last };
  for (let end = ending; end.previous; end = end.previous) {
    let [from, to, way] = [end.previous.own, end.own, better.slice(end.previous.better, end.better)];
    if (to - from <= way.length) continue;
    for (; end !== ending && way !== '' && way.at(-1) === own[to - 1]; to--) way = way.slice(0, -1);
    for (; way !== '' && way[0] === own[from]; from++) way = way.slice(1);
    stretches.push({ from, to, better: way, saving: to - from - way.length, wins: to === own.length });
  }
  return stretches.reverse();
}
