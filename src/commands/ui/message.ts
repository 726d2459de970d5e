import type { ActionRow } from './components.ts';

export const MAX_CONTENT = 2000;
export const MAX_ALT = 1024;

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
  /** Whether an edit keeps the existing attachments. */
  readonly keepsFiles?: boolean;
  /** Only the caller sees it. This is fixed when a message is created. */
  readonly isPrivate?: boolean;
}
