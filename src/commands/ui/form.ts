import { type APILabelComponent, ComponentType, codeBlock, TextInputStyle } from 'discord.js';
import { shorten } from '../../game/pack.ts';
import type { Exchange } from '../routing/request.ts';
import { type ControlId, makeControlId } from './control-id.ts';
import { MAX_CONTENT } from './message.ts';

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly value?: string | undefined;
  readonly isLong?: boolean;
  readonly maxLength?: number;
  readonly isOptional?: boolean;
}

function labelOf({
  name,
  label,
  description,
  placeholder,
  value,
  isLong,
  maxLength,
  isOptional,
}: Field): APILabelComponent {
  return {
    type: ComponentType.Label,
    label,
    description,
    component: {
      type: ComponentType.TextInput,
      custom_id: name,
      style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
      placeholder,
      value,
      max_length: maxLength,
      ...(isOptional && { required: false }),
    },
  };
}

/** A form must be the first answer. If it is too late for that, the caller is told `tooSlow`. */
export async function showForm(
  { responder }: Exchange,
  { id, title, fields }: { id: ControlId; title: string; fields: readonly Field[] },
  tooSlow: string,
): Promise<void> {
  const isOpen = await responder.showModal({
    custom_id: makeControlId(id),
    title,
    components: fields.map(labelOf),
  });
  if (!isOpen) await responder.send({ content: tooSlow, isPrivate: true });
}

/** A form is gone once it is sent, so if `work` fails, the text is handed back: as `file` if it is long. */
export function handingBack(
  { request, responder }: Exchange,
  { typed, file }: { typed: string; file: string },
  work: () => Promise<void>,
): Promise<void> {
  responder.amendFailure = (failure) => {
    const lead = `${failure.content}\n${request.text.typing.yours}\n`;
    const quoted = typed.replaceAll('`', '');
    const room = MAX_CONTENT - lead.length - codeBlock('').length;
    return quoted.length > room && request.canAttach
      ? { ...failure, content: lead, files: [{ name: file, attachment: Buffer.from(typed) }] }
      : { ...failure, content: lead + codeBlock(shorten(quoted, room)) };
  };
  return work();
}
