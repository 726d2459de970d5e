import { MAX_HISTORY_MOVES } from '../limits.ts';
import type { TypedMoves, TypingProblem } from '../types.ts';
import { parseLurd } from './lurd.ts';
import { type Side, type Token, tokensOf } from './tokens.ts';

/** What `export` or a level file puts in front of the moves. They then begin at the level's start. */
const LABEL = /^(?:.*lurd[^:\n]{0,40}|\s*solution[^:\n]{0,20}):/s;
/** What `export` puts in front of the level. With no label for moves after it, there are none. */
const LEVEL_LABEL = /xsb\)?:/;

/** Unwinds the reading of a line. It never leaves this file. */
class Mistyped extends Error {
  constructor(readonly problem: TypingProblem) {
    super(problem.kind);
  }
}

/** Drops what keyboards and chat clients add. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u20e3/gu, '')
    .replace(/```(?:te?xt|lurd)\n|[`"'“”‘’]/g, '')
    .replace(/:arrow_(left|up|right|down):/g, '$1');
}

const endsStep = (token: Token | undefined): boolean => token?.kind === 'step' || token?.kind === ')';
const beginsStep = (token: Token | undefined): boolean => token?.kind === 'step' || token?.kind === '(';

/** LURD counts what follows, and Chinese what went before, though `右3下` may also mean "right, 3 times". */
function customFor(last: string, next: string): Side | undefined {
  if (/^[a-z(]$/.test(next)) return 'after';
  return /[左上右下]/.test(last) && next !== '下' ? 'before' : undefined;
}

/**
 * The count of each token that has one. A count that could go either way follows the line's other
 * counts, and with none to follow, the custom of its notation.
 */
function countsOf(tokens: readonly Token[]): Map<number, string> {
  const found = [...tokens.entries()].flatMap(([at, token]) => {
    if (token.kind !== 'count') return [];
    const [hasBefore, hasAfter] = [endsStep(tokens[at - 1]), beginsStep(tokens[at + 1])];
    if (!hasBefore && !hasAfter) throw new Mistyped({ kind: 'count', text: token.text });
    const only: Side = hasBefore ? 'before' : 'after';
    return [{ ...token, at, side: hasBefore && hasAfter ? token.side : only }];
  });
  const [habit, otherHabit] = new Set(found.flatMap(({ side }) => side ?? []));

  const counts = new Map<number, string>();
  for (const { at, text, times, side: told } of found) {
    const [last = '', next = ''] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    const side = told ?? (otherHabit ? undefined : (habit ?? customFor(last, next)));
    const step = side === 'before' ? at - 1 : at + 1;
    if (!side || counts.has(step))
      throw new Mistyped({ kind: 'ambiguous', text: `${last} ${text} ${next}`.trim() });
    counts.set(step, times);
  }
  return counts;
}

/** One notation to a line. That keeps a typo or a box's letter, as in `A right`, from being taken for a step. */
function notationOf(tokens: readonly Token[]): 'wasd' | 'only-d' | 'other' {
  const stranger = tokens.find(({ kind }) => kind === 'stranger');
  if (stranger) throw new Mistyped({ kind: 'unknown', text: stranger.text });
  const steps = tokens.filter(({ kind }) => kind === 'step').map(({ text }) => text);
  const letters = steps.filter((text) => /^[lurdwas]$/.test(text)).join('');
  if (letters.length > 0 && letters.length < steps.length) throw new Mistyped({ kind: 'letters-and-words' });
  if (!/[was]/.test(letters)) return /^d+$/.test(letters) ? 'only-d' : 'other';
  if (/[lur]/.test(letters)) throw new Mistyped({ kind: 'mixed' });
  return 'wasd';
}

function lurdOf(tokens: readonly Token[], isWasd: boolean): string {
  const counts = countsOf(tokens);
  const parts = tokens.map(() => '');
  const opened: number[] = [];
  for (const [at, token] of tokens.entries()) {
    const count = counts.get(at) ?? '';
    if (token.kind === 'step') {
      parts[at] = count + (isWasd && token.text === 'd' ? 'r' : token.direction);
    } else if (token.kind === '(') {
      parts[at] = `${count}(`;
      opened.push(at);
    } else if (token.kind === ')') {
      const opening = opened.pop();
      if (opening === undefined) throw new Mistyped({ kind: 'brackets' });
      if (count && counts.has(opening)) throw new Mistyped({ kind: 'count', text: count });
      parts[opening] = count + parts[opening];
      parts[at] = ')';
    }
  }
  if (opened.length > 0) throw new Mistyped({ kind: 'brackets' });
  return parts.join('');
}

/**
 * Reads what a player types or pastes: LURD, WASD, arrows and direction words, with counts and
 * groups. `d` is right in a line that has a `w`, `a` or `s`, and down in any other.
 */
export function parseTypedMoves(typed: string): TypedMoves | { readonly problem: TypingProblem } {
  const whole = tidy(typed);
  const moves = whole.replace(LABEL, '').trim();
  if (LEVEL_LABEL.test(moves)) return { problem: { kind: 'empty' } };
  // A solution that was wrapped may break anywhere. In other text, a line's end is as good as a comma.
  const isWrapped = /^[lurd\d()]{40}[lurd\d()\n]*$/.test(moves);
  const tokens = tokensOf(isWrapped ? moves.replaceAll('\n', '') : moves);
  try {
    const notation = notationOf(tokens);
    const steps = parseLurd(lurdOf(tokens, notation === 'wasd'));
    if (!steps.ok) return { problem: { kind: 'too-many', limit: MAX_HISTORY_MOVES } };
    if (steps.value.length === 0) return { problem: { kind: 'empty' } };
    return { directions: steps.value, isFromStart: moves !== whole.trim(), isOnlyD: notation === 'only-d' };
  } catch (error) {
    if (error instanceof Mistyped) return { problem: error.problem };
    throw error;
  }
}
