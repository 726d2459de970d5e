import { MAX_HISTORY_MOVES } from '../limits.ts';
import { expandLurd } from '../moves/lurd.ts';
import { isTitle, type NoteField } from './fields.ts';
import { type Gap, gapOf } from './gap.ts';
import { type Allowance, authorIn, type Credits, type Notes } from './source.ts';

const whole = ({ under, between, over }: Gap): NoteField[] => [...under, ...between, ...over];

/** Of two fields with one key, the first counts. */
const mapOf = (fields: readonly NoteField[]): Map<string, string> => new Map(fields.toReversed());

const authorOf = (fields: ReadonlyMap<string, string>): string | undefined =>
  authorIn(fields.get('author') ?? fields.get('copyright'));

/** `*` marks where a saved game stood. One with jumps or several players is no line of ours. */
function savedMovesIn(fields: Iterable<NoteField>, allowance: Allowance): string[] {
  return [...fields].flatMap(([key, value]) => {
    if ((key !== 'solution' && key !== 'snapshot') || value.length > 4 * MAX_HISTORY_MOVES) return [];
    const moves = expandLurd(value.replace('*', ''));
    allowance.spend(moves.ok ? moves.value.length : 0);
    return moves.ok ? [moves.value] : [];
  });
}

/** The gap with the fields that stand under its title counted as touching the board below. */
function withLedFields(gap: Gap): Gap {
  const moved = gap.led - gap.over.length;
  if (moved <= 0) return gap;
  return { ...gap, between: gap.between.slice(0, -moved), over: [...gap.between.slice(-moved), ...gap.over] };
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
  const found = texts.map((lines, index) => gapOf(lines, index === 0, index === texts.length - 1));
  const above = found.slice(0, -1).map(({ titleOver }) => titleOver);
  const below = found.slice(1).map(({ titleUnder }) => titleUnder);
  const titles = below.filter(Boolean).length > above.filter(Boolean).length ? below : above;
  const titlesLead = titles === above && above[0] !== undefined;
  const gaps = found.map((gap, index) => (titlesLead && index < above.length ? withLedFields(gap) : gap));

  // Fields belong to the board above them, unless `Title:` leads the first board and others, and trails none.
  const [first, ...later] = gaps.map((gap) => whole(gap).some(isTitle));
  const isOftenLed = later.slice(0, -1).includes(true) && !gaps.some(({ under }) => under.some(isTitle));
  const fieldsLead = first && !later.at(-1) && (isOftenLed || !later.slice(0, -1).includes(false));
  const boards = titles.map((title, index): Notes => {
    const [before, after] = gaps.slice(index, index + 2) as [Gap, Gap];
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
          ...before.over.filter((field) => index > 0 || !isTitle(field) || !title),
        ];
    const fields = mapOf(own);
    const savedMoves = savedMovesIn(new Set([...whole(after), ...own]), allowance);
    return { title: fields.get('title') ?? title, author: authorOf(fields), fields, savedMoves };
  });

  // Where other boards have authors above them, the first board's is its own, and not the file's.
  const head = whole(gaps[0] as Gap);
  const firstOwn = fieldsLead
    ? head.findLastIndex(isTitle)
    : head.length - (titlesLead ? (gaps[0] as Gap).led : 0);
  const about = mapOf(boards.slice(1).some(({ author }) => author) ? head.slice(0, firstOwn) : head);
  const title = about.get('collection') ?? about.get('title');
  return { title: title === boards[0]?.title ? undefined : title, author: authorOf(about), boards };
}
