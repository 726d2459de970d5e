// The parts of a Components V2 message.
import { type APITextDisplayComponent, ComponentType } from 'discord.js';
import type { Button } from './components.ts';
import { countEmoji } from './format.ts';
import type { Block, MessageFile } from './message.ts';

/** Discord enlarges a text of nothing but emoji up to this many, which would wrap a board's rows on a phone. */
const MOST_ENLARGED = 30;

/** A square's emoji and a line end, in UTF-16 units. It saves counting the emoji of most grids. */
const LONGEST_SQUARE = 4;

const textDisplay = (content: string): APITextDisplayComponent => ({
  type: ComponentType.TextDisplay,
  content,
});

/** Markdown, with a button beside it if one is given. */
export function textBlock(content: string, accessory?: Button): Block {
  const text = textDisplay(content);
  return accessory ? { type: ComponentType.Section, components: [text], accessory } : text;
}

/** The files must be among the layout's `files`. Discord blurs the `spoiler` until it is tapped. */
export const galleryBlock = (files: readonly MessageFile[], spoiler?: MessageFile): Block => ({
  type: ComponentType.MediaGallery,
  items: files.map((file) => ({
    media: { url: `attachment://${file.name}` },
    description: file.description,
    ...(file === spoiler && { spoiler: true }),
  })),
});

export const pictureBlock = (file: MessageFile): Block => galleryBlock([file]);

/** A title over an emoji grid. A large grid is a text of its own, since each text can draw only so many emoji. */
export const gridBlocks = (title: string, grid: string): Block[] =>
  grid.length > MOST_ENLARGED * LONGEST_SQUARE || countEmoji(grid) > MOST_ENLARGED
    ? [textBlock(title), textBlock(grid)]
    : [textBlock(`${title}\n${grid}`)];
