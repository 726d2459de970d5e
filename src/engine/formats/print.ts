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

const oneLine = (text: string | undefined): string | undefined =>
  text?.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

/** A SOK file. Each solution is a snapshot: a title line, with moves and pushes, over its LURD. */
export function printSolutions(collection: string, levels: readonly SolvedLevel[]): string {
  const paragraphs = levels.flatMap(({ rows, title, author, solutions }) => [
    [...rows, ...printFields({ Title: oneLine(title), Author: oneLine(author) })].join('\n'),
    ...solutions.map((lurd) => `Solution ${lurd.length}/${countPushes(lurd)}\n${lurd}`),
  ]);
  return `${[`Collection: ${oneLine(collection)}`, ...paragraphs].join('\n\n')}\n`;
}
