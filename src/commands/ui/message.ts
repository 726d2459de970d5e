import type { APIMediaGalleryComponent, APISectionComponent, APITextDisplayComponent } from 'discord.js';
import type { ActionRow } from './components.ts';

export const MAX_CONTENT = 2000;
/** For all the text of a layout together. */
export const MAX_LAYOUT_TEXT = 4000;
export const MAX_ALT = 1024;

export interface MessageFile {
  readonly name: string;
  readonly attachment: Buffer;
  readonly description?: string;
}

/** An edit replaces every part of a message, so what is left out is removed. */
interface MessageBase {
  readonly files?: readonly MessageFile[];
  /** The ids of the existing attachments that an edit keeps. */
  readonly keptFiles?: readonly string[];
  /** Only the caller sees it. This is fixed when a message is created. */
  readonly isPrivate?: boolean;
}

/** A classic message: text, then files, then rows of controls. */
export interface Message extends MessageBase {
  readonly content: string;
  readonly rows?: readonly ActionRow[];
}

export type Block = APITextDisplayComponent | APISectionComponent | APIMediaGalleryComponent | ActionRow;

/**
 * A Components V2 message, whose parts can come in any order. It shows only the files that a block
 * names. A classic message can be edited into a layout, but never back.
 */
export interface Layout extends MessageBase {
  readonly blocks: readonly Block[];
}

export type AnyMessage = Message | Layout;
