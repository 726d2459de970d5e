import { MAX_HISTORY_MOVES } from '../../limits.ts';
import { expandLurd } from '../../moves/lurd.ts';
import { type Credits, type Notes, parseAuthor, type SizeBudget } from '../parsed-file.ts';
import { isTitle, type NoteField } from './fields.ts';
import { type Gap, parseGap } from './gap.ts';

const allFields = ({ under, between, over }: Gap): NoteField[] => [...under, ...between, ...over];

/** If a key repeats, the first value wins. */
const toMap = (fields: readonly NoteField[]): Map<string, string> => new Map(fields.toReversed());

const findAuthor = (fields: ReadonlyMap<string, string>): string | undefined =>
  parseAuthor(fields.get('author') ?? fields.get('copyright'));

/** `*` marks a saved game's current move. Games with jumps or several players are skipped. */
function parseSavedMoves(
  fields: Iterable<NoteField>,
  budget: SizeBudget,
): Pick<Notes, 'savedMoves' | 'claimedSolutions'> {
  const [savedMoves, claimedSolutions]: [string[], string[]] = [[], []];
  for (const [key, value] of fields) {
    if (key !== 'solution' && key !== 'snapshot') continue;
    const moves = value.length > 4 * MAX_HISTORY_MOVES ? undefined : expandLurd(value.replace('*', ''));
    if (moves?.ok) savedMoves.push(moves.value);
    if (key === 'solution') claimedSolutions.push(moves?.ok ? moves.value : '');
    budget.spend(moves?.ok ? moves.value.length : 0);
  }
  return { savedMoves, claimedSolutions };
}

/** Moves the fields under a gap's title to the board that follows. */
function attachTitleFields(gap: Gap): Gap {
  const moved = gap.titleFields - gap.over.length;
  if (moved <= 0) return gap;
  return { ...gap, between: gap.between.slice(0, -moved), over: [...gap.between.slice(-moved), ...gap.over] };
}

/**
 * Assigns a file's text to its boards. `texts` holds the lines before the first board, between boards, and
 * after the last. A board's title is its `Title:` field, or else the last line of text above it, or the line
 * below it if that is more common in the file.
 */
export function readNotes(texts: readonly string[][], budget: SizeBudget): Credits & { boards: Notes[] } {
  const found = texts.map((lines, index) => parseGap(lines, index === 0, index === texts.length - 1));
  const above = found.slice(0, -1).map(({ titleBefore }) => titleBefore);
  const below = found.slice(1).map(({ titleAfter }) => titleAfter);
  const titles = below.filter(Boolean).length > above.filter(Boolean).length ? below : above;
  const titlesLead = titles === above && above[0] !== undefined;
  const gaps = found.map((gap, index) => (titlesLead && index < above.length ? attachTitleFields(gap) : gap));

  // Fields belong to the board above, unless `Title:` precedes the first board and others and follows none.
  const [first, ...later] = gaps.map((gap) => allFields(gap).some(isTitle));
  const titlesOftenLead = later.slice(0, -1).includes(true) && !gaps.some(({ under }) => under.some(isTitle));
  const fieldsLead = first && !later.at(-1) && (titlesOftenLead || !later.slice(0, -1).includes(false));
  const boards = titles.map((title, index): Notes => {
    const [before, after] = gaps.slice(index, index + 2) as [Gap, Gap];
    const own = fieldsLead
      ? [
          ...allFields(before).filter(isTitle).reverse(),
          ...after.under,
          ...before.over,
          ...before.between.toReversed(),
        ]
      : [
          ...after.under,
          ...after.between,
          ...before.over.filter((field) => index > 0 || !isTitle(field) || !title),
        ];
    const fields = toMap(own);
    const moves = parseSavedMoves(new Set([...allFields(after), ...own]), budget);
    return { title: fields.get('title') ?? title, author: findAuthor(fields), fields, ...moves };
  });

  // If other boards have authors above them, the first board's author is its own and not the file's.
  const head = allFields(gaps[0] as Gap);
  const firstOwn = fieldsLead
    ? head.findLastIndex(isTitle)
    : head.length - (titlesLead ? (gaps[0] as Gap).titleFields : 0);
  const about = toMap(boards.slice(1).some(({ author }) => author) ? head.slice(0, firstOwn) : head);
  const title = about.get('collection') ?? about.get('title');
  return { title: title === boards[0]?.title ? undefined : title, author: findAuthor(about), boards };
}
