import type { Sprite } from './picture.ts';

/** A to Z for 0 to 25, then AA, AB and so on. */
export function toLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : toLetters(Math.floor(index / 26) - 1) + last;
}

interface TextStyle {
  /** The font's size, and the width of each character, in pixels. */
  readonly size: number;
  readonly pitch: number;
  readonly ink: string;
  readonly background: string;
}

/** Capitals or digits, centred on a point. One sprite per character keeps the set of sprites bounded. */
export function textSprites(text: string, x: number, y: number, style: TextStyle): Sprite[] {
  const { size, pitch, ink, background } = style;
  const width = Math.round(pitch);
  const height = Math.round(size);
  return [...text].map((character, index) => ({
    key: `${character} ${size} ${width} ${ink} ${background}`,
    content: { kind: 'text', text: character, size, ink },
    x: Math.round(x + (index - text.length / 2) * width),
    y: Math.round(y - height / 2),
    width,
    height,
    background,
  }));
}
