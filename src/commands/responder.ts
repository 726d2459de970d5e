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
import type { Message } from './message.ts';
import { textFor } from './text.ts';

export type ControlInteraction =
  ButtonInteraction | StringSelectMenuInteraction | ModalMessageModalSubmitInteraction;

/** Half of Discord's three seconds; the other half is for the way here and the way back. */
export const DEFER_AFTER_MS = 1500;

const BEYOND_ANSWER: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

export function isBeyondAnswer(error: unknown): boolean {
  return error instanceof DiscordAPIError && BEYOND_ANSWER.includes(error.code);
}

/** Whether the message was deleted or dismissed. */
export function isGone(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage;
}

function optionsOf({ content, rows = [], files = [] }: Message): BaseMessageOptions {
  return { content, components: rows, files, allowedMentions: { parse: [] } };
}

/** An edit adds to the attachments unless it lists them. discord.js writes into this list. */
const replacing = (message: Message): BaseMessageOptions & { attachments?: [] } => ({
  ...optionsOf(message),
  ...(message.keepsFiles ? { files: undefined } : { attachments: [] }),
});

/** Answers one interaction, and sees that it is acknowledged once and in time whatever lags. */
export class Responder {
  private acknowledgement: Promise<unknown> | undefined;
  private showsPlaceholder = false;
  private sent: string | undefined;
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);

  constructor(private readonly interaction: ChatInputCommandInteraction | ControlInteraction) {}

  private acknowledge<T>(request: Promise<T>): Promise<T> {
    clearTimeout(this.timer);
    this.acknowledgement = request;
    request.catch((error: unknown) => {
      // An answer that was refused acknowledged nothing, so an explanation can still take its place.
      if (!isBeyondAnswer(error)) this.acknowledgement = undefined;
    });
    return request;
  }

  /**
   * Acknowledges without answering, unless something has. A command's placeholder is private,
   * since it cannot be made so later and the answer may be a refusal.
   */
  defer(): Promise<unknown> {
    const { interaction } = this;
    if (this.acknowledgement) return this.acknowledgement;
    if (!interaction.isChatInputCommand()) return this.acknowledge(interaction.deferUpdate());
    return this.acknowledge(
      interaction.deferReply({ flags: MessageFlags.Ephemeral }).then(() => {
        this.showsPlaceholder = true;
      }),
    );
  }

  /** Answers with a new message. Its id is asked for only if it has a sequel. */
  async send(message: Message): Promise<string | undefined> {
    this.sent = await this.post(message);
    return this.sent;
  }

  private async post(message: Message): Promise<string | undefined> {
    const { interaction } = this;
    const options = {
      ...optionsOf(message),
      flags: message.isPrivate ? (MessageFlags.Ephemeral as const) : undefined,
    };
    if (!this.acknowledgement) {
      if (message.sequel) {
        const { resource } = await this.acknowledge(interaction.reply({ ...options, withResponse: true }));
        return resource?.message?.id;
      }
      await this.acknowledge(interaction.reply(options));
      return undefined;
    }
    await this.acknowledgement;
    if (!this.showsPlaceholder) return (await interaction.followUp(options)).id;
    if (message.isPrivate) return (await interaction.editReply(replacing(message))).id;

    // A followup would fill the private placeholder, unless that has been filled already.
    await interaction.editReply(replacing({ content: textFor(interaction.locale).oneMoment }));
    const { id } = await interaction.followUp(options);
    await interaction.deleteReply();
    return id;
  }

  /** Adds a public message to an answer that has been given. */
  async followUp(message: Message): Promise<void> {
    await this.interaction.followUp(optionsOf(message));
  }

  /** Replaces the message that was sent, or else the one that the control is on. */
  async edit(message: Message): Promise<void> {
    const { interaction } = this;
    if (!this.acknowledgement && !interaction.isChatInputCommand()) {
      await this.acknowledge(interaction.update(replacing(message)));
      return;
    }
    await this.acknowledgement;
    await interaction.editReply({ ...replacing(message), message: this.sent });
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
