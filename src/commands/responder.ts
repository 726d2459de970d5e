import {
  type BaseMessageOptions,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Message } from './message.ts';
import { text } from './text.ts';

/** Half of Discord's three seconds; the other half is for the way here and the way back. */
export const DEFER_AFTER_MS = 1500;

const BEYOND_ANSWER: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

export function isBeyondAnswer(error: unknown): boolean {
  return error instanceof DiscordAPIError && BEYOND_ANSWER.includes(error.code);
}

function optionsOf({ content, rows = [], files = [] }: Message): BaseMessageOptions {
  return { content, components: rows, files, allowedMentions: { parse: [] } };
}

/** An edit adds to the attachments unless it lists them. discord.js writes into this list. */
const replacing = (message: Message): BaseMessageOptions & { attachments: [] } => ({
  ...optionsOf(message),
  attachments: [],
});

/** Answers one interaction, and sees that it is acknowledged once and in time whatever lags. */
export class Responder {
  private acknowledgement: Promise<unknown> | undefined;
  private showsPlaceholder = false;
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);

  constructor(private readonly interaction: ChatInputCommandInteraction | ButtonInteraction) {}

  private acknowledge(request: Promise<unknown>): Promise<unknown> {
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
    if (interaction.isButton()) return this.acknowledge(interaction.deferUpdate());
    return this.acknowledge(
      interaction.deferReply({ flags: MessageFlags.Ephemeral }).then(() => {
        this.showsPlaceholder = true;
      }),
    );
  }

  /** Answers with a new message. */
  async send(message: Message): Promise<void> {
    const { interaction } = this;
    const options = {
      ...optionsOf(message),
      flags: message.isPrivate ? (MessageFlags.Ephemeral as const) : undefined,
    };
    if (!this.acknowledgement) {
      await this.acknowledge(interaction.reply(options));
      return;
    }
    await this.acknowledgement;
    if (!this.showsPlaceholder) {
      await interaction.followUp(options);
    } else if (message.isPrivate) {
      await interaction.editReply(replacing(message));
    } else {
      // A followup would fill the private placeholder, unless that has been filled already.
      await interaction.editReply(replacing({ content: text.oneMoment }));
      await interaction.followUp(options);
      await interaction.deleteReply();
    }
  }

  /** Replaces the message that the button is on. */
  async edit(message: Message): Promise<void> {
    const { interaction } = this;
    if (!this.acknowledgement && interaction.isButton()) {
      await this.acknowledge(interaction.update(replacing(message)));
      return;
    }
    await this.acknowledgement;
    await interaction.editReply(replacing(message));
  }

  /** For an interaction that an earlier delivery has answered. */
  abandon(): void {
    clearTimeout(this.timer);
  }
}
