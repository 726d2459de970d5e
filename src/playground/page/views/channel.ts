import type { PlaygroundSetup, ShownMessage } from '../../protocol.ts';
import { byId } from '../dom.ts';
import { type Handlers, messageView } from './message.ts';

const KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: '⬅️',
  ArrowUp: '⬆️',
  ArrowDown: '⬇️',
  ArrowRight: '➡️',
  z: '↩️',
  y: '↪️',
};

const findButton = (view?: HTMLElement, emoji?: string): HTMLButtonElement | null | undefined =>
  view?.querySelector<HTMLButtonElement>(`button[data-emoji="${emoji}"]`);

/** The message list, and the keyboard shortcuts of the active board. */
export class ChannelView {
  private views = new Map<string, { edits: number; view: HTMLElement }>();
  /** The board that was last posted or clicked. */
  private inUse = '';
  private drawing = Promise.resolve();
  private newest: readonly ShownMessage[] = [];

  constructor(private readonly handlers: Handlers) {}

  show(messages: readonly ShownMessage[], setup: PlaygroundSetup): void {
    this.newest = messages;
    this.drawing = this.drawing.then(() =>
      messages === this.newest ? this.draw(messages, setup) : undefined,
    );
  }

  private async draw(messages: readonly ShownMessage[], setup: PlaygroundSetup): Promise<void> {
    const press: Handlers['press'] = (message, ...rest) => {
      if (findButton(this.views.get(message)?.view, KEYS.ArrowUp)) this.inUse = message;
      this.handlers.press(message, ...rest);
    };
    const handlers = { ...this.handlers, press };
    const old = this.views;
    const views: typeof old = new Map();
    for (const message of messages) {
      const { id, edits } = message;
      const known = old.get(id);
      views.set(id, known?.edits === edits ? known : { edits, view: messageView(message, setup, handlers) });
    }
    // A picture is decoded before it replaces the last one, so the board neither blinks nor jumps.
    const images = [...views.values()].flatMap(({ view }) =>
      view.isConnected ? [] : [...view.querySelectorAll('img')],
    );
    await Promise.allSettled(images.map((image) => image.decode()));

    for (const [id, { view }] of old) if (!views.has(id)) view.remove();
    let previous: HTMLElement | undefined;
    for (const [id, { view }] of views) {
      const before = old.get(id)?.view;
      if (before && before !== view) before.replaceWith(view);
      if (!before) {
        if (previous) previous.after(view);
        else byId('messages').prepend(view);
        if (findButton(view, KEYS.ArrowUp)) this.inUse = id;
        byId('scroller').scrollTop = 0;
      }
      previous = view;
    }
    this.views = views;
  }

  /** Returns whether the key is one of the board's. */
  pressKey(key: string): boolean {
    const boards = [...this.views.values()].filter(({ view }) => findButton(view, KEYS.ArrowUp));
    const button = findButton((this.views.get(this.inUse) ?? boards.at(-1))?.view, KEYS[key]);
    button?.click();
    return Boolean(button);
  }
}
