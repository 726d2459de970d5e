import type { PlaygroundSetup } from '../../protocol.ts';
import type { InteractiveComponent } from '../../stand-in/rules/components.ts';
import { COMPONENT } from '../component-types.ts';
import { h } from '../dom.ts';

type SelectMenu = Exclude<InteractiveComponent, { type: typeof COMPONENT.button }>;

const USER_MENUS: readonly number[] = [COMPONENT.userMenu, COMPONENT.mentionableMenu];

function createOptions(menu: SelectMenu, players: PlaygroundSetup['players']): HTMLOptionElement[] {
  if (menu.type !== COMPONENT.textMenu)
    return USER_MENUS.includes(menu.type) ? players.map(({ id, name }) => new Option(name, id)) : [];
  return menu.options.map(({ emoji, label, description, value, default: chosen }) => {
    const text = [emoji?.name, label, description && `— ${description}`].filter(Boolean).join(' ');
    return new Option(text, value, chosen, chosen);
  });
}

export function menuView(menu: SelectMenu, players: PlaygroundSetup['players']): HTMLSelectElement {
  const { placeholder = 'Make a selection', max_values = 1, disabled = false } = menu;
  const multiple = max_values > 1;
  return h(
    'select',
    { multiple, disabled, ariaLabel: placeholder },
    !multiple && new Option(placeholder, ''),
    ...createOptions(menu, players),
  );
}

export function selectedValues(select: HTMLSelectElement): string[] {
  return [...select.selectedOptions].map(({ value }) => value).filter(Boolean);
}
