import { MAX_HISTORY_MOVES } from './limits.ts';
import { parseLurd } from './lurd.ts';
import type { Direction, TypedMoves, TypingProblem } from './types.ts';

type Token =
  | { readonly kind: 'step'; readonly text: string }
  | { readonly kind: '(' | ')' | ','; readonly text: string }
  /** `side` is where its spelling says that its step stands, if it does. */
  | { readonly kind: 'count'; readonly text: string; readonly side: Side | undefined };

type Side = 'before' | 'after';

const SPELLINGS: Readonly<Record<Direction, readonly string[]>> = {
  l: ['left', 'l', 'a', ...'左←⬅◀◄⇦⇐<👈'],
  u: ['up', 'u', 'w', ...'上↑⬆▲🔼⇧⇑^👆'],
  r: ['right', 'r', ...'右→➡⮕▶►⇨⇒>👉'],
  d: ['down', 'd', 's', ...'下↓⬇▼🔽⇩⇓v👇'],
};

const DIRECTION_OF = new Map(
  Object.entries(SPELLINGS).flatMap(([direction, spellings]) =>
    spellings.map((each) => [each, direction] as const),
  ),
);

/** Longer spellings come first, so that `down` is never `d` and three strangers. */
const STEP = [...DIRECTION_OF.keys()]
  .sort((one, other) => other.length - one.length)
  .map((spelling) => spelling.replace('^', '\\^'))
  .join('|');

const TOKEN = new RegExp(
  `(?<comma>[,;.\\n、。]|\\b(?:then|and)\\b)|(?<step>${STEP})|(?<count>[x×*] ?\\d+|\\d+[x×*]|\\d+)|(?<bracket>[()])|(?<stranger>\\S)`,
  'gu',
);

/** What `export` or a level file puts in front of the moves. They then begin at the level's start. */
const LABEL = /^(?:.*lurd[^:\n]{0,40}|\s*solution[^:\n]{0,20}):/s;

class Unreadable extends Error {
  constructor(readonly problem: TypingProblem) {
    super(problem.kind);
  }
}

/** Drops what keyboards and chat clients add, and the Chinese words around a direction, as in 向右3格. */
function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u20e3/gu, '')
    .replace(/```(?:te?xt|lurd)\n/g, '')
    .replace(/[`"'“”‘’]|[向往格步]/g, '')
    .replace(/:arrow_(left|up|right|down):/g, '$1');
}

function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: token, groups = {}, index }): Token => {
    if (groups.step) return { kind: 'step', text: token };
    if (groups.comma) return { kind: ',', text: token };
    if (groups.bracket) return { kind: token as '(' | ')', text: token };
    if (groups.stranger) {
      const word = /\S*$/.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
      throw new Unreadable({ kind: 'unknown', text: word + /^\S{1,20}/u.exec(text.slice(index))?.[0] });
    }
    const [touchesLast, touchesNext] = [text[index - 1], text[index + token.length]].map((beside) =>
      /\S/.test(beside ?? ''),
    );
    const byTouch = touchesLast === touchesNext ? undefined : touchesLast ? 'before' : 'after';
    const bySign = /^\D/.test(token) ? 'before' : /\D$/.test(token) ? 'after' : undefined;
    return { kind: 'count', text: token, side: bySign ?? byTouch };
  });
}

const endsStep = (token: Token | undefined): boolean => token?.kind === 'step' || token?.kind === ')';
const beginsStep = (token: Token | undefined): boolean => token?.kind === 'step' || token?.kind === '(';

/**
 * The token that each count repeats. A count that could go either way follows the line's other
 * counts, and with none to follow it goes to the next LURD letter or group.
 */
function countsOf(tokens: readonly Token[]): Map<number, string> {
  const sides = new Map<number, Side | undefined>();
  for (const [at, token] of tokens.entries()) {
    if (token.kind !== 'count') continue;
    const [hasBefore, hasAfter] = [endsStep(tokens[at - 1]), beginsStep(tokens[at + 1])];
    if (!hasBefore && !hasAfter) throw new Unreadable({ kind: 'count', text: token.text });
    sides.set(at, hasBefore && hasAfter ? token.side : hasBefore ? 'before' : 'after');
  }
  const habits = new Set([...sides.values()].filter(Boolean));

  const counts = new Map<number, string>();
  for (const [at, known] of sides) {
    const [last, count, next] = [-1, 0, 1].map((offset) => tokens[at + offset]?.text ?? '') as [
      string,
      string,
      string,
    ];
    const asInLurd = habits.size === 0 && /^[a-z(]$/.test(next) ? 'after' : undefined;
    const side = known ?? (habits.size === 1 ? [...habits][0] : asInLurd);
    const step = side === 'before' ? at - 1 : at + 1;
    if (!side || counts.has(step))
      throw new Unreadable({ kind: 'ambiguous', text: `${last} ${count} ${next}` });
    counts.set(step, count.replace(/\D/g, ''));
  }
  return counts;
}

function lurdOf(tokens: readonly Token[]): string {
  const has = (letters: RegExp): boolean => tokens.some(({ text }) => letters.test(text));
  const isWasd = has(/^[was]$/);
  if (isWasd && has(/^[lur]$/)) throw new Unreadable({ kind: 'mixed' });

  const counts = countsOf(tokens);
  const parts = tokens.map(() => '');
  const opened: number[] = [];
  for (const [at, { kind, text }] of tokens.entries()) {
    const count = counts.get(at) ?? '';
    if (kind === 'step') parts[at] = count + (isWasd && text === 'd' ? 'r' : DIRECTION_OF.get(text));
    if (kind === '(') {
      parts[at] = `${count}(`;
      opened.push(at);
    }
    if (kind !== ')') continue;
    const opening = opened.pop();
    if (opening === undefined) throw new Unreadable({ kind: 'brackets' });
    if (count && counts.has(opening)) throw new Unreadable({ kind: 'count', text: count });
    parts[opening] = count + parts[opening];
    parts[at] = ')';
  }
  if (opened.length > 0) throw new Unreadable({ kind: 'brackets' });
  return parts.join('');
}

/**
 * Reads what a player types or pastes: LURD, WASD, arrows and direction words, with counts and
 * groups. `d` is right in a line that has a `w`, `a` or `s`, and down in any other.
 */
export function readTypedMoves(typed: string): TypedMoves | { readonly problem: TypingProblem } {
  const whole = tidy(typed.normalize('NFKC').toLowerCase().replace(/\r\n?/g, '\n'));
  const moves = whole.replace(LABEL, '').trim();
  // A solution that was wrapped may break anywhere. In other text, a line's end is as good as a comma.
  const text = /^[lurd\d()\n]*$/.test(moves) && /^\S{40}/.test(moves) ? moves.replaceAll('\n', '') : moves;
  try {
    const steps = parseLurd(lurdOf(tokensOf(text)));
    if (!steps.ok) return { problem: { kind: 'too-many', limit: MAX_HISTORY_MOVES } };
    if (steps.value.length === 0) return { problem: { kind: 'empty' } };
    return { directions: steps.value, isFromStart: LABEL.test(whole) };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}
