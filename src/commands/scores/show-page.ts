import { type ComponentEvent, replaceMessage, sendReply } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import type { Message } from '../ui/message.ts';

/** A page of standings marks its viewer's row, so anyone else who presses its buttons gets a private copy. */
export async function showPage(
  event: ComponentEvent,
  viewer: string,
  load: (request: Request) => Promise<Message>,
): Promise<void> {
  const { request } = event;
  if (viewer === request.actor.user) return replaceMessage(event, load);
  return sendReply(event, { ...(await load(request)), isPrivate: true });
}
