import type { Attachment } from '../../stand-in/files.ts';
import type { MediaItem } from '../../stand-in/rules/components.ts';
import { type Child, h, styled } from '../dom.ts';

/** The most room that Discord gives one picture. */
const MAX_WIDTH = 550;
const MAX_HEIGHT = 350;

/** It has its final size before it loads, so that nothing around it jumps. */
function imageView({ url, filename, width, height }: Attachment, alt?: string | null): HTMLElement {
  const image = h('img', { src: url, alt: alt || filename });
  if (width && height) {
    const scale = Math.min(1, MAX_WIDTH / width, MAX_HEIGHT / height);
    image.style.setProperty('--width', `${width * scale}px`);
    image.style.setProperty('--ratio', `${width} / ${height}`);
  }
  return image;
}

export function downloadView({ url, filename, size }: Attachment): HTMLElement {
  const label = `${filename} (${size.toLocaleString()} bytes)`;
  return h('a', { className: 'file', href: url, download: filename }, label);
}

export const attachmentView = (file: Attachment, alt?: string | null): HTMLElement =>
  file.content_type.startsWith('image/') ? imageView(file, alt) : downloadView(file);

/** A picture from the web is left out, since the page works offline. */
export function mediaView(
  files: readonly Attachment[],
  { media, description, isDownload }: MediaItem,
): Child {
  const file = files.find(({ filename }) => media.url === `attachment://${filename}`);
  return file && (isDownload ? downloadView(file) : attachmentView(file, description));
}

/** Blurred until it is clicked. */
function spoilerView(media: Child): HTMLElement {
  const cover = h('div', { className: 'covered', onclick: () => cover.classList.remove('covered') }, media);
  return cover;
}

export const galleryView = (files: readonly Attachment[], items: readonly MediaItem[]): HTMLElement =>
  styled(
    'div',
    items.length > 1 ? 'gallery tiled' : 'gallery',
    ...items.map((item) => (item.spoiler ? spoilerView(mediaView(files, item)) : mediaView(files, item))),
  );
