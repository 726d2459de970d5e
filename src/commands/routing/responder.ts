import {
  type APIModalInteractionResponseCallbackData,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type Interaction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  RESTJSONErrorCodes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import type { CommandIds } from '../ui/command-links.ts';
import type { AnyMessage } from '../ui/message.ts';
import { getText } from '../ui/text.ts';
import { isAccepted, type MessageEditor, TokenEditor } from './message-editor.ts';
import { toEditPayload, toSendOptions } from './message-options.ts';

type ControlInteraction =
  ButtonInteraction | StringSelectMenuInteraction | ModalMessageModalSubmitInteraction;
export type Answerable = ChatInputCommandInteraction | ControlInteraction;

export function isControl(interaction: Interaction): interaction is ControlInteraction {
  return (
    interaction.isButton() ||
    interaction.isStringSelectMenu() ||
    (interaction.isModalSubmit() && interaction.isFromMessage())
  );
}

/** Half of Discord's three seconds. The other half is left for the network, both ways. */
export const DEFER_AFTER_MS = 1500;

export const ORIGINAL = '@original';
/** An upload counts against the three seconds. This much takes most of a second at 1 Mbit/s. */
const LARGE_UPLOAD_BYTES = 100_000;

const isLarge = ({ files = [] }: AnyMessage): boolean =>
  files.reduce((bytes, { attachment }) => bytes + attachment.length, 0) > LARGE_UPLOAD_BYTES;

const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** Whether the three seconds have passed, after which the interaction cannot be answered. */
export const isExpired = (error: unknown): boolean => hasCode(error, RESTJSONErrorCodes.UnknownInteraction);

/** Whether the message was deleted or dismissed. */
export const isMessageGone = (error: unknown): boolean => hasCode(error, RESTJSONErrorCodes.UnknownMessage);

/** discord.js retries a request after a 5xx or a lost connection, and the first try may have succeeded. */
const isAlreadyAcknowledged = (error: unknown): boolean =>
  hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

/** Answers one interaction, and makes sure that it is acknowledged exactly once and in time. */
export class Responder implements MessageEditor {
  private acknowledgement: Promise<unknown> | undefined;
  private placeholder: 'private' | 'public' | undefined;
  /** The message that was sent, as its token knows it. */
  private sentId: string | undefined;
  private deletion: Promise<unknown> | undefined;
  private readonly timer: NodeJS.Timeout;

  /** `delay` is how long the interaction took to arrive. */
  constructor(
    private readonly interaction: Answerable,
    private readonly commandIds: CommandIds,
    private readonly onAcknowledge: (request: Promise<unknown>) => void,
    delay: number,
  ) {
    this.timer = setTimeout(() => this.defer(), Math.max(0, DEFER_AFTER_MS - delay));
  }

  /** Resolves to nothing if the interaction turns out to be acknowledged already. */
  private acknowledge<T>(request: Promise<T>): Promise<T | undefined> {
    clearTimeout(this.timer);
    const acknowledgement = request.catch((error: unknown) => {
      if (isAlreadyAcknowledged(error)) return undefined;
      // A rejected answer acknowledged nothing, so an error message can still be the first answer.
      if (!isExpired(error)) this.acknowledgement = undefined;
      throw error;
    });
    this.acknowledgement = acknowledgement;
    this.onAcknowledge(acknowledgement);
    return acknowledgement;
  }

  /**
   * Acknowledges without answering, if that has not been done. A command's placeholder is private,
   * because it cannot be made private later and the answer may be a refusal.
   */
  defer(): Promise<unknown> {
    const { interaction } = this;
    if (this.acknowledgement) return this.acknowledgement;
    return interaction.isChatInputCommand()
      ? this.showPlaceholder(true)
      : this.acknowledge(interaction.deferUpdate());
  }

  private showPlaceholder(isPrivate: boolean | undefined): Promise<unknown> {
    this.placeholder = isPrivate ? 'private' : 'public';
    return this.acknowledge(this.interaction.deferReply(isPrivate ? { flags: MessageFlags.Ephemeral } : {}));
  }

  /** Waits for an acknowledgement in flight. If Discord rejected it, the answer can take its place. */
  private async isAcknowledged(): Promise<boolean> {
    await this.acknowledgement?.catch((error: unknown) => {
      if (this.acknowledgement) throw error;
    });
    return this.acknowledgement !== undefined;
  }

  /** Answers with a new message. Returns its id if `needsId` is set, and may not otherwise. */
  async send(message: AnyMessage, { needsId = false } = {}): Promise<string | undefined> {
    this.sentId = await this.post(message, needsId);
    return this.sentId;
  }

  private async post(message: AnyMessage, needsId: boolean): Promise<string | undefined> {
    const { interaction } = this;
    const { webhook } = interaction;
    const options = toSendOptions(message, this.commandIds);
    if (!this.acknowledgement && isLarge(message))
      await (interaction.isChatInputCommand() ? this.showPlaceholder(message.isPrivate) : this.defer());
    if (!this.acknowledgement || !(await this.isAcknowledged())) {
      this.placeholder = undefined;
      if (!needsId) return void (await this.acknowledge(interaction.reply(options)));
      const response = await this.acknowledge(interaction.reply({ ...options, withResponse: true }));
      return response?.resource?.message?.id ?? (await webhook.fetchMessage(ORIGINAL)).id;
    }
    if (!this.placeholder) return (await webhook.send(options)).id;
    const fillPlaceholder = (content: AnyMessage): Promise<{ id: string }> =>
      webhook.editMessage(ORIGINAL, toEditPayload(webhook, content, this.commandIds));
    if (message.isPrivate || this.placeholder === 'public') return (await fillPlaceholder(message)).id;

    // A follow-up would replace the private placeholder, so that is filled first. It then stays, or the
    // answer would be headed "Original message was deleted".
    await fillPlaceholder({ content: getText(interaction.locale).answerBelow });
    return (await webhook.send(options)).id;
  }

  /** Adds a public message to an answer that has been given. */
  async followUp(message: AnyMessage): Promise<void> {
    await this.interaction.webhook.send(toSendOptions(message, this.commandIds));
  }

  /** Replaces the message that was sent, or else the one that the control is on. */
  async edit(message: AnyMessage): Promise<void> {
    const { interaction } = this;
    if (isLarge(message)) await this.defer();
    const isFirst = !this.acknowledgement || !(await this.isAcknowledged());
    if (isFirst && !interaction.isChatInputCommand()) {
      if (await this.acknowledge(interaction.update(toEditPayload(interaction, message, this.commandIds))))
        return;
    }
    await this.keep().edit(message);
  }

  /** Call it once the interaction is acknowledged. */
  keep(): MessageEditor {
    return new TokenEditor(this.interaction.webhook, this.sentId ?? ORIGINAL, this.commandIds);
  }

  /** Answers a control by deleting the message that it is on. */
  deleteSource(): Promise<unknown> {
    this.deletion ??= this.defer().then(() => isAccepted(this.interaction.webhook.deleteMessage(ORIGINAL)));
    return this.deletion;
  }

  /** Returns false if it is too late, since a modal must be the first answer. */
  async showModal(modal: APIModalInteractionResponseCallbackData): Promise<boolean> {
    const { interaction } = this;
    if (this.acknowledgement || interaction.isModalSubmit()) return false;
    await this.acknowledge(interaction.showModal(modal));
    return true;
  }

  /** Cancels the automatic deferral, for an interaction that an earlier delivery has answered. */
  abandon(): void {
    clearTimeout(this.timer);
  }
}
