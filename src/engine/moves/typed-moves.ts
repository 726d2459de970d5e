import { MAX_HISTORY_MOVES } from '../limits.ts';
import type { TypedMoves, TypingProblem } from '../types.ts';
import { parseLurd } from './lurd.ts';
import { type CountSide, type Token, tokenise } from './tokens.ts';

/** The label that `export` or a level file puts before moves. Such moves begin at the level's start. */
const LABEL = /^(?:.*lurd[^:\n]{0,40}|\s*solution[^:\n]{0,20}):/s;
/** The label that `export` puts before the board. Without a moves label after it, there are no moves. */
const LEVEL_LABEL = /xsb\)?:/;

/** Aborts parsing. It never leaves this file. */
class TypingError extends Error {
  constructor(readonly problem: TypingProblem) {
    super(problem.kind);
  }
}

/** Drops what keyboards and chat clients add, a spoiler's bars, and the brackets around a whole list. */
export function normaliseTyped(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u20e3/gu, '')
    .replace(/```(?:te?xt|lurd)\n|[`"'“”‘’]/g, '')
    .replace(/:arrow_(left|up|right|down):/g, '$1')
    .replace(/\|\|([^|]*)\|\|/g, '$1')
    .trim()
    .replace(/^\[([^[\]]*)\]$/, '$1');
}

const endsStep = (token: Token | undefined): boolean => token?.kind === 'step' || token?.kind === ')';
const beginsStep = (token: Token | undefined): boolean => token?.kind === 'step' || token?.kind === '(';

/** In LURD a count precedes its step, and in Chinese it follows, but `右3下` may mean "right, 3 times". */
function defaultSide(last: string, next: string): CountSide | undefined {
  if (/^[a-z(]$/.test(next)) return 'after';
  return /[左上右下]/.test(last) && next !== '下' ? 'before' : undefined;
}

/**
 * Maps token indexes to their counts. An ambiguous count follows the line's other counts, or else the default
 * of its notation.
 */
function resolveCounts(tokens: readonly Token[]): Map<number, string> {
  const found = [...tokens.entries()].flatMap(([at, token]) => {
    if (token.kind !== 'count') return [];
    const [hasBefore, hasAfter] = [endsStep(tokens[at - 1]), beginsStep(tokens[at + 1])];
    if (!hasBefore && !hasAfter) throw new TypingError({ kind: 'count', text: token.text });
    const only: CountSide = hasBefore ? 'before' : 'after';
    return [{ ...token, at, side: hasBefore && hasAfter ? token.side : only }];
  });
  const [usualSide, otherSide] = new Set(found.flatMap(({ side }) => side ?? []));

  const counts = new Map<number, string>();
  for (const { at, text, times, side: stated } of found) {
    const [last = '', next = ''] = [tokens[at - 1]?.text, tokens[at + 1]?.text];
    const side = stated ?? (otherSide ? undefined : (usualSide ?? defaultSide(last, next)));
    const step = side === 'before' ? at - 1 : at + 1;
    if (!side || counts.has(step))
      throw new TypingError({ kind: 'ambiguous', text: `${last} ${text} ${next}`.trim() });
    counts.set(step, times);
  }
  return counts;
}

/** A line must use one notation, so that a typo or a box's letter is not taken for a step. */
function detectNotation(tokens: readonly Token[]): 'wasd' | 'only-d' | 'other' {
  const unknown = tokens.find(({ kind }) => kind === 'unknown');
  if (unknown) throw new TypingError({ kind: 'unknown', text: unknown.text });
  const steps = tokens.filter(({ kind }) => kind === 'step').map(({ text }) => text);
  const letters = steps.filter((text) => /^[lurdwas]$/.test(text)).join('');
  if (letters.length > 0 && letters.length < steps.length)
    throw new TypingError({ kind: 'letters-and-words' });
  if (!/[was]/.test(letters)) return /^d+$/.test(letters) ? 'only-d' : 'other';
  if (/[lur]/.test(letters)) throw new TypingError({ kind: 'mixed' });
  return 'wasd';
}

function buildLurd(tokens: readonly Token[], isWasd: boolean): string {
  const counts = resolveCounts(tokens);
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
      if (opening === undefined) throw new TypingError({ kind: 'brackets' });
      if (count && counts.has(opening)) throw new TypingError({ kind: 'count', text: count });
      parts[opening] = count + parts[opening];
      parts[at] = ')';
    }
  }
  if (opened.length > 0) throw new TypingError({ kind: 'brackets' });
  return parts.join('');
}

/**
 * Reads what a player types or pastes: LURD, WASD, arrows and direction words, with counts and
 * groups. `d` is right in a line that has a `w`, `a` or `s`, and down in any other.
 */
export function parseTypedMoves(typed: string): TypedMoves | { readonly problem: TypingProblem } {
  const whole = normaliseTyped(typed);
  const unlabelled = whole.replace(LABEL, '');
  const moves = normaliseTyped(unlabelled);
  if (LEVEL_LABEL.test(moves)) return { problem: { kind: 'empty' } };
  // A wrapped solution may break anywhere. In other text, a line break acts as a comma.
  const isWrapped = /^[lurd\d()]{40}[lurd\d()\n]*$/.test(moves);
  const tokens = tokenise(isWrapped ? moves.replaceAll('\n', '') : moves);
  try {
    const notation = detectNotation(tokens);
    const steps = parseLurd(buildLurd(tokens, notation === 'wasd'));
    if (!steps.ok) return { problem: { kind: 'too-many', limit: MAX_HISTORY_MOVES } };
    if (steps.value.length === 0) return { problem: { kind: 'empty' } };
    return { directions: steps.value, isFromStart: unlabelled !== whole, isOnlyD: notation === 'only-d' };
  } catch (error) {
    if (error instanceof TypingError) return { problem: error.problem };
    throw error;
  }
}
