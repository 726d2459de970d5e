// The form for typed moves, and why a line cannot be read.

import type { TypingProblem } from '../../engine/types.ts';
import { shorten } from '../../game/text.ts';
import type { ComponentEvent } from '../routing/handlers.ts';
import type { ControlId } from '../ui/control-id.ts';
import { FormError, showForm } from '../ui/form.ts';
import { escapeText } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** Says why typed moves cannot be read. `quote` escapes the part that is wrong. */
export function typingProblemText(problem: TypingProblem, { typing }: Text, quote = escapeText): string {
  if ('text' in problem) return typing[problem.kind](quote(shorten(problem.text, 60)));
  return problem.kind === 'too-many' ? typing.tooMany(problem.limit) : typing[problem.kind];
}

export function showMovesForm(event: ComponentEvent, id: ControlId): Promise<void> {
  const { title, label, rule, example, tooSlow } = event.request.text.typing;
  const fields = [{ name: 'moves', label, description: rule, placeholder: example, isLong: true }];
  return showForm(event, { id, title, fields }, tooSlow);
}

/** Handles the submitted form. If `play` fails, the player gets their text back. */
export function withTypedMoves(event: ComponentEvent, play: (typed: string) => Promise<void>): Promise<void> {
  const typed = event.field('moves');
  return play(typed).catch((error: unknown) => Promise.reject(new FormError(error, typed, 'moves.txt')));
}
