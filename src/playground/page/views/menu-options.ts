import type { PlaygroundSetup } from '../../protocol.ts';
import type { InteractiveComponent } from '../../stand-in/rules/components.ts';
import { COMPONENT } from '../component-types.ts';

export type SelectMenu = Exclude<InteractiveComponent, { type: typeof COMPONENT.button }>;
export type MenuOption = Extract<SelectMenu, { type: typeof COMPONENT.textMenu }>['options'][number];

export const DEFAULT_PLACEHOLDER = 'Make a selection';

const USER_MENUS: readonly number[] = [COMPONENT.userMenu, COMPONENT.mentionableMenu];

export function listOptions(menu: SelectMenu, players: PlaygroundSetup['players']): readonly MenuOption[] {
  if (menu.type === COMPONENT.textMenu) return menu.options;
  return USER_MENUS.includes(menu.type) ? players.map(({ id, name }) => ({ label: name, value: id })) : [];
}
