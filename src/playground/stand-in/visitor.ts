import { InteractionType, MessageFlags } from 'discord-api-types/v10';
import { commandData, type Values } from './command-data.ts';
import { ClientError } from './errors.ts';
import type { Attachment, UploadedFile } from './files.ts';
import type { Interaction, InteractionInput } from './interactions.ts';
import { isVisible, type StoredMessage } from './messages.ts';
import type { InteractiveComponent, ModalField } from './rules/components.ts';
import type { StandIn } from './stand-in.ts';
import type { Place } from './world.ts';

/** What was entered in a modal, by each field's custom id. */
export type Answers = Readonly<Record<string, readonly (string | UploadedFile)[]>>;

function checkChosen(menu: Exclude<InteractiveComponent, { type: 2 }>, values: readonly unknown[]): void {
  const { min_values = 1, max_values = 1, required } = menu;
  const isOffered = (value: unknown): boolean =>
    menu.type !== 3 || menu.options.some((option) => option.value === value);
  const least = required === false ? 0 : min_values;
  if (values.length < least || values.length > max_values || !values.every(isOffered)) {
    throw new ClientError(`Choose ${least} to ${max_values} of the menu's options.`);
  }
}

/** One person in one channel, able to do what Discord's client would let them. */
export class Visitor {
  constructor(
    private readonly discord: StandIn,
    readonly place: Place,
  ) {
    discord.channels.byId.set(place.channel.id, place.channel);
    discord.people.set(place.person.id, place.person);
  }

  messages(): StoredMessage[] {
    return this.discord.messages.seenFrom(this.place);
  }

  command(path: string, values: Values = {}): Interaction {
    const data = commandData(this.discord, this.place.channel, path, values);
    return this.send({ type: InteractionType.ApplicationCommand, data, command: path });
  }

  suggest(path: string, values: Values, focused: string): Interaction {
    const data = commandData(this.discord, this.place.channel, path, values, focused);
    return this.send({ type: InteractionType.ApplicationCommandAutocomplete, data });
  }

  private send(input: Omit<InteractionInput, 'place'>): Interaction {
    const { person, channel } = this.place;
    const roles = this.discord.roles.heldBy(channel.guild ?? '', person);
    return this.discord.interactions.send({ ...input, place: { person: { ...person, roles }, channel } });
  }

  private visible(id: string): StoredMessage {
    const message = this.discord.messages.find(id);
    if (!message || !isVisible(message, this.place)) throw new ClientError('That message is not here.');
    return message;
  }

  /** Presses a button, or chooses `values` from a menu. */
  press(messageId: string, customId: string, values: readonly string[] = []): Interaction {
    const source = this.visible(messageId);
    const control = this.discord.messages.control(messageId, customId);
    if (!control || control.disabled) throw new ClientError('That control cannot be used.');
    if (control.type !== 2) checkChosen(control, values);
    const { type } = control;
    const data = { custom_id: customId, component_type: type, values: type === 2 ? undefined : values };
    return this.send({ type: InteractionType.MessageComponent, data, source });
  }

  /** Submits the modal that the bot showed in answer to `opener`. */
  submit(opener: Interaction, answers: Answers): Interaction {
    if (opener.callback?.type !== 9) throw new ClientError('No modal is open.');
    const modal = opener.callback.data;
    const attachments: Record<string, Attachment> = {};
    const answer = (field: ModalField): object =>
      this.answerTo(field, answers[field.custom_id] ?? [], attachments);
    const components = modal.components.map((part) => {
      if (part.type === 1) return { type: 1, components: part.components.map(answer) };
      return part.type === 18 ? { type: 18, component: answer(part.component) } : { type: part.type };
    });
    return this.send({
      type: InteractionType.ModalSubmit,
      data: { custom_id: modal.custom_id, components, resolved: { attachments } },
      source: opener.source === undefined ? undefined : this.visible(opener.source),
    });
  }

  private answerTo(
    field: ModalField,
    given: Answers[string],
    attachments: Record<string, Attachment>,
  ): object {
    const { type, custom_id, required = true } = field;
    if (required && !given.some(Boolean)) throw new ClientError('A required field is empty.');
    if (field.type === 4) {
      const value = typeof given[0] === 'string' ? given[0] : '';
      const { min_length = 0, max_length = 4000 } = field;
      if (value !== '' && (value.length < min_length || value.length > max_length)) {
        throw new ClientError(`The text must be ${min_length} to ${max_length} characters long.`);
      }
      return { type, custom_id, value };
    }
    if (field.type !== 19) {
      checkChosen(field, given);
      return { type, custom_id, values: given };
    }
    const added = given.flatMap((upload) =>
      typeof upload === 'string' ? [] : [this.discord.files.add(upload)],
    );
    for (const attachment of added) attachments[attachment.id] = attachment;
    return { type, custom_id, values: added.map(({ id }) => id) };
  }

  dismiss(messageId: string): void {
    if (!(this.visible(messageId).flags & MessageFlags.Ephemeral))
      throw new ClientError('That message is not private.');
    this.discord.messages.delete(messageId);
  }
}
