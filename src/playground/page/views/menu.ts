import { byId, h, styled } from '../dom.ts';
import { DEFAULT_PLACEHOLDER, type MenuOption, type SelectMenu } from './menu-options.ts';

const MAX_LIST_HEIGHT = 320;
const LIST_MARGIN = 8;

let optionCount = 0;

const optionText = ({ emoji, label }: MenuOption): string => [emoji?.name, label].filter(Boolean).join(' ');

/**
 * A message's menu. A native `<select>` would not do: it takes an arrow key as a choice, and cuts long
 * labels short. As in Discord, a menu of several choices sends them when it closes.
 */
export class MenuView {
  readonly element: HTMLElement;
  private readonly box: HTMLElement;
  private readonly list: HTMLElement;
  private readonly items: readonly HTMLElement[];
  private readonly chosen: Set<MenuOption>;
  private highlighted = 0;
  private hasChanged = false;

  constructor(
    private readonly menu: SelectMenu,
    private readonly options: readonly MenuOption[],
    private readonly send: (values: string[]) => void,
  ) {
    const { placeholder = DEFAULT_PLACEHOLDER, disabled = false } = menu;
    this.chosen = new Set(options.filter((option) => option.default));
    this.items = options.map((option) => this.optionView(option));
    this.list = h('div', { role: 'listbox', hidden: true, tabIndex: -1 }, ...this.items);
    // A press in the list must leave the focus on the box, which closes the list when it loses it.
    this.list.onmousedown = (event) => event.preventDefault();
    this.box = h(
      'div',
      { role: 'combobox', ariaLabel: placeholder, ariaExpanded: 'false', ariaDisabled: String(disabled) },
      [...this.chosen].map(optionText).join(', ') || placeholder,
    );
    this.box.tabIndex = disabled ? -1 : 0;
    this.box.dataset.control = 'menu';
    this.element = styled('div', 'menu', this.box, this.list);
    if (disabled) return;
    this.box.onclick = () => (this.list.hidden ? this.open() : this.close());
    this.box.onblur = () => this.close();
    this.box.onkeydown = (event) => this.onKey(event);
  }

  private optionView(option: MenuOption): HTMLElement {
    const onclick = (): void => {
      this.pick(option);
      // Someone who picks with the mouse wants the arrow keys for the board, and not for this menu.
      if (this.list.hidden) this.element.closest('article')?.focus({ preventScroll: true });
    };
    return h(
      'div',
      {
        id: `option-${++optionCount}`,
        role: 'option',
        ariaSelected: String(this.chosen.has(option)),
        onclick,
      },
      h('span', {}, optionText(option)),
      option.description && h('small', {}, option.description),
    );
  }

  private open(): void {
    const [box, chat] = [this.box.getBoundingClientRect(), byId('scroller').getBoundingClientRect()];
    const [above, below] = [box.top - chat.top, chat.bottom - box.bottom];
    this.list.className = above > below ? 'above' : 'below';
    this.list.style.maxHeight = `${Math.min(MAX_LIST_HEIGHT, Math.max(above, below) - LIST_MARGIN)}px`;
    this.list.hidden = false;
    this.box.ariaExpanded = 'true';
    this.highlight(this.options.findIndex((option) => this.chosen.has(option)));
  }

  private close(): void {
    this.list.hidden = true;
    this.box.ariaExpanded = 'false';
    this.box.removeAttribute('aria-activedescendant');
    if (this.hasChanged) this.send([...this.chosen].map(({ value }) => value));
    this.hasChanged = false;
  }

  private highlight(index: number): void {
    this.items[this.highlighted]?.classList.remove('highlighted');
    this.highlighted = Math.max(0, Math.min(index, this.items.length - 1));
    const item = this.items[this.highlighted];
    if (!item) return;
    item.classList.add('highlighted');
    item.scrollIntoView({ block: 'nearest' });
    this.box.setAttribute('aria-activedescendant', item.id);
  }

  private pick(option: MenuOption): void {
    const { max_values = 1 } = this.menu;
    if (max_values === 1) {
      this.close();
      this.send([option.value]);
      return;
    }
    if (!this.chosen.delete(option) && this.chosen.size < max_values) this.chosen.add(option);
    this.hasChanged = true;
    this.items[this.options.indexOf(option)]?.setAttribute('aria-selected', String(this.chosen.has(option)));
  }

  private onKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    const targets: Readonly<Record<string, number>> = {
      ArrowUp: this.highlighted - 1,
      ArrowDown: this.highlighted + 1,
      Home: 0,
      End: this.items.length - 1,
    };
    const target = targets[key];
    if (key === 'Escape') this.close();
    if (target === undefined && key !== 'Enter' && key !== ' ') return;
    event.preventDefault();
    // Holding Enter down would otherwise open the list and pick from it, over and over.
    if (repeat && target === undefined) return;
    const option = this.options[this.highlighted];
    if (this.list.hidden) this.open();
    else if (target !== undefined) this.highlight(target);
    else if (option) this.pick(option);
  }
}
