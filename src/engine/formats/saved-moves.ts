/** LURD with counts and groups, and the marks that SOK adds for a position, a jump and another player. */
const MOVES = /^[lurd\d() *[\]{}]+$/i;
const HEADING = /solution|snapshot|save ?d? ?game|解法|答案/i;
/** Such as `Dull`, `DDR` or `L1`: spelled with the same letters, and likelier to be a title. */
const WORD = /^(?:[A-Z]?[a-z]{0,7}|[A-Z]{1,7})$|\d$| /;

const isMoves = (line: string): boolean => MOVES.test(line) && /[lurd]/i.test(line);
const isHeading = (line: string): boolean => line.length < 200 && HEADING.test(line);

/**
 * Rewrites each list of moves, with its heading and however it is wrapped, as one `Solution:` line,
 * or as a `Snapshot:` line if it does not claim to be a solution.
 */
export function withMovesAsFields(lines: readonly string[]): string[] {
  const joined: string[] = [];
  let isInList = false;
  for (const line of lines) {
    if (isInList && isMoves(line)) {
      joined.push(joined.pop() + line);
      continue;
    }
    const [label = '', quoted] = line.split(/[:：=]/, 2).map((part) => part.trim());
    // Chat puts moves in code marks or a spoiler, and people add the count.
    const value = quoted?.replace(/^[`|]{1,3}|[`|]{0,3}(?: \(\d{1,9}[ /][^()]{0,30}\))?$/g, '');
    const above = joined.at(-1) === '' ? joined.length - 2 : joined.length - 1;
    const heading = joined[above] ?? '';
    const hasHeading =
      isHeading(heading) && !/^(?:Solution|Snapshot): ./.test(heading) && !/^title\s*:/i.test(heading);
    const keyFor = (name: string): string => (/solution/i.test(name) ? 'Solution' : 'Snapshot');

    isInList = true;
    if (value !== undefined && (isHeading(label) || /^(?:moves|lurd)$/i.test(label)) && isMoves(value))
      joined.push(`${keyFor(label)}: ${value}`);
    else if (isMoves(line) && (hasHeading || line.length > 40 || !WORD.test(line))) {
      // A line that stands alone above the moves is their title, whatever it says.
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
