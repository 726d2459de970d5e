import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Direction } from '../../engine/types.ts';
import { shorten } from '../../game/text.ts';
import type { ControlId } from './control-id.ts';
import type { Text } from './text.ts';

/** These two limits apply to menus and to autocomplete. */
export const MAX_OPTIONS = 25;
export const MAX_OPTION_TEXT = 100;

export type Button = APIButtonComponentWithCustomId;
export type Menu = APIStringSelectComponent;
export type ActionRow = APIActionRowComponent<Button | Menu>;

interface ButtonOptions {
  readonly emoji?: string;
  readonly label?: string;
  readonly style?: Button['style'];
  readonly disabled?: boolean;
}

/** Makes the button of a named control, on one particular message. */
export type NamedButton<Name> = (name: Name, options: ButtonOptions) => Button;

export function button(id: ControlId, { emoji, label, style, disabled }: ButtonOptions): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    style: style ?? ButtonStyle.Secondary,
    ...(emoji && { emoji: { name: emoji } }),
    ...(label && { label }),
    ...(disabled && { disabled }),
  };
}

export interface MenuOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: string;
  readonly isChosen?: boolean;
}

/** A menu with no options is shown disabled. Discord requires one option even then. */
export function menu(id: ControlId, placeholder: string, options: readonly MenuOption[]): Menu {
  const offered = options.length > 0 ? options : [{ value: 'none', label: placeholder }];
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder,
    options: offered.map(({ value, label, description, emoji, isChosen }: MenuOption) => ({
      value,
      label: shorten(label, MAX_OPTION_TEXT),
      ...(description && { description: shorten(description, MAX_OPTION_TEXT) }),
      ...(emoji && { emoji: { name: emoji } }),
      ...(isChosen && { default: true }),
    })),
    ...(options.length === 0 && { disabled: true }),
  };
}

export function row(...components: Button[] | [Menu]): ActionRow {
  return { type: ComponentType.ActionRow, components };
}

/** A row of the buttons that are present, or no row if there are none. */
export function buttonRow(...buttons: (Button | false | undefined)[]): ActionRow[] {
  const present = buttons.filter((each) => typeof each === 'object');
  return present.length > 0 ? [row(...present)] : [];
}

/** The row with Previous and Next, if there is more than one page. Pages count from 1. `beside` ends the row. */
export function pageButtons(
  page: number,
  pages: number,
  pageId: (page: number) => ControlId,
  { buttons }: Text,
  beside: readonly Button[] = [],
): ActionRow[] {
  const pageButton = (to: number, label: string): Button =>
    button(pageId(to), { label, disabled: to < 1 || to > pages });
  return pages > 1
    ? [row(pageButton(page - 1, buttons.previousPage), pageButton(page + 1, buttons.nextPage), ...beside)]
    : [];
}

export const ARROWS: Readonly<Record<Direction, string>> = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️' };
export const DIRECTIONS = { left: 'l', up: 'u', right: 'r', down: 'd' } as const;

/** The arrows with undo and redo, which look the same on a board and in the editor. `beside` ends the two rows. */
export function padRows(
  control: NamedButton<keyof typeof DIRECTIONS | 'undo' | 'redo'>,
  { canUndo, canRedo }: { canUndo: boolean; canRedo: boolean },
  beside: readonly Button[] = [],
): ActionRow[] {
  const arrow = (name: keyof typeof DIRECTIONS): Button =>
    control(name, { emoji: ARROWS[DIRECTIONS[name]], style: ButtonStyle.Primary });
  const undo = control('undo', { emoji: '↩️', disabled: !canUndo });
  const redo = control('redo', { emoji: '↪️', disabled: !canRedo });
  return [
    row(undo, arrow('up'), redo, ...beside.slice(0, 1)),
    row(arrow('left'), arrow('down'), arrow('right'), ...beside.slice(1)),
  ];
}
