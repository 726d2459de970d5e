import type { Fault } from '../engine/types.ts';

/** Where in its file a fault's English message says it is, for languages that word the fault anew. */
export function placeOfFault({ message }: Fault): { line?: string | undefined; column?: string | undefined } {
  return { line: /\bline (\d+)/.exec(message)?.[1], column: /\bcolumn (\d+)/.exec(message)?.[1] };
}
