import { ButtonStyle } from 'discord.js';
import { type ComponentEvent, handleControls, replaceMessage } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { type ActionRow, button, row } from './components.ts';
import { type ControlId, defineControls } from './control-id.ts';
import type { Message } from './message.ts';
import type { Text } from './text.ts';

/** An older question may no longer describe what would be lost. */
const CONFIRM_WITHIN_MS = 15 * 60_000;

export const confirmationControls = defineControls({ cancel: {} });

export const handlers = handleControls(confirmationControls, {
  cancel: (event) =>
    replaceMessage(event, async ({ text }) => ({ content: text.cancelled, keptFiles: event.files })),
});

/** Cancel comes first, where people tap out of habit. */
export function confirmationRow(id: ControlId, label: string, { packs }: Text): ActionRow {
  const cancel = button(confirmationControls.cancel.id({}), { label: packs.cancel });
  return row(cancel, button(id, { label, style: ButtonStyle.Danger }));
}

/** Runs a confirmed action, unless the question has expired. */
export function runConfirmed(
  event: ComponentEvent,
  askedAt: number,
  action: (request: Request) => Promise<Message>,
): Promise<void> {
  const { actor, text } = event.request;
  const expired = async (): Promise<Message> => ({ content: text.tooLateToConfirm, keptFiles: event.files });
  return replaceMessage(event, actor.at - askedAt > CONFIRM_WITHIN_MS ? expired : action);
}
