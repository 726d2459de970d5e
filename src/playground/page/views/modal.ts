import type { ActionOutcome, PlaygroundSetup, Value } from '../../protocol.ts';
import type { Modal } from '../../stand-in/rules/callback.ts';
import type { ModalField } from '../../stand-in/rules/components.ts';
import { COMPONENT } from '../component-types.ts';
import { byId, h, readUpload } from '../dom.ts';
import { DEFAULT_PLACEHOLDER, listOptions } from './menu-options.ts';

interface Input {
  readonly element: HTMLElement;
  readonly read: () => Promise<Value[]>;
}

function inputFor(field: ModalField, players: PlaygroundSetup['players']): Input {
  const required = field.required ?? true;
  if (field.type === COMPONENT.textInput) {
    const { value = '', placeholder = '', min_length: minLength = 0, max_length: maxLength = 4000 } = field;
    const element = h(field.style === 2 ? 'textarea' : 'input', {
      value,
      placeholder,
      required,
      minLength,
      maxLength,
    });
    return { element, read: async () => [element.value] };
  }
  if (field.type === COMPONENT.upload) {
    const element = h('input', { type: 'file', required, multiple: (field.max_values ?? 1) > 1 });
    return { element, read: () => Promise.all([...(element.files ?? [])].map(readUpload)) };
  }
  const multiple = (field.max_values ?? 1) > 1;
  const options = listOptions(field, players).map(({ emoji, label, value, default: isChosen }) => {
    return new Option([emoji?.name, label].filter(Boolean).join(' '), value, isChosen, isChosen);
  });
  const placeholder = !multiple && new Option(field.placeholder ?? DEFAULT_PLACEHOLDER, '');
  const element = h('select', { multiple, required }, placeholder, ...options);
  return {
    element,
    read: async () => [...element.selectedOptions].map(({ value }) => value).filter(Boolean),
  };
}

export function showModal(
  modal: Modal,
  players: PlaygroundSetup['players'],
  submit: (answers: Record<string, Value[]>) => Promise<ActionOutcome>,
): void {
  const dialog = byId<HTMLDialogElement>('modal');
  const inputs = new Map<string, Input>();
  const labelled = (field: ModalField, label?: string, description?: string): HTMLElement => {
    const input = inputFor(field, players);
    inputs.set(field.custom_id, input);
    return h('label', {}, label, description && h('small', {}, description), input.element);
  };
  const parts = modal.components.map((part) => {
    if (part.type === COMPONENT.text) return h('p', {}, part.content);
    return part.type === COMPONENT.row
      ? labelled(part.components[0], part.components[0].label)
      : labelled(part.component, part.label, part.description);
  });

  const problem = h('p', { className: 'warning', role: 'alert' });
  const send = async (): Promise<ActionOutcome> => {
    const answers = await Promise.all([...inputs].map(async ([id, { read }]) => [id, await read()] as const));
    return submit(Object.fromEntries(answers));
  };
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const { error } = await send().catch(({ message }: Error) => ({ error: message }));
    if (error) problem.textContent = error;
    else dialog.close();
  };
  const buttons = h(
    'div',
    { className: 'row' },
    h('button', { type: 'button', className: 'button style-2', onclick: () => dialog.close() }, 'Cancel'),
    h('button', { type: 'submit', className: 'button style-1' }, 'Submit'),
  );
  dialog.replaceChildren(h('form', { onsubmit }, h('h3', {}, modal.title), ...parts, problem, buttons));
  dialog.showModal();
}
