import { MAX_HISTORY_MOVES } from '../limits.ts';
import { expandLurd } from '../lurd.ts';
import { withMovesAsFields } from './saved-moves.ts';
import { type Allowance, authorIn, type Credits, type Notes } from './source.ts';

type Field = readonly [key: string, value: string];

/** The text between two boards, split by which of them it touches. */
interface Gap {
  readonly under: readonly Field[];
  readonly between: readonly Field[];
  readonly over: readonly Field[];
  /** The line of free text that would be a title for the board above, and for the board below. */
  readonly titleUnder: string | undefined;
  readonly titleOver: string | undefined;
}

const KEYS = [
  ...[
    'title',
    'author',
    'copyright',
    'collection',
    'set',
    'chapter',
    'tip',
    'solution',
    'snapshot',
    'proven',
  ],
  ...[
    'comment',
    'description',
    'notes?',
    'date[ a-z]{0,20}',
    'e-?mail',
    'id',
    'web ?site',
    'homepage',
    'url',
  ],
  ...['solver', 'optimi[sz]er', 'optimality', 'time', 'difficulty', 'view', '(?:box|goal)order'],
  ...['作者', '标题', '標題'],
];
const FIELD = new RegExp(`^(${KEYS.join('|')})\\s*[:：](.*)$`, 'is');
const SYNONYMS: Readonly<Record<string, string>> = {
  作者: 'author',
  标题: 'title',
  標題: 'title',
  set: 'collection',
};

const COMMENT_MARK = /^\s*(?:;|\/\/|--(?= ?\p{L}))[\s;]*/u;
/** Source code around pasted rows, such as `const level = [`. */
const CODE = /[=[{(]$/;
const MAX_TEXT = 1000;
/** Of a longer text between two boards, this much is read at each end. */
const MAX_GAP_LINES = 10_000;

const isFreeText = (line: string): boolean => !FIELD.test(line);
const hasMeaning = (line: string): boolean =>
  /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(line.slice(0, MAX_TEXT)) &&
  !(CODE.test(line) && isFreeText(line));

function fieldsOf(lines: readonly string[]): Field[] {
  return lines.flatMap((line): Field[] => {
    const [, name = '', value = ''] = FIELD.exec(line) ?? [];
    const key = name.toLowerCase();
    return value.trim() ? [[SYNONYMS[key] ?? key, value.trim()]] : [];
  });
}

/** The last line of free text in the last paragraph, unless it only ends a run of prose. */
function titleIn(lines: readonly string[], comments: ReadonlySet<string>): string | undefined {
  const end = lines.findLastIndex(hasMeaning) + 1;
  const paragraph = lines.slice(lines.lastIndexOf('', end - 1) + 1, end).filter(hasMeaning);
  const at = paragraph.findLastIndex(isFreeText);
  const [before, title] = [paragraph[at - 1], paragraph[at]];
  if (title === undefined || before === undefined || !isFreeText(before)) return title;
  return comments.has(title) || comments.has(before) || /^['"]/.test(title) ? title : undefined;
}

function gapOf(all: readonly string[], isFirst: boolean, isLast: boolean): Gap {
  const written = all.toSpliced(MAX_GAP_LINES, all.length - 2 * MAX_GAP_LINES);
  const comments = new Set<string>();
  const bare = (line: string): string => {
    const text = line.replace(COMMENT_MARK, '').trim();
    if (!COMMENT_MARK.test(line)) return text;
    comments.add(text);
    // An empty comment is no blank line.
    return text || ';';
  };
  const lines = withMovesAsFields(written.filter((line) => !line.trimStart().startsWith('::')).map(bare));

  const firstBlank = lines.indexOf('');
  // With no blank line to go by, fields close the board before and free text opens the next.
  const closing = isLast ? lines.length : lines.findLastIndex((line) => FIELD.test(line)) + 1;
  const from = isFirst ? 0 : firstBlank < 0 ? closing : firstBlank;
  const to = firstBlank < 0 ? from : isLast ? lines.length : lines.lastIndexOf('');
  return {
    under: fieldsOf(lines.slice(0, from)),
    between: fieldsOf(lines.slice(from, to)),
    over: fieldsOf(lines.slice(to)),
    titleUnder: lines.slice(0, from).filter(hasMeaning).find(isFreeText),
    titleOver: titleIn(lines.slice(from), comments),
  };
}

const whole = ({ under, between, over }: Gap): Field[] => [...under, ...between, ...over];
const isTitle = ([key]: Field): boolean => key === 'title';

/** Of two fields with one key, the first counts. */
const mapOf = (fields: readonly Field[]): Map<string, string> => new Map(fields.toReversed());

const authorOf = (fields: ReadonlyMap<string, string>): string | undefined =>
  authorIn(fields.get('author') ?? fields.get('copyright'));

/** `*` marks where a saved game stood. One with jumps or several players is no line of ours. */
function savedMovesIn(fields: Iterable<Field>, allowance: Allowance): string[] {
  return [...fields].flatMap(([key, value]) => {
    if ((key !== 'solution' && key !== 'snapshot') || value.length > 4 * MAX_HISTORY_MOVES) return [];
    const moves = expandLurd(value.replace('*', ''));
    allowance.spend(moves.ok ? moves.value.length : 0);
    return moves.ok ? [moves.value] : [];
  });
}

/**
 * Shares the text of a file out among its boards. `texts` holds the lines before the first board,
 * between each two, and after the last. A `Title:` field names a board; failing that, the last
 * line of text above it, unless the file is in the habit of putting that line below.
 */
export function readNotes(
  texts: readonly (readonly string[])[],
  allowance: Allowance,
): Credits & { boards: Notes[] } {
  const gaps = texts.map((lines, index) => gapOf(lines, index === 0, index === texts.length - 1));
  const pairs = gaps.slice(1).map((after, index) => ({ before: gaps[index] as Gap, after }));
  const above = pairs.map(({ before }) => before.titleOver);
  const below = pairs.map(({ after }) => after.titleUnder);
  const titles = below.filter(Boolean).length > above.filter(Boolean).length ? below : above;

  // Fields belong to the board above them, unless a `Title:` leads every board and none trails the last.
  const fieldsLead = gaps.every((gap, index) => whole(gap).some(isTitle) === index < pairs.length);
  const boards = pairs.map(({ before, after }, index): Notes => {
    const own = fieldsLead
      ? [
          ...whole(before).filter(isTitle).reverse(),
          ...after.under,
          ...before.over,
          ...before.between.toReversed(),
        ]
      : [
          ...after.under,
          ...after.between,
          ...before.over.filter((field) => index > 0 || !isTitle(field) || !titles[0]),
        ];
    const fields = mapOf(own);
    const savedMoves = savedMovesIn(new Set([...whole(after), ...own]), allowance);
    return { title: fields.get('title') ?? titles[index], author: authorOf(fields), fields, savedMoves };
  });

  const head = whole(gaps[0] as Gap);
  // Where fields lead, those from the first board's title on are that board's own.
  const hasOwnAuthors = boards.slice(1).some(({ author }) => author);
  const about = mapOf(fieldsLead && hasOwnAuthors ? head.slice(0, head.findLastIndex(isTitle)) : head);
  const title = about.get('collection') ?? about.get('title');
  return { title: title === boards[0]?.title ? undefined : title, author: authorOf(about), boards };
}
