import type { Direction } from '../types.ts';

/** Whether a count applies to the step before it or after it. */
export type CountSide = 'before' | 'after';

/** `text` is as it was typed, in lower case. */
export type Token = { readonly text: string } & (
  | { readonly kind: 'step'; readonly direction: Direction }
  /** `side` is set if the count's spelling or spacing shows it. */
  | { readonly kind: 'count'; readonly times: string; readonly side: CountSide | undefined }
  | { readonly kind: '(' | ')' | ',' | 'unknown' }
);

const word = (stem: string): string[] => [stem, `${stem}s`, `${stem}ward`, `${stem}wards`];

/** `d` is listed as in LURD. */
const SPELLINGS: Readonly<Record<Direction, readonly string[]>> = {
  l: [...word('left'), '<-', ...'la左←⬅◀◄⇦⇐<👈⏪'],
  u: [...word('up'), ...'uw上↑⬆▲🔼⇧⇑^👆⏫'],
  r: [...word('right'), '->', ...'r右→➡⮕▶►⇨⇒>👉⏩'],
  d: [...word('down'), ...'ds下↓⬇▼🔽⇩⇓v👇⏬'],
};

const DIRECTION_OF = new Map(
  Object.entries(SPELLINGS).flatMap(([direction, spellings]) =>
    spellings.map((each) => [each, direction as Direction] as const),
  ),
);

/** Longer spellings come first, so that `down` is not read as `d` and three unknown letters. */
const toPattern = (spellings: string[]): string =>
  spellings
    .sort((one, other) => other.length - one.length)
    .map((spelling) => spelling.replace('^', '\\^'))
    .join('|');

const STEP = toPattern([...DIRECTION_OF.keys()]);
/** The spellings that are not a single letter. */
export const WORD_STEP = toPattern([...DIRECTION_OF.keys()].filter((spelling) => !/^[a-z]$/.test(spelling)));
export const SEPARATOR = '[,;.\\n、。再]|然[后後]|\\b(?:then|and)\\b';

const HAN_DIGITS = '一二三四五六七八九';
const NUMBER = `(?:\\d+|[${HAN_DIGITS}]?十[${HAN_DIGITS}]?|[${HAN_DIGITS}两兩])`;

const TOKEN = new RegExp(
  [
    '(?<filler>\\bgo\\b|[向往走])',
    `(?<comma>${SEPARATOR})`,
    `(?<step>${STEP})`,
    `(?<count>[x×*] ?${NUMBER}|${NUMBER}(?:[x×*]| ?[格步次])?)`,
    '(?<bracket>[()])',
    '\\S',
  ].join('|'),
  'gu',
);

function parseCount(count: string): string {
  const digits = /\d+/.exec(count)?.[0];
  if (digits) return digits;
  const valueOfPart = (part: string): number =>
    /[两兩]/.test(part) ? 2 : [...HAN_DIGITS].findIndex((digit) => part.includes(digit)) + 1;
  const [first = 0, units] = count.split('十').map(valueOfPart);
  return String(units === undefined ? first : Math.max(1, first) * 10 + units);
}

function findCountSide(line: string, count: string, at: number): CountSide | undefined {
  if (/^[x×*]/.test(count)) return 'before';
  const [touchesLast, touchesNext] = [line[at - 1], line[at + count.length]].map((beside) =>
    /\S/.test(beside ?? ''),
  );
  if (touchesLast === touchesNext) return undefined;
  return touchesLast ? 'before' : 'after';
}

/** The space-delimited word around a character. */
function wordAround(line: string, at: number): string {
  return `${/\S*$/.exec(line.slice(Math.max(0, at - 20), at))?.[0]}${/^\S{1,20}/u.exec(line.slice(at, at + 40))?.[0]}`;
}

/** Tokenises a lower-case line, stopping at the first unknown token. */
export function tokenise(line: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, groups = {}, index } of line.matchAll(TOKEN)) {
    if (groups.step) tokens.push({ kind: 'step', text, direction: DIRECTION_OF.get(text) as Direction });
    else if (groups.count)
      tokens.push({ kind: 'count', text, times: parseCount(text), side: findCountSide(line, text, index) });
    else if (groups.comma) tokens.push({ kind: ',', text });
    else if (groups.bracket) tokens.push({ kind: text as '(' | ')', text });
    else if (!groups.filler) return [...tokens, { kind: 'unknown', text: wordAround(line, index) }];
  }
  return tokens;
}
