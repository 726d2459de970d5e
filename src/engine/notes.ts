/** What the text around a board says of it. */
export interface Notes {
  readonly title: string | undefined;
  /** `Key: value` lines, by lower-case key. */
  readonly fields: ReadonlyMap<string, string>;
}

/** The text between two boards, split by which of them it touches. */
interface Gap {
  readonly under: readonly string[];
  readonly between: readonly string[];
  readonly over: readonly string[];
}

const FIELD =
  /^(title|author|copyright|collection|comment|date|e-?mail|id|web ?site|url|solution|proven|tip)\s*:(.*)$/i;

const isBlank = (line: string): boolean => line.trim() === '';

/** Joins the lines of moves under a `Solution:` line to it. */
function unwrapSolutions(lines: readonly string[]): string[] {
  const joined: string[] = [];
  let inSolution = false;
  for (const line of lines) {
    const goesOn: boolean = inSolution && /^[lurd\d() ]+$/i.test(line) && /[lurd]/i.test(line);
    joined.push(goesOn ? joined.pop() + line : line);
    inSolution = goesOn || /^solution\s*:/i.test(line);
  }
  return joined;
}

function meaningful(lines: readonly string[]): string[] {
  return unwrapSolutions(
    lines.filter((line) => !line.startsWith('::')).map((line) => line.replace(/^[\s;]+/, '').trimEnd()),
  ).filter((line) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(line));
}

function splitGap(lines: readonly string[], isFirst: boolean, isLast: boolean): Gap {
  const firstBlank = lines.findIndex(isBlank);
  if (firstBlank < 0) {
    const text = meaningful(lines);
    // With no blank line to go by, fields close the board before and free text opens the next.
    const closing = isLast ? text.length : isFirst ? 0 : text.findLastIndex((line) => FIELD.test(line)) + 1;
    return { under: text.slice(0, closing), between: [], over: text.slice(closing) };
  }
  const from = isFirst ? 0 : firstBlank;
  const to = isLast ? lines.length : lines.findLastIndex(isBlank);
  return {
    under: meaningful(lines.slice(0, from)),
    between: meaningful(lines.slice(from, to)),
    over: meaningful(lines.slice(to)),
  };
}

function fieldsOf(lines: readonly string[]): [string, string][] {
  return lines.flatMap((line) => {
    const [, key, value] = FIELD.exec(line) ?? [];
    return key && value?.trim() ? [[key.toLowerCase(), value.trim()] as [string, string]] : [];
  });
}

const isTitle = ([key]: [string, string]): boolean => key === 'title';
const isFreeText = (line: string): boolean => !FIELD.test(line);

/**
 * Shares the text of a file out among its boards. `texts` holds the lines before the first board,
 * between each two, and after the last. A `Title:` field names a board; failing that, the last
 * line of text above it, unless the file is in the habit of putting that line below.
 */
export function readNotes(texts: readonly (readonly string[])[]): Notes[] {
  const gaps = texts.map((lines, index) => splitGap(lines, index === 0, index === texts.length - 1));
  const pairs = gaps.slice(1).map((after, index) => ({ before: gaps[index] as Gap, after }));
  const above = pairs.map(({ before }) => [...before.between, ...before.over].findLast(isFreeText));
  const below = pairs.map(({ after }) => after.under.find(isFreeText));
  const titles = below.filter(Boolean).length > above.filter(Boolean).length ? below : above;

  // Fields belong to the board above them, unless a `Title:` leads every board and none trails the last.
  const whole = ({ under, between, over }: Gap): [string, string][] =>
    fieldsOf([...under, ...between, ...over]);
  const fieldsLead = gaps.every((gap, index) => whole(gap).some(isTitle) === index < pairs.length);

  return pairs.map(({ before, after }, index) => {
    const fields = new Map(
      fieldsLead
        ? [...fieldsOf([...before.between, ...before.over, ...after.under]), ...whole(before).filter(isTitle)]
        : fieldsOf([...before.over, ...after.between, ...after.under]),
    );
    return { title: fields.get('title') ?? titles[index], fields };
  });
}
