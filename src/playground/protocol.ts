// The messages between the page and its server. One WebSocket keeps presses in order.
import { z } from 'zod';
import type { Attachment } from './stand-in/files.ts';
import type { MarkdownNode } from './stand-in/markdown.ts';
import type { Modal } from './stand-in/rules/callback.ts';
import type { LeafCommand, OptionChoice } from './stand-in/rules/commands.ts';
import type { MessageComponent } from './stand-in/rules/components.ts';
import type { Embed } from './stand-in/rules/message.ts';

const value = z.union([
  z.string(),
  z
    .object({ name: z.string(), base64: z.string() })
    .transform(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') })),
]);

const variant = <const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

const action = z.discriminatedUnion('kind', [
  variant('visit', { player: z.string(), channel: z.string(), locale: z.string().optional() }),
  variant('command', { path: z.string(), values: z.record(z.string(), value) }),
  variant('suggest', { path: z.string(), values: z.record(z.string(), z.string()), focused: z.string() }),
  variant('press', { message: z.string(), customId: z.string(), values: z.array(z.string()).optional() }),
  variant('submit', { answers: z.record(z.string(), z.array(value)) }),
  variant('dismiss', { message: z.string() }),
]);

export const pageRequest = z.object({ number: z.int(), action });

export type Value = z.input<typeof value>;
export type PageAction = z.input<typeof action>;
export type ParsedAction = z.output<typeof action>;

export interface ActionOutcome {
  readonly error?: string;
  readonly choices?: readonly OptionChoice[];
  readonly modal?: Modal;
}

export interface ShownMessage {
  readonly id: string;
  readonly edits: number;
  readonly createdAt: number;
  /** Absent if the bot posted the message without an interaction. */
  readonly caller: string | undefined;
  readonly command: string | undefined;
  /** Whether it answers the player who is looking at it. */
  readonly isOwn: boolean;
  /** Whether it follows up a message that has since been deleted. */
  readonly isOriginalDeleted: boolean;
  readonly isPrivate: boolean;
  readonly isLoading: boolean;
  /** Whether a real client would cut a text of this message short. */
  readonly exceedsDrawingLimit: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly MessageComponent[];
  readonly attachments: readonly Attachment[];
  /** The names of the attachments that an embed or a component shows. */
  readonly referencedFiles: readonly string[];
  readonly markdown: readonly (readonly [string, readonly MarkdownNode[]])[];
}

export interface PlaygroundSetup {
  readonly players: readonly { readonly id: string; readonly name: string; readonly isModerator?: boolean }[];
  readonly roles: readonly { readonly id: string; readonly name: string }[];
  readonly channels: readonly {
    readonly id: string;
    readonly name: string;
    readonly kind: 'text' | 'thread' | 'group' | 'direct';
  }[];
  /** English, and those that the commands are translated into. */
  readonly locales: readonly string[];
  readonly commands: readonly LeafCommand[];
}

export type PageEvent =
  | { readonly kind: 'setup'; readonly setup: PlaygroundSetup }
  | { readonly kind: 'messages'; readonly messages: readonly ShownMessage[] }
  | { readonly kind: 'outcome'; readonly number: number; readonly outcome: ActionOutcome };
