import type { Sprite } from './picture.ts';

/** A to Z for 0 to 25, then AA, AB and so on. */
export function toLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : toLetters(Math.floor(index / 26) - 1) + last;
}

interface Typeface {
  /** The font's size, and the width of each character, in pixels. */
  readonly size: number;
  readonly pitch: number;
  readonly ink: string;
  readonly paper: string;
}

/** Capitals or digits, centred on a point. Each is a sprite, so no text adds to those that exist. */
export function lettering(
  text: string,
  x: number,
  y: number,
  { size, pitch, ink, paper }: Typeface,
): Sprite[] {
  const width = Math.round(pitch);
  const height = Math.round(size);
  return [...text].map((character, index) => ({
    key: `${character} ${size} ${width} ${ink} ${paper}`,
    subject: { kind: 'writing', text: character, size, ink },
    x: Math.round(x + (index - text.length / 2) * width),
    y: Math.round(y - height / 2),
    width,
    height,
    paper,
  }));
}
