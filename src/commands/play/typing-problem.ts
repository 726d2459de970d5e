import type { TypingProblem } from '../../engine/types.ts';
import { shorten } from '../../game/pack.ts';
import type { Text } from '../ui/text.ts';

/** Says why typed moves cannot be read. `quote` makes the part at fault safe to show. */
export function typingProblemText(
  problem: TypingProblem,
  { typing }: Text,
  quote: (text: string) => string,
): string {
  if ('text' in problem) return typing[problem.kind](quote(shorten(problem.text, 60)));
  return problem.kind === 'too-many' ? typing.tooMany(problem.limit) : typing[problem.kind];
}
