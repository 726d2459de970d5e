import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { type ButtonId, makeButtonId } from './button-ids.ts';

export const MAX_CONTENT = 2000;

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<Button>;

export interface File {
  readonly name: string;
  readonly attachment: Buffer;
  readonly description?: string;
}

/** A whole message. An edit replaces every part, so what is left out here is removed. */
export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly files?: readonly File[];
  /** Only the caller sees it. This is fixed when a message is created. */
  readonly isPrivate?: boolean;
}

export interface ButtonFace {
  readonly emoji?: string;
  readonly label?: string;
  readonly style?: Button['style'];
  readonly disabled?: boolean;
}

export function button(id: ButtonId, { emoji, label, style, disabled }: ButtonFace): Button {
  return {
    type: ComponentType.Button,
    custom_id: makeButtonId(id),
    style: style ?? ButtonStyle.Secondary,
    ...(emoji && { emoji: { name: emoji } }),
    ...(label && { label }),
    ...(disabled && { disabled }),
  };
}

export function row(...buttons: Button[]): Row {
  return { type: ComponentType.ActionRow, components: buttons };
}
