import type { PlaygroundSetup, ShownMessage } from '../../protocol.ts';
import type { Attachment } from '../../stand-in/files.ts';
import type { AnyComponent, InteractiveComponent } from '../../stand-in/rules/components.ts';
import type { Embed } from '../../stand-in/rules/message.ts';
import { COMPONENT } from '../component-types.ts';
import { type Child, h, styled } from '../dom.ts';
import { markdownView } from './markdown.ts';
import { menuView, selectedValues } from './menu.ts';

const TOO_MANY_ELEMENTS =
  'Discord would cut this message short: it has more than 199 emoji and other elements.';

export interface Handlers {
  readonly press: (message: string, customId: string, values?: string[]) => void;
  readonly dismiss: (message: string) => void;
}

interface MessageContext extends Handlers {
  readonly message: ShownMessage;
  readonly setup: PlaygroundSetup;
}

function textView({ message, setup }: MessageContext, text: string | undefined): Child {
  const nodes = message.markdown.find(([source]) => source === text)?.[1];
  return nodes && styled('div', 'text', ...markdownView(nodes, setup));
}

function attachmentView({ url, filename, description, content_type, size }: Attachment): HTMLElement {
  if (content_type.startsWith('image/')) return h('img', { src: url, alt: description ?? filename });
  const label = `${filename} (${size.toLocaleString()} bytes)`;
  return h('a', { className: 'file', href: url, download: filename }, label);
}

function mediaView({ message }: MessageContext, url: string | undefined): Child {
  const attachment = message.attachments.find(({ filename }) => url === `attachment://${filename}`);
  return attachment && attachmentView(attachment);
}

function controlView({ message, setup, press }: MessageContext, control: InteractiveComponent): HTMLElement {
  const customId = control.custom_id ?? '';
  if (control.type === COMPONENT.button) {
    const { style, emoji, label, url, disabled = url !== undefined } = control;
    const onclick = (): void => press(message.id, customId);
    const button = h(
      'button',
      { type: 'button', className: `button style-${style}`, disabled, onclick },
      emoji?.name && styled('span', 'emoji', emoji.name),
      label,
    );
    button.dataset.emoji = emoji?.name ?? '';
    return button;
  }
  const select = menuView(control, setup.players);
  const choose = (): void => press(message.id, customId, selectedValues(select));
  if (!select.multiple) return Object.assign(select, { onchange: choose });
  const button = h('button', { className: 'button style-2', onclick: choose }, 'Choose');
  return styled('div', 'row', select, button);
}

function componentView(context: MessageContext, component: AnyComponent): Child {
  const group = (className: string, parts: readonly AnyComponent[]): HTMLElement =>
    styled('div', className, ...parts.map((part) => componentView(context, part)));
  switch (component.type) {
    case COMPONENT.row:
      return group('row', component.components);
    case COMPONENT.section:
      return group('row', [...component.components, component.accessory]);
    case COMPONENT.text:
      return textView(context, component.content);
    case COMPONENT.thumbnail:
      return mediaView(context, component.media.url);
    case COMPONENT.gallery:
      return styled('div', 'row', ...component.items.map(({ media }) => mediaView(context, media.url)));
    case COMPONENT.file:
      return mediaView(context, component.file.url);
    case COMPONENT.separator:
      return h('hr');
    case COMPONENT.container:
      return group('embed', component.components);
    default:
      return controlView(context, component as InteractiveComponent);
  }
}

function embedView(
  context: MessageContext,
  { color, author, title, description, fields = [], image, thumbnail, footer }: Embed,
): HTMLElement {
  const view = styled(
    'div',
    'embed',
    author && h('small', {}, author.name),
    title && h('strong', {}, title),
    textView(context, description),
    ...fields.flatMap(({ name, value }) => [h('strong', {}, name), textView(context, value)]),
    mediaView(context, thumbnail?.url),
    mediaView(context, image?.url),
    footer && h('small', {}, footer.text),
  );
  if (color !== undefined) view.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return view;
}

export function messageView(message: ShownMessage, setup: PlaygroundSetup, handlers: Handlers): HTMLElement {
  const context = { ...handlers, message, setup };
  const { id, caller, command, createdAt, content, embeds, components, attachments } = message;
  const referenced = JSON.stringify([embeds, components]);
  const time = new Date(createdAt).toLocaleTimeString([], { timeStyle: 'short' });
  const action = command ? ['used ', styled('span', 'mention', `/${command}`)] : ['pressed a button'];
  const dismiss = h('button', { className: 'link', onclick: () => handlers.dismiss(id) }, 'Dismiss message');
  return styled(
    'article',
    message.isPrivate ? 'private' : '',
    caller && styled('small', 'cause', `${caller} `, ...action),
    h(
      'header',
      {},
      h('span', { className: 'avatar', ariaHidden: 'true' }, '📦'),
      h('strong', {}, 'Sokoban'),
      styled('span', 'badge', 'APP'),
      h('small', {}, time),
    ),
    message.isLoading && h('em', {}, 'Sokoban is thinking…'),
    textView(context, content),
    ...attachments
      .filter(({ filename }) => !referenced.includes(`attachment://${filename}`))
      .map(attachmentView),
    ...embeds.map((embed) => embedView(context, embed)),
    ...components.map((component) => componentView(context, component)),
    message.exceedsDrawingLimit && styled('p', 'warning', TOO_MANY_ELEMENTS),
    message.isPrivate && h('small', {}, 'Only you can see this · ', dismiss),
  );
}
