import type { Value } from '../protocol.ts';

export type Child = Node | string | false | null | undefined;

/** Makes an element. Strings become text nodes, so nothing that the bot sends is read as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const styled = (
  tag: keyof HTMLElementTagNameMap,
  className: string,
  ...children: Child[]
): HTMLElement => h(tag, { className }, ...children);

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Shows a problem above the command line, or with no text, clears it. */
export function notify(text = ''): void {
  Object.assign(byId('notice'), { textContent: text, hidden: text === '' });
}

const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;

export function readUpload(file: File): Promise<Value> {
  if (file.size > MAX_UPLOAD_BYTES)
    return Promise.reject(new Error(`${file.name} is over the upload limit of 10 MiB.`));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
