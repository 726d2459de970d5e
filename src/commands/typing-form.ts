import { ComponentType, codeBlock, TextInputStyle } from 'discord.js';
import { shorten } from '../game/pack.ts';
import { Refused } from '../game/refusal.ts';
import type { Press } from '../game/types.ts';
import { boardFrame, positionKey } from './board/board-message.ts';
import { makeControlId } from './control-ids.ts';
import { failureMessage } from './failure-message.ts';
import { MAX_CONTENT } from './message.ts';
import type { Exchange } from './request.ts';

export const MOVES_FIELD = 'moves';

/** A press of Type moves. Someone who may not move hears so before they type. */
export async function openForm({ request, responder, painter }: Exchange, press: Press): Promise<void> {
  const { sokoban, actor, text } = request;
  const { game, revision, board } = press;
  const view = await sokoban.view(actor, press);
  if (view.revision !== revision) {
    return painter.press(board, positionKey(game, revision), responder, async () =>
      boardFrame({ view: await sokoban.view(actor, press) }, request),
    );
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
export async function submitForm(
  { request, responder, painter }: Exchange,
  press: Press,
  typed: string,
): Promise<void> {
  const { sokoban, actor, text, canAttach } = request;
  try {
    await painter.press(press.board, positionKey(press.game, press.revision), responder, async () =>
      boardFrame(await sokoban.type(actor, typed, press), request),
    );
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
