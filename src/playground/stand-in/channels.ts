import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, parse } from './errors.ts';
import { isVisible, type Messages, type StoredMessage } from './messages.ts';
import type { Payload } from './payload.ts';
import { messageBody } from './rules/message.ts';
import { BOT, type Channel } from './world.ts';

/** How long a nonce is remembered. Discord documents only "a few minutes". */
const NONCE_MS = 2 * 60_000;

const postBody = messageBody.extend({ nonce: z.string().max(25).optional() });

/** The channels, and what the bot can do there without an interaction. */
export class Channels {
  readonly byId = new Map<string, Channel>();
  private readonly nonces = new Map<string, { message: StoredMessage; at: number }>();

  constructor(
    private readonly messages: Messages,
    private readonly now: () => number,
  ) {}

  private getAccessible(id: string): Channel {
    const channel = this.byId.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    if (channel.lacksBot) throw new ApiError('missingAccess');
    return channel;
  }

  post(id: string, payload: Payload): StoredMessage {
    const channel = this.getAccessible(id);
    if (channel.forbidsPosts) throw new ApiError('missingPermissions');
    const { nonce, ...body } = parse(postBody, payload.body);
    const earlier = nonce && body.enforce_nonce ? this.nonces.get(nonce) : undefined;
    if (earlier && this.now() - earlier.at < NONCE_MS) return earlier.message;

    const cause = { place: { person: BOT, channel }, command: undefined };
    const flags = (body.flags ?? 0) & ~MessageFlags.Ephemeral;
    const message = this.messages.create(cause, flags, { body, uploads: payload.uploads });
    if (nonce) this.nonces.set(nonce, { message, at: this.now() });
    return message;
  }

  /** Without an interaction's token, only a public message can be reached. */
  private checkReachable(id: string, messageId: string): void {
    const message = this.messages.get(messageId);
    if (!isVisible(message, { person: BOT, channel: this.getAccessible(id) }))
      throw new ApiError('unknownMessage');
  }

  edit(id: string, messageId: string, { body, uploads }: Payload): StoredMessage {
    this.checkReachable(id, messageId);
    return this.messages.edit(messageId, { body: parse(messageBody, body), uploads });
  }

  delete(id: string, messageId: string): void {
    this.checkReachable(id, messageId);
    this.messages.delete(messageId);
  }

  /** The newest first. */
  history(id: string, limit: number): StoredMessage[] {
    return this.messages
      .seenFrom({ person: BOT, channel: this.getAccessible(id) })
      .slice(-limit)
      .reverse();
  }
}
