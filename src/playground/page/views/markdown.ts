import type { PlaygroundSetup } from '../../protocol.ts';
import type { MarkdownNode } from '../../stand-in/markdown.ts';
import { type Child, h, styled } from '../dom.ts';

const TAGS: Readonly<Record<string, keyof HTMLElementTagNameMap>> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  subtext: 'small',
};

/** Discord enlarges a text that has only emoji, and at most this many. */
const MOST_ENLARGED = 30;

export interface MarkdownContext {
  readonly setup: PlaygroundSetup;
  /** Puts a command in the command line. */
  readonly compose: (line: string) => void;
}

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
] as const;

const mention = (text: string): HTMLElement => styled('span', 'mention', text);

function commandLink(command: string, compose: MarkdownContext['compose']): HTMLElement {
  // A link and not a button, because it must wrap with the text around it.
  const link = h('a', { className: 'mention', href: '#line' }, command);
  link.onclick = (event) => {
    event.preventDefault();
    compose(`${command} `);
  };
  return link;
}

function timeText({ timestamp, format }: MarkdownNode): string {
  const date = new Date(Number(timestamp) * 1000);
  if (format !== 'R') return date.toLocaleString();
  const minutes = (date.getTime() - Date.now()) / 60_000;
  const [unit, size] = UNITS.find(([, each]) => Math.abs(minutes) >= each) ?? ['minute', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(minutes / size), unit);
}

function nodeView(node: MarkdownNode, context: MarkdownContext): Child[] {
  const { setup, compose } = context;
  const { type, content = '' } = node;
  const inner = typeof content === 'string' ? [content] : content.flatMap((each) => nodeView(each, context));
  const findName = (list: PlaygroundSetup['roles']): string =>
    list.find(({ id }) => id === node.id)?.name ?? `unknown-${type}`;
  const tag = TAGS[type];
  if (tag) return [h(tag, {}, ...inner)];
  switch (type) {
    case 'br':
    case 'newline':
      return ['\n'];
    case 'heading':
      return [styled('h3', `level-${node.level}`, ...inner)];
    case 'twemoji':
      return [styled('span', 'emoji', node.name)];
    case 'emoji':
      return [`:${node.name}:`];
    case 'user':
      return [mention(`@${findName(setup.players)}`)];
    case 'everyone':
    case 'here':
      return [mention(`@${type}`)];
    case 'role':
      return [mention(`@${findName(setup.roles)}`)];
    case 'channel':
      return [mention(`#${findName(setup.channels)}`)];
    case 'slashCommand':
      return [commandLink(`/${node.fullName}`, compose)];
    case 'timestamp':
      return [h('code', {}, timeText(node))];
    case 'text':
      return inner;
    default:
      // Links are shown and not followed: the page works offline.
      return [
        h('span', { className: type === 'spoiler' ? 'spoiler' : 'link', title: node.target ?? '' }, ...inner),
      ];
  }
}

function isEnlarged(nodes: readonly MarkdownNode[]): boolean {
  const isBlank = ({ type, content }: MarkdownNode): boolean =>
    type === 'br' || type === 'newline' || (type === 'text' && String(content).trim() === '');
  const shown = nodes.filter((node) => !isBlank(node));
  return shown.length <= MOST_ENLARGED && shown.every(({ type }) => type === 'twemoji');
}

export function textView(nodes: readonly MarkdownNode[], context: MarkdownContext): HTMLElement {
  const className = isEnlarged(nodes) ? 'text enlarged' : 'text';
  return styled('div', className, ...nodes.flatMap((node) => nodeView(node, context)));
}
