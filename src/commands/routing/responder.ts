import {
  type APIModalInteractionResponseCallbackData,
  type BaseMessageOptions,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  RESTJSONErrorCodes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import type { Message } from '../ui/message.ts';
import { getText } from '../ui/text.ts';

export type ControlInteraction =
  ButtonInteraction | StringSelectMenuInteraction | ModalMessageModalSubmitInteraction;

/** Half of Discord's three seconds; the other half is for the way here and the way back. */
export const DEFER_AFTER_MS = 1500;

const ORIGINAL = '@original';

const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** Whether the three seconds were over, so that nothing can be said any more. */
export const isExpired = (error: unknown): boolean => hasCode(error, RESTJSONErrorCodes.UnknownInteraction);

/** Whether the message was deleted or dismissed. */
export const isMessageGone = (error: unknown): boolean => hasCode(error, RESTJSONErrorCodes.UnknownMessage);

/** discord.js repeats a request that got a 5xx or lost its connection, and the first try may have counted. */
const isAlreadyAcknowledged = (error: unknown): boolean =>
  hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

function toSendOptions({ content, rows = [], files = [] }: Message): BaseMessageOptions {
  // The rows are in the API's form already. With `toJSON`, discord.js does not rewrite each of their keys.
  const components = rows.map((row) => ({ toJSON: () => row }));
  return { content, components, files, allowedMentions: { parse: [] } };
}

/** An edit adds to the attachments unless it lists them. discord.js writes into this list. */
const toEditOptions = (message: Message): BaseMessageOptions & { attachments?: [] } => ({
  ...toSendOptions(message),
  ...(message.keepsFiles ? { files: undefined } : { attachments: [] }),
});

/** Answers one interaction, and sees that it is acknowledged once and in time whatever lags. */
export class Responder {
  /** Is given the message that tells of a failure, before it is sent. */
  amendFailure = (failure: Message): Message => failure;
  private acknowledgement: Promise<unknown> | undefined;
  private showsPlaceholder = false;
  private sent: string | undefined;
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);

  constructor(
    private readonly interaction: ChatInputCommandInteraction | ControlInteraction,
    private readonly onAcknowledging: (request: Promise<unknown>) => void,
  ) {}

  /** Gives nothing if the interaction turns out to be acknowledged already. */
  private acknowledge<T>(request: Promise<T>): Promise<T | undefined> {
    clearTimeout(this.timer);
    const acknowledgement = request.catch((error: unknown) => {
      if (isAlreadyAcknowledged(error)) return undefined;
      // An answer that was refused acknowledged nothing, so an explanation can still take its place.
      if (!isExpired(error)) this.acknowledgement = undefined;
      throw error;
    });
    this.acknowledgement = acknowledgement;
    this.onAcknowledging(acknowledgement);
    return acknowledgement;
  }

  /**
   * Acknowledges without answering, unless something has. A command's placeholder is private,
   * since it cannot be made so later and the answer may be a refusal.
   */
  defer(): Promise<unknown> {
    const { interaction } = this;
    if (this.acknowledgement) return this.acknowledgement;
    if (!interaction.isChatInputCommand()) return this.acknowledge(interaction.deferUpdate());
    this.showsPlaceholder = true;
    return this.acknowledge(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  }

  /** Waits out an acknowledgement on its way. One that Discord refused leaves the answer to take its place. */
  private async isAcknowledged(): Promise<boolean> {
    await this.acknowledgement?.catch((error: unknown) => {
      if (this.acknowledgement) throw error;
    });
    return this.acknowledgement !== undefined;
  }

  /** Answers with a new message. Its id is asked for only if it has a sequel. */
  async send(message: Message): Promise<string | undefined> {
    this.sent = await this.post(message);
    return this.sent;
  }

  private async post(message: Message): Promise<string | undefined> {
    const { interaction } = this;
    const { webhook } = interaction;
    const options = {
      ...toSendOptions(message),
      flags: message.isPrivate ? (MessageFlags.Ephemeral as const) : undefined,
    };
    if (!this.acknowledgement || !(await this.isAcknowledged())) {
      this.showsPlaceholder = false;
      if (!message.sequel) return void (await this.acknowledge(interaction.reply(options)));
      const response = await this.acknowledge(interaction.reply({ ...options, withResponse: true }));
      return response?.resource?.message?.id ?? (await webhook.fetchMessage(ORIGINAL)).id;
    }
    if (!this.showsPlaceholder) return (await webhook.send(options)).id;
    if (message.isPrivate) return (await webhook.editMessage(ORIGINAL, toEditOptions(message))).id;

    // A followup would fill the private placeholder, unless that has been filled already.
    await webhook.editMessage(ORIGINAL, toEditOptions({ content: getText(interaction.locale).oneMoment }));
    const { id } = await webhook.send(options);
    await webhook.deleteMessage(ORIGINAL);
    return id;
  }

  /** Adds a public message to an answer that has been given. */
  async followUp(message: Message): Promise<void> {
    await this.interaction.webhook.send(toSendOptions(message));
  }

  /** Replaces the message that was sent, or else the one that the control is on. */
  async edit(message: Message): Promise<void> {
    const { interaction } = this;
    const isFirst = !this.acknowledgement || !(await this.isAcknowledged());
    if (isFirst && !interaction.isChatInputCommand()) {
      if (await this.acknowledge(interaction.update(toEditOptions(message)))) return;
    }
    await interaction.webhook.editMessage(this.sent ?? ORIGINAL, toEditOptions(message));
  }

  /** Returns false if it is too late, since a modal must be the first answer. */
  async showModal(modal: APIModalInteractionResponseCallbackData): Promise<boolean> {
    const { interaction } = this;
    if (this.acknowledgement || interaction.isModalSubmit()) return false;
    await this.acknowledge(interaction.showModal(modal));
    return true;
  }

  /** For an interaction that an earlier delivery has answered. */
  abandon(): void {
    clearTimeout(this.timer);
  }
}
