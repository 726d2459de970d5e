import { byId } from './dom.ts';

const listControls = (view: Element): HTMLElement[] => [
  ...view.querySelectorAll<HTMLElement>('[data-control]'),
];

/** The control in a message's new view that stands for one in its old view. Custom ids change with each edit. */
function findCounterpart(control: HTMLElement, oldView: Element, newView: Element): HTMLElement | undefined {
  const [before, after] = [listControls(oldView), listControls(newView)];
  const looksSame = (other: HTMLElement): boolean => other.dataset.control === control.dataset.control;
  const same = after.filter(looksSame)[before.filter(looksSame).indexOf(control)];
  // A switch changes its label and keeps its place.
  return same ?? (before.length === after.length ? after[before.indexOf(control)] : undefined);
}

/** Keeps the keyboard's place in the message list, where an edit replaces a whole message. */
export class FocusKeeper {
  private focused: HTMLElement | undefined;

  constructor(
    list: HTMLElement,
    /** Where the focus goes if its message is deleted. */
    private readonly findFallback: () => HTMLElement | undefined,
  ) {
    const modal = byId('modal');
    document.addEventListener('focusin', ({ target }) => {
      if (!(target instanceof HTMLElement) || modal.contains(target)) return;
      this.focused = list.contains(target) ? target : undefined;
    });
    // The button that opened a modal may have been replaced by the time it closes.
    modal.addEventListener('close', () => this.restore());
  }

  /** If the control is gone, the message itself takes the focus, so that Enter presses nothing by accident. */
  restore(): void {
    const { focused } = this;
    const oldView = focused?.closest('article');
    if (!focused || !oldView || focused.isConnected) return;
    const newView = document.getElementById(oldView.id);
    const target = newView ? (findCounterpart(focused, oldView, newView) ?? newView) : this.findFallback();
    target?.focus({ preventScroll: true });
  }
}
