import { findSavedSolution, openCollection } from '../collection.ts';
import { isFreeText, parseFields } from '../formats/notes/fields.ts';
import { stripComment } from '../formats/text/board-lines.ts';
import { findMisdrawing } from '../formats/text/misdrawn.ts';
import { splitLines } from '../formats/text/pasted.ts';
import { fail, ok } from '../result.ts';
import type { Result, Sketch } from '../types.ts';
import { parseBoard, printBoard } from '../xsb.ts';
import { createSketch } from './sketch.ts';

interface PastedLevel {
  readonly sketch: Sketch;
  readonly solution?: string;
}

function toSketch(written: readonly string[]): Sketch {
  const indent = Math.min(...written.map((row) => row.search(/\S/)));
  const rows = written.map((row) => row.slice(indent).replace(/[-_]/g, ' '));
  const width = Math.max(...rows.map(({ length }) => length));
  const squares = rows.map((row) => row.padEnd(width)).join('');
  return createSketch(squares, width, Math.max(0, squares.search(/[@+]/)));
}

/** Parses one level in any format. A plain board is accepted even if it is not playable yet. */
export function parsePastedLevel(text: string): Result<PastedLevel> {
  const lines = splitLines(text.replace(/\r\n?/g, '\n')).lines.map((line) => line.text);
  const { title, author, ...others } = Object.fromEntries(parseFields(lines));
  const written = lines.filter(isFreeText).map(stripComment);
  const rows = written.slice(written.findIndex(Boolean), written.findLastIndex(Boolean) + 1);
  const isPlain =
    rows.length > 0 &&
    rows.every(Boolean) &&
    parseBoard(rows).ok &&
    !findMisdrawing(rows, 1) &&
    !lines.some((line) => line.includes(';'));
  if (isPlain && Object.keys(others).length === 0 && rows.join('').replace(/[^@+]/g, '').length < 2)
    return ok({ sketch: { ...toSketch(rows), title, author } });

  const collection = openCollection(text);
  if (!collection.ok)
    return fail(collection.fault.code, collection.fault.message.replace('the file', 'it'), {
      line: collection.fault.line,
    });
  const [entry, second] = collection.value;
  if (!entry || second) return fail('several-levels', 'it holds more than one level');
  if (!entry.level.ok) return entry.level;
  const sketch = { ...toSketch(printBoard(entry.level.value)), title: entry.title, author: entry.author };
  return ok({ sketch, solution: findSavedSolution(entry) });
}
