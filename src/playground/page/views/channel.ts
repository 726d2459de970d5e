import type { PlaygroundSetup, ShownMessage } from '../../protocol.ts';
import type { ActiveBoard } from '../active-board.ts';
import { byId } from '../dom.ts';
import { FocusKeeper } from '../focus.ts';
import type { Handlers } from './components.ts';
import { messageView } from './message.ts';

interface DrawnMessage {
  readonly message: ShownMessage;
  readonly view: HTMLElement;
}

const looksSame = (a: ShownMessage, b: ShownMessage): boolean =>
  a.edits === b.edits && a.isOriginalDeleted === b.isOriginalDeleted;

/** Resolves once the button that is held down has been released, and its click handled. */
function waitForRelease(): Promise<void> {
  const listening = new AbortController();
  return new Promise<void>((resolve) => {
    for (const type of ['pointerup', 'pointercancel', 'contextmenu', 'blur'])
      window.addEventListener(type, () => setTimeout(resolve), { signal: listening.signal });
  }).then(() => listening.abort());
}

/** The message list. */
export class ChannelView {
  private readonly list = byId('messages');
  private readonly focus: FocusKeeper;
  private drawn = new Map<string, DrawnMessage>();
  private drawing = Promise.resolve();
  private released = Promise.resolve();
  private newest: readonly ShownMessage[] = [];

  constructor(
    private readonly handlers: Handlers,
    private readonly board: ActiveBoard,
  ) {
    this.focus = new FocusKeeper(this.list, () => board.view);
    this.list.onpointerdown = () => {
      this.released = waitForRelease();
    };
  }

  show(messages: readonly ShownMessage[], setup: PlaygroundSetup): void {
    this.newest = messages;
    this.drawing = this.drawing.then(() =>
      messages === this.newest ? this.draw(messages, setup) : undefined,
    );
  }

  private async draw(messages: readonly ShownMessage[], setup: PlaygroundSetup): Promise<void> {
    const next = new Map<string, DrawnMessage>();
    const editedImages: HTMLImageElement[] = [];
    for (const message of messages) {
      const old = this.drawn.get(message.id);
      const view =
        old && looksSame(old.message, message) ? old.view : messageView(message, setup, this.handlers);
      if (old && old.view !== view) editedImages.push(...view.querySelectorAll('img'));
      next.set(message.id, { message, view });
    }
    // A picture is decoded before it replaces the last one, so that the board does not blink.
    await Promise.allSettled(editedImages.map((image) => image.decode()));
    // A button that is replaced while it is held down gets no click, which would lose fast presses.
    await this.released;

    this.replaceViews(next);
    this.board.update([...next.values()]);
    this.focus.restore();
  }

  private replaceViews(next: Map<string, DrawnMessage>): void {
    for (const [id, { view }] of this.drawn) if (!next.has(id)) view.remove();
    let previous: HTMLElement | undefined;
    for (const [id, { view }] of next) {
      const old = this.drawn.get(id)?.view;
      if (old && old !== view) old.replaceWith(view);
      if (!old) {
        if (previous) previous.after(view);
        else this.list.prepend(view);
        byId('scroller').scrollTop = 0;
      }
      previous = view;
    }
    this.drawn = next;
  }
}
