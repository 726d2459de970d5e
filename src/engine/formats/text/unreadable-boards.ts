// Boards that cannot be read, among boards that can. Each keeps its number and its notes, and is refused.

import { MAX_BOARD_SIDE } from '../../limits.ts';
import type { Fault } from '../../types.ts';
import type { Span } from './board-lines.ts';
import { explainNoBoard, isEmojiRow } from './misdrawn.ts';
import type { TextLine } from './pasted.ts';

const MIN_ROWS = 3;
const MAX_ROW = 400;
/** A blank line, a comment, a rule, or a word. A wall of letters repeats one letter, and is no word. */
const NOT_A_ROW = /^\s*(?:$|;|\/\/|::|[-=_]+\s*$)|(\p{L})(?!\1)\p{L}/u;

const isSignRow = (row: string): boolean => !NOT_A_ROW.test(row);
const isRow = ({ text }: TextLine): boolean =>
  text.length <= MAX_ROW && (isSignRow(text) || (text.includes(':') && isEmojiRow(text)));

/** Strict, since a banner that passed for a board would change the number of every level after it. */
function explainBlock(block: readonly TextLine[]): Fault | undefined {
  if (block.length < MIN_ROWS || block.length > MAX_BOARD_SIDE) return undefined;
  const rows = block.map(({ text }) => text);
  const text = rows.join('\n');
  const hasPieces = text.split('@').length === 2 && text.includes('$');
  if (!hasPieces && rows.filter(isEmojiRow).length < MIN_ROWS) return undefined;
  const fault = explainNoBoard(text, block[0]?.number);
  return fault.line === undefined ? undefined : fault;
}

export function findUnreadableBoards(
  lines: readonly TextLine[],
  boards: readonly Span[],
): (Span & { fault: Fault })[] {
  return [0, ...boards.map(({ to }) => to)].flatMap((start, index) => {
    const end = boards[index]?.from ?? lines.length;
    const blocks: (Span & { fault: Fault })[] = [];
    for (let [from, to] = [start, start]; from + MIN_ROWS <= end; from = ++to) {
      while (to < end && isRow(lines[to] as TextLine)) to++;
      const fault = explainBlock(lines.slice(from, to));
      if (fault) blocks.push({ from, to, fault });
    }
    return blocks;
  });
}
