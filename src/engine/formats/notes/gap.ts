import { isFreeText, isTitle, type NoteField, normaliseFields, parseFields } from './fields.ts';
import { joinSavedMoves } from './saved-moves.ts';
import { isCodeOrNote } from './titles.ts';

/** The fields between two boards: right under the first, right over the second, or apart from both. */
export interface Gap {
  readonly under: readonly NoteField[];
  readonly between: readonly NoteField[];
  readonly over: readonly NoteField[];
  /** The candidate titles for the previous board (written after it) and the next (written before it). */
  readonly titleAfter: string | undefined;
  readonly titleBefore: string | undefined;
  /** How many of the last fields directly follow `titleBefore`, and so belong to the same board. */
  readonly titleFields: number;
}

const COMMENT_MARK = /^\s*(?:;|\/\/|--(?= ?\p{L}))[\s;]*/u;
const MAX_TEXT = 1000;
/** Of a longer gap, only this many lines are read at each end. */
const MAX_GAP_LINES = 10_000;

const hasContent = (line: string): boolean =>
  /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(line.slice(0, MAX_TEXT)) &&
  !(isFreeText(line) && isCodeOrNote(line));

/** The last line of free text in the last paragraph, unless it is just the end of some prose. */
function findTitle(lines: string[], comments: Set<string>): Pick<Gap, 'titleBefore' | 'titleFields'> {
  const end = lines.findLastIndex(hasContent) + 1;
  const paragraph = lines.slice(lines.lastIndexOf('', end - 1) + 1, end).filter(hasContent);
  const at = paragraph.findLastIndex(isFreeText);
  const [before, title] = [paragraph[at - 1], paragraph[at]];
  const isProse = before !== undefined && isFreeText(before) && !comments.has(before);
  if (title === undefined || (isProse && !comments.has(title) && !/^['"]/.test(title)))
    return { titleBefore: undefined, titleFields: 0 };
  const titleFields = parseFields(paragraph.slice(at));
  return { titleBefore: title, titleFields: at > 0 || titleFields.some(isTitle) ? 0 : titleFields.length };
}

export function parseGap(all: readonly string[], isFirst: boolean, isLast: boolean): Gap {
  const written = all.toSpliced(MAX_GAP_LINES, all.length - 2 * MAX_GAP_LINES);
  const comments = new Set<string>();
  const stripCommentMark = (line: string): string => {
    const text = line.replace(COMMENT_MARK, '').trim();
    if (!COMMENT_MARK.test(line)) return text;
    comments.add(text);
    // An empty comment must not count as a blank line.
    return text || ';';
  };
  const lines = joinSavedMoves(
    normaliseFields(written.filter((line) => !line.trimStart().startsWith('::')).map(stripCommentMark)),
  );

  const firstBlank = lines.indexOf('');
  // With no blank line, fields belong to the previous board and free text to the next. A block of comments that
  // opens with a title belongs to the next as a whole.
  const isHeader = isFreeText(lines[0] ?? '') && written.every((line) => COMMENT_MARK.test(line));
  const fieldsEnd = isHeader ? 0 : lines.findLastIndex((line) => !isFreeText(line)) + 1;
  const closing = isLast ? lines.length : fieldsEnd;
  const from = isFirst ? 0 : firstBlank < 0 ? closing : firstBlank;
  const to = firstBlank < 0 ? from : isLast ? lines.length : lines.lastIndexOf('');
  return {
    under: parseFields(lines.slice(0, from)),
    between: parseFields(lines.slice(from, to)),
    over: parseFields(lines.slice(to)),
    titleAfter: lines.slice(0, from).filter(hasContent).find(isFreeText),
    ...findTitle(lines.slice(from), comments),
  };
}
