import { MAX_LINES_PER_FILE } from '../../limits.ts';

/** A line with its mail, chat or source-code wrapping removed. */
export interface TextLine {
  /** Counts from 1. Rows that shared a line in the file share its number. */
  readonly number: number;
  readonly text: string;
}

const QUOTE = `"'\`“”‘’`;
/** A quoted string of board characters only, in any dialect. */
const STRING = new RegExp(`[${QUOTE}]([ #@+$*.\\-_WpPbB\\d|()\\\\n]+)[${QUOTE}]`, 'g');
const ANY_STRING = new RegExp(`^\\s*[${QUOTE}](.{0,400}#.{0,400})[${QUOTE}]\\s*,?\\s*$`);
const OUTER_ROW = '([ \\-_]*##[ #\\-_*]*)';
/** A multi-line string, in any language, may open and close on a board's first and last rows. */
const OPENING = new RegExp(`^[^#;]{0,120}?(?:[${QUOTE}]\\(?|\\[\\[)${OUTER_ROW}$`);
const CLOSING = new RegExp(`^${OUTER_ROW}(?:\\)?[${QUOTE}]|\\]\\])(.{0,200})$`);
/** What chat, forums and web pages put around code, and triple quotes. */
const FENCE =
  /```\w*|~~~\w*$|"""\\?|'''\\?|\[\/?(?:code|pre|quote|soko)\b[^\]]{0,40}\]|<\/?(?:pre|code)\b[^>]{0,80}>/i;
const WRAPPING = new RegExp(`[>[\\]${QUOTE}]`);
const DISABLED_ROW = new RegExp(`^\\s*(?://|#|--)\\s*[${QUOTE}][ #@+$*.\\-_]+[${QUOTE}],?\\s*$`);
/** A call that takes one row, as in `rows.append("#####")`. */
const CALL = /^[\s\w.]{1,60}\(\s*$/;

/** The rows in a line of source code, with an empty row wherever a list begins or ends. */
function* extractRows(line: string): Generator<string> {
  const strings: string[] = [];
  let end = 0;
  let isCall = false;
  const flush = (): string[] => {
    const taken = strings.splice(0);
    // A list of single characters is one row.
    return taken.length > 2 && taken.every(({ length }) => length === 1) ? [taken.join('')] : taken;
  };
  for (const { 0: whole, 1: body = '', index } of line.matchAll(STRING)) {
    const between = line.slice(end, index);
    if (end === 0 && CALL.test(between)) isCall = true;
    else if (/[^\s,+]/.test(between)) {
      const isSquare = body.length === 1 && /^[\s,[\]{}]*$/.test(between);
      yield* flush();
      if (!isSquare) yield '';
    }
    for (const row of body.replace(/^\\n|\\n$/g, '').split('\\n', MAX_LINES_PER_FILE)) strings.push(row);
    if (strings.length > MAX_LINES_PER_FILE) break;
    end = index + whole.length;
  }
  const wasSquares = strings.at(-1)?.length === 1;
  yield* flush();
  const rest = line.slice(end);
  if (!wasSquares && /^[\s,]*[\]})]/.test(isCall ? rest.replace(')', '') : rest)) yield '';
}

function hasQuotedRows(line: string): boolean {
  if (/^\s*(?:;|::)/.test(line)) return false;
  for (const { 1: body = '', index } of line.matchAll(STRING)) {
    // A note may quote a few symbols, but a row in code starts a line or follows punctuation, a key or a square.
    const isInCode = /(?:^|[[{(,=+]|["']:|'.'|\b(?:map|board|level|rows|grid):)\s*$/.test(
      line.slice(Math.max(0, index - 40), index),
    );
    if (isInCode && /#(?!\d+$)|^W.*W$|^[ \-_]*[@+$*.][ @+$*.\-_]+$/.test(body)) return true;
  }
  return false;
}

function unwrap(line: string): Iterable<string> {
  const unquoted = line.replace(/^(?:[ \t]{0,8}>){1,20}/, '');
  if (DISABLED_ROW.test(unquoted)) return [];
  // A fence may share its line with a row. Anything else there is code or chat.
  if (FENCE.test(unquoted))
    return unquoted
      .split(FENCE, 9)
      .flatMap((part, index) => [
        ...(index > 0 ? [''] : []),
        ...(/#|^[lurd\d()]+$/i.test(part) ? [part] : []),
      ]);
  if (hasQuotedRows(unquoted)) return extractRows(unquoted);
  // A mistyped row stays a row, to be reported. A whole board may also stand in one pair of quotes.
  const mistyped = ANY_STRING.exec(unquoted)?.[1];
  if (mistyped && /^\s*#.*#\s*$/.test(mistyped)) return [mistyped];
  const opened = OPENING.exec(unquoted)?.[1];
  if (opened) return ['', opened];
  const [, closed, rest = ''] = CLOSING.exec(unquoted) ?? [];
  return closed ? [closed, '', ...(OPENING.exec(rest)?.slice(1) ?? [])] : [unquoted];
}

/** Some editors and web pages paste a blank line after every line. Then only longer gaps count. */
function removeDoubleSpacing(lines: TextLine[]): TextLine[] {
  const isBlank = (at: number): boolean => !lines[at]?.text.trim();
  const isDoubled =
    lines.every((_, at) => isBlank(at) || isBlank(at + 1)) &&
    lines.some(({ text }) => /^\s*#{3,}\s*$/.test(text));
  return isDoubled ? lines.filter((_, at) => !isBlank(at) || isBlank(at + 1)) : lines;
}

/** Splits a text into lines, stopping just past the limit. At most two blank lines in a row are kept. */
export function splitLines(text: string): { lines: TextLine[]; counted: number } {
  const lines: TextLine[] = [];
  let [blanks, counted] = [0, 0];
  const add = (number: number, line: string): void => {
    blanks = line.trim() === '' ? blanks + 1 : 0;
    if (blanks < 3) lines.push({ number, text: line });
    if (blanks < 2) counted++;
  };
  for (let at = 0, number = 1; at <= text.length; number++) {
    const found = text.indexOf('\n', at);
    const end = found < 0 ? text.length : found;
    let line = text.slice(at, end);
    at = end + 1;
    if (line === '' && blanks > 1) continue;
    // Discord's `>>> ` quotes all that follows, but appears only on the first line.
    if (line.startsWith('>>> ') && text[at] !== '>') line = line.slice(4);
    for (const piece of WRAPPING.test(line) || line.startsWith('~~~') ? unwrap(line) : [line]) {
      add(number, piece);
      if (counted > MAX_LINES_PER_FILE) return { lines, counted };
    }
  }
  return { lines: removeDoubleSpacing(lines), counted };
}
