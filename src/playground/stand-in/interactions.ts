import { randomBytes } from 'node:crypto';
import { type InteractionType, MessageFlags } from 'discord-api-types/v10';
import type { Application } from './application.ts';
import { ApiError, parse } from './errors.ts';
import { MAX_FILE_BYTES } from './files.ts';
import type { Gateway } from './gateway.ts';
import { messageJson } from './message-json.ts';
import type { Cause, Messages, StoredMessage } from './messages.ts';
import type { Payload } from './payload.ts';
import { type Callback, parseCallback } from './rules/callback.ts';
import { messageBody } from './rules/message.ts';
import { APPLICATION, type Place, placeJson, snowflake } from './world.ts';

const ACKNOWLEDGE_MS = 3000;
const TOKEN_MS = 15 * 60_000;
const FOLLOWUPS_WITHOUT_BOT = 5;

export interface Interaction extends Cause {
  readonly id: string;
  readonly type: InteractionType;
  readonly token: string;
  readonly sentAt: number;
  readonly event: object;
  /** The message that the pressed control is on. */
  readonly source: string | undefined;
  /** The callback, or nothing if none came in time. */
  readonly acknowledged: Promise<Callback | undefined>;
  callback?: Callback;
  /** What `@original` means to this interaction's token. */
  original?: string;
  readonly followups: string[];
}

export interface InteractionInput {
  readonly type: InteractionType;
  readonly place: Place;
  readonly data: object;
  readonly command?: string;
  readonly source?: StoredMessage;
}

/** The interaction lifecycle: one acknowledgement within 3 s, then edits and followups for 15 min. */
export class Interactions {
  private readonly byToken = new Map<
    string,
    { interaction: Interaction; settle: (callback: Callback) => void }
  >();

  constructor(
    private readonly gateway: Gateway,
    private readonly messages: Messages,
    private readonly application: Application,
    private readonly now: () => number,
    private readonly acknowledgeMs = ACKNOWLEDGE_MS,
  ) {}

  send({ type, place, data, command, source }: InteractionInput): Interaction {
    const [id, token] = [snowflake(), randomBytes(24).toString('base64url')];
    const event = {
      id,
      token,
      type,
      data,
      application_id: APPLICATION,
      version: 1,
      entitlements: [],
      attachment_size_limit: MAX_FILE_BYTES,
      message: source && messageJson(source),
      ...placeJson(place),
    };
    let settle: (callback: Callback) => void = () => {};
    const acknowledged = new Promise<Callback | undefined>((resolve) => {
      const timer = setTimeout(() => resolve(undefined), this.acknowledgeMs).unref();
      settle = (callback) => {
        clearTimeout(timer);
        resolve(callback);
      };
    });
    const sentAt = this.now();
    const cause = { id, type, place, command };
    const interaction = { ...cause, token, sentAt, event, source: source?.id, acknowledged, followups: [] };

    for (const [old, entry] of this.byToken) {
      if (sentAt - entry.interaction.sentAt <= 2 * TOKEN_MS) break;
      this.byToken.delete(old);
    }
    this.byToken.set(token, { interaction, settle });
    this.deliver(interaction);
    return interaction;
  }

  /** Expires a token early, so that a long run of presses does not fill memory. */
  forget({ token }: Interaction): void {
    this.byToken.delete(token);
  }

  /** A second call is a redelivery, as after a resumed connection. */
  deliver({ event, place }: Interaction): void {
    if (!this.application.endpointUrl)
      this.gateway.dispatch('INTERACTION_CREATE', event, place.channel.guild);
  }

  acknowledge(
    id: string,
    token: string,
    { body, uploads }: Payload,
  ): { interaction: Interaction; message?: StoredMessage } {
    const entry = this.byToken.get(token);
    if (entry?.interaction.id !== id) throw new ApiError('unknownInteraction');
    const { interaction, settle } = entry;
    if (interaction.callback) throw new ApiError('alreadyAcknowledged');
    if (this.now() - interaction.sentAt > this.acknowledgeMs) throw new ApiError('unknownInteraction');

    const callback = parseCallback(body, interaction.type, interaction.source !== undefined);
    let message: StoredMessage | undefined;
    if (callback.type === 4 || callback.type === 5) {
      const draft = callback.type === 4 ? { body: callback.data, uploads } : undefined;
      message = this.messages.create(interaction, callback.data?.flags ?? 0, draft);
    } else if (callback.type === 7) {
      message = this.messages.edit(interaction.source, { body: callback.data, uploads });
    }
    interaction.callback = callback;
    interaction.original = callback.type === 6 ? interaction.source : message?.id;
    settle(callback);
    return { interaction, message };
  }

  private getByWebhook(token: string): Interaction {
    const interaction = this.byToken.get(token)?.interaction;
    if (interaction && this.now() - interaction.sentAt > TOKEN_MS) throw new ApiError('invalidWebhookToken');
    if (!interaction?.callback || interaction.callback.type === 8) throw new ApiError('unknownWebhook');
    return interaction;
  }

  followUp(token: string, { body, uploads }: Payload): StoredMessage {
    const interaction = this.getByWebhook(token);
    const draft = { body: parse(messageBody, body), uploads };
    // The first followup after a placeholder fills the placeholder, and is as private as that was.
    const original = this.messages.find(interaction.original ?? '');
    if (original && original.flags & MessageFlags.Loading) return this.messages.edit(original.id, draft);
    if (interaction.place.channel.lacksBot && interaction.followups.length >= FOLLOWUPS_WITHOUT_BOT)
      throw new ApiError('tooManyFollowups');

    const cause = { ...interaction, command: undefined };
    const message = this.messages.create(cause, draft.body.flags ?? 0, draft);
    interaction.followups.push(message.id);
    return message;
  }

  /** Finds a message by `@original` or an id. A token can reach only its own messages. */
  findMessage(token: string, name: string): StoredMessage {
    const { original, followups } = this.getByWebhook(token);
    const id = name === '@original' ? original : [original, ...followups].find((own) => own === name);
    return this.messages.get(id);
  }
}
