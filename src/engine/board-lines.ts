/** Lines `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const TAB_STOP = 8;
const FOREIGN = /[^ #@+$*.\-_]/g;

/**
 * A line as a board would use it: without a trailing comment, and indented with spaces. A tab
 * inside a row stays, to be refused: there is no telling how many squares it stands for.
 */
export function asRow(line: string): string {
  const [code = ''] = line.split(';', 1);
  const widen = (indent: string): string =>
    ' '.repeat(
      [...indent].reduce((width, blank) => width + (blank === '\t' ? TAB_STOP - (width % TAB_STOP) : 1), 0),
    );
  return code
    .trimEnd()
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]+/, widen);
}

function isCleanRow(row: string | undefined): row is string {
  return row !== undefined && row !== '' && row.search(FOREIGN) < 0;
}

/**
 * A row with a typing error stays part of its board, to be reported there. Taking it for text
 * would split the board, and could leave a different level that passes validation.
 */
function isDamagedRow(row: string, cleanNeighbours: number): boolean {
  const text = row.trimStart();
  if (cleanNeighbours === 0 || text.indexOf('#') === text.lastIndexOf('#')) return false;
  const isHeading = /^#{1,3}\s*[\p{L}\d][^#]*$/u.test(text);
  if (isHeading) return false;
  if (text.replace(FOREIGN, '').length >= text.length - 2) return true;
  return text.startsWith('#') && text.endsWith('#') && (cleanNeighbours === 2 || !/\p{L}{3}/u.test(text));
}

/** Tells boards from rules and banners drawn with the same characters. */
function isBoard(rows: readonly string[]): boolean {
  const all = rows.join('');
  const walled = rows.filter((row) => isCleanRow(row) && row.includes('#'));
  if (/[@+]/.test(all) && /[$*]/.test(all) && /[#.@$]/.test(all)) return true;
  return walled.length >= 3 || (walled.length > 0 && /[@$]/.test(all));
}

/** Finds the boards among `rows`, judging whole lines: `250+` and `#50 (3)` are titles. */
export function findBoards(rows: readonly string[]): Span[] {
  const clean = rows.map(isCleanRow);
  const boards: Span[] = [];
  let from = 0;
  for (let line = 0; line <= rows.length; line++) {
    const cleanNeighbours = Number(clean[line - 1] ?? false) + Number(clean[line + 1] ?? false);
    if (clean[line] || isDamagedRow(rows[line] ?? '', cleanNeighbours)) continue;
    if (line > from && isBoard(rows.slice(from, line))) boards.push({ from, to: line });
    from = line + 1;
  }
  return boards;
}

/** The blank line, if any, that alone parts a board from rows of wall with no player of their own. */
export function strayBlankLine(rows: readonly string[], { from, to }: Span): number | undefined {
  const partsFromWalls = (blank: number, way: number): boolean => {
    let beyond = '';
    for (let line = blank + way; isCleanRow(rows[line]); line += way) beyond += rows[line];
    return rows[blank] === '' && beyond.includes('#') && !/[@+]/.test(beyond);
  };
  if (partsFromWalls(to, 1)) return to;
  return partsFromWalls(from - 1, -1) ? from - 1 : undefined;
}
