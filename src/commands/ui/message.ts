import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { shorten } from '../../game/pack.ts';
import { type ControlId, makeControlId } from './control-id.ts';
import type { Text } from './text.ts';

export const MAX_CONTENT = 2000;
export const MAX_ALT = 1024;
/** These hold for menus and for suggestions. */
export const MAX_OPTIONS = 25;
export const MAX_OPTION_TEXT = 100;

export type Button = APIButtonComponentWithCustomId;
export type Menu = APIStringSelectComponent;
export type ActionRow = APIActionRowComponent<Button | Menu>;

export interface MessageFile {
  readonly name: string;
  readonly attachment: Buffer;
  readonly description?: string;
}

/** A whole message. An edit replaces every part, so what is left out here is removed. */
export interface Message {
  readonly content: string;
  readonly rows?: readonly ActionRow[];
  readonly files?: readonly MessageFile[];
  /** Whether an edit leaves the files that are there. */
  readonly keepsFiles?: boolean;
  /** Only the caller sees it. This is fixed when a message is created. */
  readonly isPrivate?: boolean;
  /** Makes a message to replace this one, once this is shown and unless another has replaced it. */
  readonly sequel?: () => Promise<Message | undefined>;
  /** Makes a further message, once this is shown. */
  readonly announcement?: () => Promise<Message | undefined>;
}

export interface ButtonOptions {
  readonly emoji?: string;
  readonly label?: string;
  readonly style?: Button['style'];
  readonly disabled?: boolean;
}

export function button(id: ControlId, { emoji, label, style, disabled }: ButtonOptions): Button {
  return {
    type: ComponentType.Button,
    custom_id: makeControlId(id),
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

/** With no options it is disabled, and still keeps its place. Discord wants one option even then. */
export function menu(id: ControlId, placeholder: string, options: readonly MenuOption[]): Menu {
  const offered = options.length > 0 ? options : [{ value: 'none', label: placeholder }];
  return {
    type: ComponentType.StringSelect,
    custom_id: makeControlId(id),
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

/** The harmless choice comes first, where a thumb lands by habit. */
export function confirmation(id: ControlId, label: string, { packs }: Text): ActionRow[] {
  return [
    row(
      button({ kind: 'cancel' }, { label: packs.cancel }),
      button(id, { label, style: ButtonStyle.Danger }),
    ),
  ];
}

/** The row with Previous and Next, if there is more than one page. Pages count from 1. */
export function pageButtons(
  page: number,
  pages: number,
  idOf: (page: number) => ControlId,
  { buttons }: Text,
): ActionRow[] {
  const turnTo = (to: number, label: string): Button =>
    button(idOf(to), { label, disabled: to < 1 || to > pages });
  return pages > 1 ? [row(turnTo(page - 1, buttons.previousPage), turnTo(page + 1, buttons.nextPage))] : [];
}
