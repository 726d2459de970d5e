import type { ShownMessage } from '../protocol.ts';

const findButton = (view: HTMLElement | undefined, emoji: string): HTMLElement | null | undefined =>
  view?.querySelector<HTMLElement>(`button[data-emoji="${emoji}"]`);

/**
 * The board that the keyboard plays: the one that the player last opened or pressed, or else the newest.
 * It stays active when it is won, so that a key too many does not move on another board.
 */
export class ActiveBoard {
  private id = '';
  /** Whether the player opened or pressed it. If so, someone else's new board does not take the keys. */
  private isChosen = false;
  private views = new Map<string, HTMLElement>();
  /** The messages that have an arrow pad. */
  private boards = new Set<string>();

  get view(): HTMLElement | undefined {
    return this.views.get(this.id);
  }

  update(drawn: readonly { readonly message: ShownMessage; readonly view: HTMLElement }[]): void {
    const boards = drawn.filter(({ view }) => findButton(view, '⬆️')).map(({ message }) => message);
    const known = this.boards;
    this.views = new Map(drawn.map(({ message, view }) => [message.id, view]));
    this.boards = new Set(boards.map(({ id }) => id));
    const isGone = !this.view;
    for (const { id, isOwn } of boards) {
      const isNew = isGone || !known.has(id);
      if (!isNew || (!isOwn && this.isChosen && this.boards.has(this.id))) continue;
      this.id = id;
      this.isChosen = isOwn;
    }
  }

  /** Makes a message the active board, if it is a board. */
  choose(id: string): void {
    if (!this.boards.has(id)) return;
    this.id = id;
    this.isChosen = true;
  }

  /** For when the tab changes player. */
  reset(): void {
    this.id = '';
  }

  /** Returns whether the board has such a button. */
  press(emoji: string): boolean {
    const button = findButton(this.view, emoji);
    button?.click();
    return Boolean(button);
  }
}
