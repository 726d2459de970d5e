import { countPushes } from '../moves/lurd.ts';
import type { Level } from '../types.ts';
import { printBoard } from '../xsb.ts';

type Fields = Readonly<Record<string, string | undefined>>;

const printFields = (fields: Fields): string[] =>
  Object.entries(fields).flatMap(([key, value]) => (value ? [`${key}: ${value}`] : []));

/** Prints a level for a file: its board, then each field that has a value. */
export const printLevel = (level: Level, fields: Fields): string =>
  [...printBoard(level), ...printFields(fields)].join('\n');

interface SolvedLevel {
  readonly rows: readonly string[];
  readonly title: string;
  readonly author: string | undefined;
  readonly solutions: readonly string[];
}

/** A note must stay on its line, and must not look like a row of walls. */
const toNote = (text: string | undefined): string | undefined =>
  text?.replace(/[\p{Cc}\u2028\u2029]+|#(?!\d)/gu, ' ').trim();

/** A SOK file. Each solution is a snapshot: a title line, with moves and pushes, over its LURD. */
export function printSolutions(collection: string, levels: readonly SolvedLevel[]): string {
  const paragraphs = levels.flatMap(({ rows, title, author, solutions }) => [
    [...rows, ...printFields({ Title: toNote(title), Author: toNote(author) })].join('\n'),
    ...solutions.map((lurd) => `Solution ${lurd.length}/${countPushes(lurd)}\n${lurd}`),
  ]);
  return `${[`Collection: ${toNote(collection)}`, ...paragraphs].join('\n\n')}\n`;
}
