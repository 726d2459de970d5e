/** LURD with counts and groups, and the marks that SOK adds for a position, a jump and another player. */
const MOVES = /^[lurd\d() *[\]{}]+$/i;
const HEADING = /solution|snapshot|save ?d? ?game|解法|答案/i;
/** Words such as `Dull`, `DDR` or `L1`, which use LURD letters but are more likely titles. */
const WORD = /^(?:[A-Z]?[a-z]{0,7}|[A-Z]{1,7})$|\d$| /;

const isMoves = (line: string): boolean => MOVES.test(line) && /[lurd]/i.test(line);
/** Moves with a slip in them. Under a solution's heading they are a solution that cannot be read, and no title. */
const isDamagedMoves = (line: string): boolean =>
  /^\S+$/.test(line) && line.replace(/[lurd]/gi, '').length * 4 <= line.length;
const isHeading = (line: string): boolean => line.length < 200 && HEADING.test(line);

/**
 * Joins each move list, with its heading and wrapped lines, into one `Solution:` line, or a `Snapshot:` line
 * if it is not labelled as a solution.
 */
export function joinSavedMoves(lines: readonly string[]): string[] {
  const joined: string[] = [];
  let isInList = false;
  for (const line of lines) {
    if (isInList && isMoves(line)) {
      joined.push(joined.pop() + line);
      continue;
    }
    const [label = '', quoted] = line.split(/[:：=]/, 2).map((part) => part.trim());
    // In chat, moves come in backticks or a spoiler, often followed by their count.
    const value = quoted?.replace(/^[`|]{1,3}|[`|]{0,3}(?: \(\d{1,9}[ /][^()]{0,30}\))?$/g, '');
    const above = joined.at(-1) === '' ? joined.length - 2 : joined.length - 1;
    const heading = joined[above] ?? '';
    const hasHeading =
      isHeading(heading) && !/^(?:Solution|Snapshot): ./.test(heading) && !/^title\s*:/i.test(heading);
    const keyFor = (name: string): string => (/solution/i.test(name) ? 'Solution' : 'Snapshot');

    isInList = true;
    if (value !== undefined && (isHeading(label) || /^(?:moves|lurd)$/i.test(label)) && isMoves(value))
      joined.push(`${keyFor(label)}: ${value}`);
    else if (hasHeading && above === joined.length - 1 && /^solution/i.test(heading) && isDamagedMoves(line))
      joined[above] = `Solution: ${line}`;
    else if (isMoves(line) && (hasHeading || line.length > 40 || !WORD.test(line))) {
      // A lone line above the moves is their title, whatever it says.
      const isTitled = hasHeading || (joined.at(-1) !== '' && joined.at(-2) === '');
      if (isTitled) joined.length = above;
      joined.push(`${keyFor(hasHeading ? heading : '')}: ${line}`);
    } else {
      joined.push(line);
      isInList = false;
    }
  }
  return joined;
}
