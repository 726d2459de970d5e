import { type APILabelComponent, ComponentType, codeBlock, TextInputStyle } from 'discord.js';
import { shorten } from '../../game/text.ts';
import type { ComponentEvent } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import type { ControlId } from './control-id.ts';
import { MAX_CONTENT, type Message } from './message.ts';

export interface FormField {
  readonly name: string;
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly isLong?: boolean;
  readonly maxLength?: number;
  readonly isOptional?: boolean;
}

const toComponent = (field: FormField): APILabelComponent => ({
  type: ComponentType.Label,
  label: field.label,
  description: field.description,
  component: {
    type: ComponentType.TextInput,
    custom_id: field.name,
    style: field.isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
    placeholder: field.placeholder,
    value: field.value,
    max_length: field.maxLength,
    ...(field.isOptional && { required: false }),
  },
});

/** A form must be the first answer. If it is too late for that, the caller is told `tooSlow`. */
export async function showForm(
  { responder }: ComponentEvent,
  { id, title, fields }: { id: ControlId; title: string; fields: readonly FormField[] },
  tooSlow: string,
): Promise<void> {
  const isOpen = await responder.showModal({ custom_id: id, title, components: fields.map(toComponent) });
  if (!isOpen) await responder.send({ content: tooSlow, isPrivate: true });
}

/** Wraps the error of a form's handler. The form has closed, so the user gets their text back. */
export class FormError extends Error {
  constructor(
    cause: unknown,
    readonly typed: string,
    /** Used if the text is too long for a message. */
    readonly fileName: string,
  ) {
    super('A form could not be handled.', { cause });
  }
}

export function withTypedText(failure: Message, { typed, fileName }: FormError, request: Request): Message {
  const lead = `${failure.content}\n${request.text.typing.yours}\n`;
  const quoted = typed.replaceAll('`', '');
  const room = MAX_CONTENT - lead.length - codeBlock('').length;
  return quoted.length > room && request.canAttach
    ? { ...failure, content: lead, files: [{ name: fileName, attachment: Buffer.from(typed) }] }
    : { ...failure, content: lead + codeBlock(shorten(quoted, room)) };
}
