import type { Press } from '../../game/types.ts';
import type { Exchange } from '../routing/request.ts';
import { handingBack, showForm } from '../ui/form.ts';
import { redraw } from './show-board.ts';

/** A press of Type moves. Someone who may not move hears so before they type. */
export async function openForm(exchange: Exchange, press: Press): Promise<void> {
  const { sokoban, actor, text } = exchange.request;
  const { game, revision } = press;
  const view = await sokoban.view(actor, press);
  if (view.revision !== revision) {
    // It is read again in the painter's turn, so that it cannot cover a newer frame.
    return redraw(exchange, press, async () => ({ view: await sokoban.view(actor, press) }));
  }
  const { title, label, rule, example, tooSlow } = text.typing;
  const fields = [{ name: 'moves', label, description: rule, placeholder: example, isLong: true }];
  await showForm(exchange, { id: { kind: 'typed', game, revision }, title, fields }, tooSlow);
}

export function submitForm(exchange: Exchange, press: Press, field: (name: string) => string): Promise<void> {
  const { sokoban, actor } = exchange.request;
  const typed = field('moves');
  return handingBack(exchange, { typed, file: 'moves.txt' }, () =>
    redraw(exchange, press, () => sokoban.type(actor, typed, press)),
  );
}
