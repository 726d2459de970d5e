import type { PlaygroundSetup, ShownMessage } from '../../protocol.ts';
import type { Embed } from '../../stand-in/rules/message.ts';
import { type Child, h, styled } from '../dom.ts';
import { componentView, type Handlers, type MessageContext, messageTextView } from './components.ts';
import { attachmentView, mediaView } from './media.ts';

const TOO_MANY_ELEMENTS =
  'Discord would cut this message short: it has more than 199 emoji and other elements.';

function embedView(
  context: MessageContext,
  { color, author, title, description, fields = [], image, thumbnail, footer }: Embed,
): HTMLElement {
  const view = styled(
    'div',
    'embed stack',
    author && h('small', {}, author.name),
    title && h('strong', {}, title),
    messageTextView(context, description),
    ...fields.flatMap(({ name, value }) => [h('strong', {}, name), messageTextView(context, value)]),
    ...[thumbnail, image].map((media) => media && mediaView(context.message.attachments, { media })),
    footer && h('small', {}, footer.text),
  );
  if (color !== undefined) view.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return view;
}

/** The line above the author, which says what the message answers. */
function causeView({ caller, command, isOriginalDeleted }: ShownMessage): Child {
  if (isOriginalDeleted) return styled('small', 'cause', h('em', {}, 'Original message was deleted'));
  const action = command ? ['used ', styled('span', 'mention', `/${command}`)] : ['pressed a button'];
  return caller && styled('small', 'cause', `${caller} `, ...action);
}

function authorView({ createdAt }: ShownMessage): HTMLElement {
  return h(
    'header',
    {},
    h('span', { className: 'avatar', ariaHidden: 'true' }, '📦'),
    h('strong', {}, 'Sokoban'),
    styled('span', 'badge', 'APP'),
    h('small', {}, new Date(createdAt).toLocaleTimeString([], { timeStyle: 'short' })),
  );
}

export function messageView(message: ShownMessage, setup: PlaygroundSetup, handlers: Handlers): HTMLElement {
  const context = { ...handlers, message, setup };
  const { id, content, embeds, components, attachments, referencedFiles, isPrivate } = message;
  const dismiss = h('button', { className: 'link', onclick: () => handlers.dismiss(id) }, 'Dismiss message');
  dismiss.dataset.control = 'dismiss';
  return h(
    'article',
    { id: `message-${id}`, className: isPrivate ? 'private' : '', tabIndex: -1 },
    causeView(message),
    authorView(message),
    styled(
      'div',
      'stack',
      message.isLoading && h('em', {}, 'Sokoban is thinking…'),
      messageTextView(context, content),
      ...attachments
        .filter(({ filename }) => !referencedFiles.includes(filename))
        .map((file) => attachmentView(file, file.description)),
      ...embeds.map((embed) => embedView(context, embed)),
      ...components.map((component) => componentView(context, component)),
      message.exceedsDrawingLimit && styled('p', 'warning', TOO_MANY_ELEMENTS),
    ),
    isPrivate && styled('small', 'privacy', 'Only you can see this · ', dismiss),
  );
}
