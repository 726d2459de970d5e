import type { PlaygroundSetup, ShownMessage } from '../../protocol.ts';
import type { Attachment } from '../../stand-in/files.ts';
import type { AnyComponent, InteractiveComponent } from '../../stand-in/rules/components.ts';
import type { Embed } from '../../stand-in/rules/message.ts';
import { COMPONENT } from '../component-types.ts';
import { type Child, h } from '../dom.ts';
import { markdownView } from './markdown.ts';
import { chosenIn, menuView } from './menu.ts';

export interface Handlers {
  readonly press: (message: string, customId: string, values?: string[]) => void;
  readonly dismiss: (message: string) => void;
}

interface MessageContext extends Handlers {
  readonly message: ShownMessage;
  readonly setting: PlaygroundSetup;
}

function textView({ message, setting }: MessageContext, text: string | undefined): Child {
  const nodes = message.markdown.find(([source]) => source === text)?.[1];
  return nodes && h('div', { className: 'text' }, ...markdownView(nodes, setting));
}

function attachmentView({ url, filename, description, content_type, size }: Attachment): HTMLElement {
  if (content_type.startsWith('image/')) return h('img', { src: url, alt: description ?? filename });
  return h(
    'a',
    { className: 'file', href: url, download: filename },
    `${filename} (${size.toLocaleString()} bytes)`,
  );
}

function mediaView({ message }: MessageContext, url: string | undefined): Child {
  const attachment = message.attachments.find(({ filename }) => url === `attachment://${filename}`);
  return attachment && attachmentView(attachment);
}

function controlView(
  { message, setting, press }: MessageContext,
  control: InteractiveComponent,
): HTMLElement {
  const customId = control.custom_id ?? '';
  if (control.type === COMPONENT.button) {
    const { style, emoji, label, url, disabled = url !== undefined } = control;
    const button = h(
      'button',
      {
        type: 'button',
        className: `button style-${style}`,
        disabled,
        onclick: () => press(message.id, customId),
      },
      emoji?.name && h('span', { className: 'emoji' }, emoji.name),
      label,
    );
    button.dataset.emoji = emoji?.name ?? '';
    return button;
  }
  const select = menuView(control, setting.players);
  const choose = (): void => press(message.id, customId, chosenIn(select));
  if (select.multiple) {
    return h(
      'div',
      { className: 'row' },
      select,
      h('button', { className: 'button style-2', onclick: choose }, 'Choose'),
    );
  }
  return Object.assign(select, { onchange: choose });
}

function componentView(scene: MessageContext, component: AnyComponent): Child {
  const group = (className: string, parts: readonly AnyComponent[]): HTMLElement =>
    h('div', { className }, ...parts.map((part) => componentView(scene, part)));
  switch (component.type) {
    case COMPONENT.row:
      return group('row', component.components);
    case COMPONENT.section:
      return group('row', [...component.components, component.accessory]);
    case COMPONENT.text:
      return textView(scene, component.content);
    case COMPONENT.thumbnail:
      return mediaView(scene, component.media.url);
    case COMPONENT.gallery:
      return h(
        'div',
        { className: 'row' },
        ...component.items.map(({ media }) => mediaView(scene, media.url)),
      );
    case COMPONENT.file:
      return mediaView(scene, component.file.url);
    case COMPONENT.separator:
      return h('hr');
    case COMPONENT.container:
      return group('embed', component.components);
    default:
      return controlView(scene, component as InteractiveComponent);
  }
}

function embedView(
  scene: MessageContext,
  { color, author, title, description, fields = [], image, thumbnail, footer }: Embed,
): HTMLElement {
  const view = h(
    'div',
    { className: 'embed' },
    author && h('small', {}, author.name),
    title && h('strong', {}, title),
    textView(scene, description),
    ...fields.flatMap(({ name, value }) => [h('strong', {}, name), textView(scene, value)]),
    mediaView(scene, thumbnail?.url),
    mediaView(scene, image?.url),
    footer && h('small', {}, footer.text),
  );
  if (color !== undefined) view.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return view;
}

export function messageView(
  message: ShownMessage,
  setting: PlaygroundSetup,
  handlers: Handlers,
): HTMLElement {
  const scene = { ...handlers, message, setting };
  const { id, caller, command, createdAt, content, embeds, components, attachments } = message;
  const referenced = JSON.stringify([embeds, components]);
  const time = new Date(createdAt).toLocaleTimeString([], { timeStyle: 'short' });
  return h(
    'article',
    { className: message.isPrivate ? 'private' : '' },
    caller &&
      h(
        'small',
        { className: 'cause' },
        `${caller} `,
        ...(command ? ['used ', h('span', { className: 'mention' }, `/${command}`)] : ['pressed a button']),
      ),
    h(
      'header',
      {},
      h('span', { className: 'avatar', ariaHidden: 'true' }, '📦'),
      h('strong', {}, 'Sokoban'),
      h('span', { className: 'badge' }, 'APP'),
      h('small', {}, time),
    ),
    message.isLoading && h('em', {}, 'Sokoban is thinking…'),
    textView(scene, content),
    ...attachments
      .filter(({ filename }) => !referenced.includes(`attachment://${filename}`))
      .map(attachmentView),
    ...embeds.map((embed) => embedView(scene, embed)),
    ...components.map((component) => componentView(scene, component)),
    message.isOverdrawn &&
      h(
        'p',
        { className: 'warning' },
        'Discord would cut this message short: it has more than 199 emoji and other elements.',
      ),
    message.isPrivate &&
      h(
        'small',
        {},
        'Only you can see this · ',
        h('button', { className: 'link', onclick: () => handlers.dismiss(id) }, 'Dismiss message'),
      ),
  );
}
