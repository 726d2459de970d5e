import type { TypingProblem } from '../../engine/types.ts';
import { shorten } from '../../game/text.ts';
import { escapeText } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** Says why typed moves cannot be read. `quote` escapes the part that is wrong. */
export function typingProblemText(problem: TypingProblem, { typing }: Text, quote = escapeText): string {
  if ('text' in problem) return typing[problem.kind](quote(shorten(problem.text, 60)));
  return problem.kind === 'too-many' ? typing.tooMany(problem.limit) : typing[problem.kind];
}
