import type { Level } from '../types.ts';
import { printBoard } from '../xsb.ts';

/** Prints a level for a file: its board, then each field that has a value. */
export function printLevel(level: Level, fields: Readonly<Record<string, string | undefined>>): string {
  const notes = Object.entries(fields).flatMap(([key, value]) => (value ? [`${key}: ${value}`] : []));
  return [...printBoard(level), ...notes].join('\n');
}
