import { DiscordAPIError, type InteractionWebhook, type REST, Routes } from 'discord.js';
import type { CommandIds } from '../ui/command-links.ts';
import type { AnyMessage, Layout } from '../ui/message.ts';
import { toEditPayload, toRestRequest, toSendOptions } from './message-options.ts';

/** A way to edit one message. */
export interface MessageEditor {
  edit(message: AnyMessage): Promise<void>;
  /** Adds a public message. */
  followUp(message: AnyMessage): Promise<void>;
  /** Acknowledges the interaction that waits for the edit, if there is one. */
  defer(): Promise<unknown>;
  /** An editor of the same message that can be kept, if this one is fresh. */
  keep?(): MessageEditor;
}

/** Edits a message with the token of an interaction that has been answered. The token lasts 15 minutes. */
export class TokenEditor implements MessageEditor {
  constructor(
    private readonly webhook: InteractionWebhook,
    private readonly message: string,
    private readonly commandIds: CommandIds,
  ) {}

  async edit(message: AnyMessage): Promise<void> {
    await this.webhook.editMessage(this.message, toEditPayload(this.webhook, message, this.commandIds));
  }

  async followUp(message: AnyMessage): Promise<void> {
    await this.webhook.send(toSendOptions(message, this.commandIds));
  }

  async defer(): Promise<void> {}
}

/** Edits a public layout without a token, which needs access to its channel. */
export async function editInChannel(rest: REST, channel: string, id: string, layout: Layout): Promise<void> {
  await rest.patch(Routes.channelMessage(channel, id), toRestRequest(layout));
}

/** Resolves to whether Discord accepted a request that it may well refuse, such as an edit of a deleted message. */
export const isAccepted = (request: Promise<unknown>): Promise<boolean> =>
  request.then(
    () => true,
    (error: unknown) => (error instanceof DiscordAPIError ? false : Promise.reject(error)),
  );
