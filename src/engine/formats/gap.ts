import { fieldsOf, isFreeText, isTitle, type NoteField, withPlainFields } from './fields.ts';
import { withMovesAsFields } from './saved-moves.ts';

/** The text between two boards, split by which of them it touches. */
export interface Gap {
  readonly under: readonly NoteField[];
  readonly between: readonly NoteField[];
  readonly over: readonly NoteField[];
  /** The line of free text that would be a title for the board above, and for the board below. */
  readonly titleUnder: string | undefined;
  readonly titleOver: string | undefined;
  /** How many of the last fields stand right under `titleOver`, and so go where it goes. */
  readonly led: number;
}

const COMMENT_MARK = /^\s*(?:;|\/\/|--(?= ?\p{L}))[\s;]*/u;
/** Source code around pasted rows, such as `const level = [`. */
const CODE = /[=[{(] ?[`"]?$/;
const MAX_TEXT = 1000;
/** Of a longer text between two boards, this much is read at each end. */
const MAX_GAP_LINES = 10_000;

const hasMeaning = (line: string): boolean =>
  /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(line.slice(0, MAX_TEXT)) &&
  !(CODE.test(line) && isFreeText(line));

/** The last line of free text in the last paragraph, unless it only ends a run of prose. */
function titleIn(lines: readonly string[], comments: ReadonlySet<string>): Pick<Gap, 'titleOver' | 'led'> {
  const end = lines.findLastIndex(hasMeaning) + 1;
  const paragraph = lines.slice(lines.lastIndexOf('', end - 1) + 1, end).filter(hasMeaning);
  const at = paragraph.findLastIndex(isFreeText);
  const [before, title] = [paragraph[at - 1], paragraph[at]];
  const isProse = before !== undefined && isFreeText(before) && !comments.has(before);
  if (title === undefined || (isProse && !comments.has(title) && !/^['"]/.test(title)))
    return { titleOver: undefined, led: 0 };
  const led = fieldsOf(paragraph.slice(at));
  return { titleOver: title, led: at > 0 || led.some(isTitle) ? 0 : led.length };
}

export function gapOf(all: readonly string[], isFirst: boolean, isLast: boolean): Gap {
  const written = all.toSpliced(MAX_GAP_LINES, all.length - 2 * MAX_GAP_LINES);
  const comments = new Set<string>();
  const bare = (line: string): string => {
    const text = line.replace(COMMENT_MARK, '').trim();
    if (!COMMENT_MARK.test(line)) return text;
    comments.add(text);
    // An empty comment is no blank line.
    return text || ';';
  };
  const lines = withMovesAsFields(
    withPlainFields(written.filter((line) => !line.trimStart().startsWith('::')).map(bare)),
  );

  const firstBlank = lines.indexOf('');
  // With no blank line to go by, fields close the board before and free text opens the next.
  const closing = isLast ? lines.length : lines.findLastIndex((line) => !isFreeText(line)) + 1;
  const from = isFirst ? 0 : firstBlank < 0 ? closing : firstBlank;
  const to = firstBlank < 0 ? from : isLast ? lines.length : lines.lastIndexOf('');
  return {
    under: fieldsOf(lines.slice(0, from)),
    between: fieldsOf(lines.slice(from, to)),
    over: fieldsOf(lines.slice(to)),
    titleUnder: lines.slice(0, from).filter(hasMeaning).find(isFreeText),
    ...titleIn(lines.slice(from), comments),
  };
}
