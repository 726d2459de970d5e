import { MAX_HISTORY_MOVES } from '../limits.ts';
import { fail, ok } from '../result.ts';
import type { Direction, Result } from '../types.ts';
import { expandRuns } from './run-length.ts';

export function toDirections(lurd: string): Direction[] {
  return [...lurd.toLowerCase()] as Direction[];
}

export function countPushes(lurd: string): number {
  return lurd.replace(/[lurd]/g, '').length;
}

/** The move count after each straight run of pushes. */
export const listRunEnds = (lurd: string): number[] =>
  Array.from(lurd.matchAll(/L+|U+|R+|D+/g), ({ 0: run, index }) => index + run.length);

const PROBLEMS = {
  'idle-count': 'a count repeats nothing',
  unopened: '")" closes no group',
  unclosed: '"(" is never closed',
  'too-deep': 'groups nest too deeply',
};

/** Like `parseLurd`, but returns the letters as a string. */
export function expandLurd(text: string): Result<string> {
  const bad = (problem: string, at: number): Result<never> =>
    fail('bad-moves', `${problem} at character ${at + 1} of the moves`);
  const unknown = /[^lurd\d()\s]/iu.exec(text);
  if (unknown) return bad(`"${unknown[0]}" is not l, u, r or d`, unknown.index);

  const expansion = expandRuns(text.replace(/\s+/g, ''), MAX_HISTORY_MOVES);
  if ('text' in expansion) return ok(expansion.text);
  if (expansion.problem === 'too-long')
    return fail('too-many-moves', `the moves pass the limit of ${MAX_HISTORY_MOVES.toLocaleString('en')}`);
  // `expansion.at` was counted without the spaces.
  let at = -1;
  for (let left = expansion.at; left >= 0; ) if (/\S/.test(text.charAt(++at))) left--;
  return bad(PROBLEMS[expansion.problem], at);
}

/**
 * Reads LURD with counts and nested groups, such as `3r2(dL)`. Case is ignored, because published
 * solutions often get it wrong: which steps push is found by playing them.
 */
export function parseLurd(text: string): Result<Direction[]> {
  const letters = expandLurd(text);
  return letters.ok ? ok(toDirections(letters.value)) : letters;
}
