import type { Setting } from '../protocol.ts';
import type { MarkdownNode } from '../stand-in/markdown.ts';
import { type Child, h } from './dom.ts';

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

const mention = (text: string): HTMLElement => h('span', { className: 'mention' }, text);

function nodeView(node: MarkdownNode, players: Setting['players']): Child[] {
  const { type, content = '' } = node;
  const inner = typeof content === 'string' ? [content] : markdownView(content, players);
  const tag = TAGS[type];
  if (tag) return [h(tag, {}, ...inner)];
  switch (type) {
    case 'br':
    case 'newline':
      return ['\n'];
    case 'twemoji':
      return [h('span', { className: 'emoji' }, node.name)];
    case 'emoji':
      return [`:${node.name}:`];
    case 'user':
      return [mention(`@${players.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}`)];
    case 'everyone':
    case 'here':
    case 'role':
      return [mention(`@${type}`)];
    case 'channel':
      return [mention('#channel')];
    case 'slashCommand':
      return [mention(`/${node.fullName}`)];
    case 'timestamp':
      return [h('code', {}, new Date(Number(node.timestamp) * 1000).toLocaleString())];
    case 'text':
      return inner;
    default:
      // Links are shown and not followed: the page works offline.
      return [
        h('span', { className: type === 'spoiler' ? 'spoiler' : 'link', title: node.target ?? '' }, ...inner),
      ];
  }
}

export function markdownView(nodes: readonly MarkdownNode[], players: Setting['players']): Child[] {
  return nodes.flatMap((node) => nodeView(node, players));
}
