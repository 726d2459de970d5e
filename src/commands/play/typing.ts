// The form for typed moves, and why a line cannot be read.

import type { EarlyStop, TypingProblem } from '../../engine/types.ts';
import type { Press } from '../../game/play/actions.ts';
import { typeMoves } from '../../game/play/typed-moves.ts';
import { shorten } from '../../game/text.ts';
import { findNamedSquare } from '../../render/names.ts';
import type { ComponentEvent } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import type { ControlId } from '../ui/control-id.ts';
import { FormError, showForm } from '../ui/form.ts';
import { escapeText } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';
import type { BoardData } from './board-context.ts';

/** Says why typed moves cannot be read. `quote` escapes the part that is wrong. */
export function typingProblemText(problem: TypingProblem, { typing }: Text, quote = escapeText): string {
  if ('text' in problem) return typing[problem.kind](quote(shorten(problem.text, 60)));
  if (!('limit' in problem)) return typing[problem.kind];
  return (problem.kind === 'too-many' ? typing.tooMany : typing.tooManyBoxes)(problem.limit);
}

/** Says which part of a line could not be played. */
export function stopText(stop: EarlyStop, { typing }: Text): string {
  if ('goal' in stop) return typing.cannotReach(stop.box, stop.goal);
  if ('box' in stop) return typing.cannotPush(stop.box, stop.direction, stop.distance);
  return stop.taken === 0
    ? typing.blockedAtOnce(stop.next)
    : typing.blocked(stop.taken + 1, stop.typed, stop.next);
}

/** Boxes and goals may go by their names in the image or on the emoji board, whichever is shown. */
export const playTyped = (request: Request, text: string, press?: Press): Promise<BoardData> =>
  typeMoves(request, { text, findSquare: findNamedSquare }, press);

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
