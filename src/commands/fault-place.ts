import type { Fault } from '../engine/types.ts';

/** The place, and any character, that a fault's English message names, for languages that word the fault anew. */
export function placeOfFault({ message }: Fault): {
  line?: string | undefined;
  column?: string | undefined;
  sign?: string | undefined;
} {
  return {
    sign: /^".+"(?= at )/.exec(message)?.[0],
    line: /\bline (\d+)/.exec(message)?.[1],
    column: /\bcolumn (\d+)/.exec(message)?.[1],
  };
}
