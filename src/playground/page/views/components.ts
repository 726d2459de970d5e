import type { PlaygroundSetup, ShownMessage } from '../../protocol.ts';
import type { AnyComponent, InteractiveComponent } from '../../stand-in/rules/components.ts';
import { COMPONENT } from '../component-types.ts';
import { type Child, h, styled } from '../dom.ts';
import { type MarkdownContext, textView } from './markdown.ts';
import { galleryView, mediaView } from './media.ts';
import { MenuView } from './menu.ts';
import { listOptions, type SelectMenu } from './menu-options.ts';

type Button = Extract<InteractiveComponent, { type: typeof COMPONENT.button }>;

export interface Handlers extends Pick<MarkdownContext, 'compose'> {
  readonly press: (message: string, customId: string, values?: string[]) => void;
  readonly dismiss: (message: string) => void;
}

export interface MessageContext extends Handlers {
  readonly message: ShownMessage;
  readonly setup: PlaygroundSetup;
}

export function messageTextView(context: MessageContext, text: string | undefined): Child {
  const nodes = context.message.markdown.find(([source]) => source === text)?.[1];
  return nodes && textView(nodes, context);
}

function buttonView({ message, press }: MessageContext, component: Button): HTMLElement {
  const { custom_id, style, emoji, label, disabled = custom_id === undefined } = component;
  const button = h(
    'button',
    // `disabled` would take the focus away from a button that its own press disables, such as Undo.
    {
      type: 'button',
      className: `button style-${style}`,
      ariaDisabled: String(disabled),
      tabIndex: disabled ? -1 : 0,
    },
    emoji?.name && styled('span', 'emoji', emoji.name),
    label,
  );
  if (custom_id && !disabled) button.onclick = () => press(message.id, custom_id);
  button.dataset.control = [emoji?.name, label].filter(Boolean).join(' ');
  button.dataset.emoji = emoji?.name ?? '';
  return button;
}

function menuView({ message, setup, press }: MessageContext, menu: SelectMenu): HTMLElement {
  const send = (values: string[]): void => press(message.id, menu.custom_id, values);
  return new MenuView(menu, listOptions(menu, setup.players), send).element;
}

export function componentView(context: MessageContext, component: AnyComponent): Child {
  const { attachments } = context.message;
  const group = (className: string, parts: readonly AnyComponent[]): HTMLElement =>
    styled('div', className, ...parts.map((part) => componentView(context, part)));
  switch (component.type) {
    case COMPONENT.row:
      return group('row', component.components);
    case COMPONENT.button:
      return buttonView(context, component);
    case COMPONENT.section:
      return styled(
        'div',
        'section',
        group('stack', component.components),
        componentView(context, component.accessory),
      );
    case COMPONENT.text:
      return messageTextView(context, component.content);
    case COMPONENT.thumbnail:
      return styled('div', 'thumbnail', mediaView(attachments, component));
    case COMPONENT.gallery:
      return galleryView(attachments, component.items);
    case COMPONENT.file:
      return mediaView(attachments, { media: component.file, isDownload: true });
    case COMPONENT.separator:
      return h('hr');
    case COMPONENT.container:
      return group('embed stack', component.components);
    default:
      return menuView(context, component as SelectMenu);
  }
}
