import { MAX_LINES_PER_FILE } from '../limits.ts';

/** A line without what mail, chat or source code wrapped it in. */
export interface Line {
  /** Counts from 1. Rows that shared a line in the file share its number. */
  readonly number: number;
  readonly text: string;
}

const QUOTE = `"'\`“”‘’`;
/** A string with nothing in it that a board, in any spelling, could not have. */
const STRING = new RegExp(`[${QUOTE}]([ #@+$*.\\-_WpPbB\\d|()\\\\n]+)[${QUOTE}]`, 'g');
const ANY_STRING = new RegExp(`^\\s*[${QUOTE}](.{0,400}#.{0,400})[${QUOTE}]\\s*,?\\s*$`);
const OUTER_ROW = '([ \\-_]*#[ #\\-_*]*)';
const OPENING = new RegExp(`^(?:[^#;:${QUOTE}]{0,80}=\\s*)?[${QUOTE}]${OUTER_ROW}$`);
const CLOSING = new RegExp(`^${OUTER_ROW}[${QUOTE}][,;)]*\\s*$`);
const WRAPPING = new RegExp(`[>${QUOTE}]`);

/** The rows in a line of source code, with an empty one wherever a list ends or begins. */
function* stringsIn(line: string): Generator<string> {
  const strings: string[] = [];
  let end = 0;
  const flush = (): string[] => {
    const taken = strings.splice(0);
    // A list of single characters is one row.
    return taken.length > 2 && taken.every(({ length }) => length === 1) ? [taken.join('')] : taken;
  };
  for (const { 0: whole, 1: body = '', index } of line.matchAll(STRING)) {
    const between = line.slice(end, index);
    if (/[^\s,+]/.test(between)) {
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
  if (!wasSquares && /^[\s,]*[\]})]/.test(line.slice(end))) yield '';
}

function holdsRows(line: string): boolean {
  if (/^\s*(?:;|::)/.test(line)) return false;
  for (const { 1: body = '', index } of line.matchAll(STRING)) {
    // A note may quote a few signs, but a row in code follows nothing, or a bracket, comma, sign or key.
    const isInCode = /(?:^|[[{(,=+]|["']:|\b(?:map|board|level|rows|grid):)\s*$/.test(
      line.slice(Math.max(0, index - 40), index),
    );
    if (isInCode && /#(?!\d+$)|^W.*W$|^[ \-_]*[@+$*.][ @+$*.\-_]+$/.test(body)) return true;
  }
  return false;
}

function unwrap(line: string): Iterable<string> {
  const unquoted = line.replace(/^(?:[ \t]{0,8}>){1,20}/, '');
  // A fence or a triple quote, with any language or variable name, may share its line with a row.
  const fence = /```\w*|~~~\w*$|"""\\?|'''\\?/.exec(unquoted);
  if (fence) {
    const [before, after] = [unquoted.slice(0, fence.index), unquoted.slice(fence.index + fence[0].length)];
    const [inside = '', closed] = after.split(/```|"""|'''/, 2);
    return [
      ...(before.includes('#') ? [before] : []),
      '',
      ...(inside.includes('#') ? [inside] : []),
      ...(closed === undefined ? [] : ['']),
    ];
  }
  if (holdsRows(unquoted)) return stringsIn(unquoted);
  // A mistyped row stays a row, to be reported. A whole board may also stand in one pair of quotes.
  const mistyped = ANY_STRING.exec(unquoted)?.[1];
  if (mistyped && /^\s*#.*#\s*$/.test(mistyped)) return [mistyped];
  const opened = OPENING.exec(unquoted)?.[1];
  if (opened) return ['', opened];
  const closed = CLOSING.exec(unquoted)?.[1];
  return closed ? [closed, ''] : [unquoted];
}

/** The lines of a text, up to one past the limit. Of blank lines in a row, two are kept. */
export function linesOf(text: string): { lines: Line[]; isCut: boolean } {
  const lines: Line[] = [];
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
    // Discord's `>>> ` quotes all that follows, and stands on the first line alone.
    if (line.startsWith('>>> ') && text[at] !== '>') line = line.slice(4);
    for (const piece of WRAPPING.test(line) || line.startsWith('~~~') ? unwrap(line) : [line]) {
      add(number, piece);
      if (counted > MAX_LINES_PER_FILE) return { lines, isCut: true };
    }
  }
  return { lines, isCut: false };
}
