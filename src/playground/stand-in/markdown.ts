import { parse } from 'discord-markdown-parser';

/** A node of Discord's markdown. `content` is text in a leaf, and further nodes otherwise. */
export interface MarkdownNode {
  readonly type: string;
  readonly content?: string | readonly MarkdownNode[];
  readonly level?: number;
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly target?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

/** Discord's API accepts more, but its clients draw only this many non-text elements of a text. */
export const DRAWING_LIMIT = 199;

export function parseMarkdown(text: string): MarkdownNode[] {
  return parse(text, 'extended');
}

/** Every emoji, mention and piece of markup, nested ones included. */
export function flattenMarkdown(nodes: readonly MarkdownNode[]): MarkdownNode[] {
  return nodes
    .filter(({ type }) => !['text', 'br', 'newline', 'escape'].includes(type))
    .flatMap((node) => [node, ...(typeof node.content === 'object' ? flattenMarkdown(node.content) : [])]);
}
