import type { ActionOutcome, PageAction, PageEvent } from '../protocol.ts';
import { notify } from './dom.ts';

const RETRY_MS = 1000;
const OFFLINE = 'The playground is not running. This page reconnects when it is back.';

export type SendAction = (action: PageAction) => Promise<ActionOutcome>;

/** Connects to the playground, and reconnects when dropped. Returns a function that sends actions. */
export function connect(onEvent: (event: Exclude<PageEvent, { kind: 'outcome' }>) => void): SendAction {
  const waiting = new Map<number, (outcome: ActionOutcome) => void>();
  let socket: WebSocket;
  let count = 0;

  function open(): void {
    socket = new WebSocket(`ws://${location.host}/`);
    socket.onopen = () => notify();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as PageEvent;
      if (event.kind !== 'outcome') return onEvent(event);
      waiting.get(event.number)?.(event.outcome);
      waiting.delete(event.number);
    };
    socket.onclose = () => {
      for (const settle of waiting.values()) settle({ error: OFFLINE });
      waiting.clear();
      notify(OFFLINE);
      setTimeout(open, RETRY_MS);
    };
  }
  open();

  return (action) =>
    new Promise((resolve) => {
      if (socket.readyState !== WebSocket.OPEN) return resolve({ error: OFFLINE });
      waiting.set(++count, resolve);
      socket.send(JSON.stringify({ number: count, action }));
    });
}
