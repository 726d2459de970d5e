import { MAX_HISTORY_MOVES } from './limits.ts';
import { fail, ok } from './result.ts';
import type { Direction, Result } from './types.ts';

/** The directions of a plain run of LURD letters. */
export function directionsOf(lurd: string): Direction[] {
  return [...lurd.toLowerCase()] as Direction[];
}

export function countPushes(lurd: string): number {
  return lurd.replace(/[lurd]/g, '').length;
}

/**
 * Reads LURD with counts and nested groups, such as `3r2(dL)`. Case is ignored, because published
 * solutions often get it wrong: which steps push is found by playing them.
 */
export function parseLurd(text: string): Result<Direction[]> {
  const open: { before: string; times: number; at: number }[] = [];
  let steps = '';
  let stepsOutside = 0;
  const bad = (problem: string, at: number): Result<never> =>
    fail('bad-moves', `${problem} at character ${at + 1} of the moves`);

  for (const { 1: count = '', 2: symbol = '', index, 0: token } of text.matchAll(/\s*(\d*)\s*(\S|$)/gu)) {
    const at = index + token.length - symbol.length;
    let times = count === '' ? 1 : Number(count);
    let repeated = symbol;
    if (count !== '' && (symbol === '' || symbol === ')'))
      return bad('a count repeats nothing', index + token.indexOf(count));
    if (symbol === '') break;
    if (symbol === '(') {
      open.push({ before: steps, times, at });
      stepsOutside += steps.length;
      steps = '';
      continue;
    }
    if (symbol === ')') {
      const group = open.pop();
      if (!group) return bad('")" closes no group', at);
      [repeated, times, steps] = [steps, group.times, group.before];
      stepsOutside -= steps.length;
    } else if (!/[lurd]/i.test(symbol)) {
      return bad(`"${symbol}" is not l, u, r or d`, at);
    }
    if (
      times > MAX_HISTORY_MOVES ||
      stepsOutside + steps.length + repeated.length * times > MAX_HISTORY_MOVES
    ) {
      return fail('too-many-moves', `the moves pass the limit of ${MAX_HISTORY_MOVES.toLocaleString('en')}`);
    }
    steps += repeated.repeat(times);
  }

  const unclosed = open.pop();
  return unclosed ? bad('"(" is never closed', unclosed.at) : ok(directionsOf(steps));
}
