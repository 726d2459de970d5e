import { ComponentType, codeBlock, TextInputStyle } from 'discord.js';
import { shorten } from '../game/pack.ts';
import { Refused } from '../game/refusal.ts';
import type { Press } from '../game/types.ts';
import { redraw } from './board/redraw.ts';
import { makeControlId } from './control-ids.ts';
import { failureMessage } from './failure-message.ts';
import { MAX_CONTENT } from './message.ts';
import type { Exchange } from './request.ts';

export const MOVES_FIELD = 'moves';

/** A press of Type moves. Someone who may not move hears so before they type. */
export async function openForm(exchange: Exchange, press: Press): Promise<void> {
  const { request, responder } = exchange;
  const { sokoban, actor, text } = request;
  const { game, revision } = press;
  const view = await sokoban.view(actor, press);
  if (view.revision !== revision) {
    // It is read again in the painter's turn, so that it cannot cover a newer frame.
    return redraw(exchange, press, async () => ({ view: await sokoban.view(actor, press) }));
  }
  const isOpen = await responder.showModal({
    custom_id: makeControlId({ kind: 'typed', game, revision }),
    title: text.typing.title,
    components: [
      {
        type: ComponentType.Label,
        label: text.typing.label,
        description: text.typing.rule,
        component: {
          type: ComponentType.TextInput,
          custom_id: MOVES_FIELD,
          style: TextInputStyle.Paragraph,
          placeholder: text.typing.example,
        },
      },
    ],
  });
  if (!isOpen) await responder.send({ content: text.typing.tooSlow, isPrivate: true });
}

/** The form is gone once it is sent, so a refusal hands the text back. */
export async function submitForm(exchange: Exchange, press: Press, typed: string): Promise<void> {
  const { request, responder } = exchange;
  const { sokoban, actor, text, canAttach } = request;
  try {
    await redraw(exchange, press, () => sokoban.type(actor, typed, press));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const refusal = failureMessage(error, text);
    const lead = `${refusal.content}\n${text.typing.yours}\n`;
    const quoted = typed.replaceAll('`', '');
    const room = MAX_CONTENT - lead.length - codeBlock('').length;
    const files =
      quoted.length > room && canAttach ? [{ name: 'moves.txt', attachment: Buffer.from(typed) }] : [];
    const content = files.length > 0 ? lead : lead + codeBlock(shorten(quoted, room));
    await responder.send({ ...refusal, content, files });
  }
}
