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
  heading: 'h3',
  subtext: 'small',
};

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
] as const;

const mention = (text: string): HTMLElement => styled('span', 'mention', text);

function timeText({ timestamp, format }: MarkdownNode): string {
  const date = new Date(Number(timestamp) * 1000);
  if (format !== 'R') return date.toLocaleString();
  const minutes = (date.getTime() - Date.now()) / 60_000;
  const [unit, size] = UNITS.find(([, each]) => Math.abs(minutes) >= each) ?? ['minute', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(minutes / size), unit);
}

function nodeView(node: MarkdownNode, setup: PlaygroundSetup): Child[] {
  const { type, content = '' } = node;
  const inner = typeof content === 'string' ? [content] : markdownView(content, setup);
  const findName = (list: PlaygroundSetup['roles']): string =>
    list.find(({ id }) => id === node.id)?.name ?? `unknown-${type}`;
  const tag = TAGS[type];
  if (tag) return [h(tag, {}, ...inner)];
  switch (type) {
    case 'br':
    case 'newline':
      return ['\n'];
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
      return [mention(`/${node.fullName}`)];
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

export function markdownView(nodes: readonly MarkdownNode[], setup: PlaygroundSetup): Child[] {
  return nodes.flatMap((node) => nodeView(node, setup));
}
