import type { Exchange } from './routing/request.ts';
import type { Message } from './ui/message.ts';

/** Answers a press by replacing its message, which is no board. */
export function turnPage(
  { responder, painter }: Exchange,
  message: string,
  pageOf: () => Promise<Message>,
): Promise<void> {
  return painter.press(message, 'a page', responder, async () => {
    const page = await pageOf();
    return { shows: 'another page', draw: () => page };
  });
}
