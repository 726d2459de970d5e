import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { FontFace, fonts } from 'canvas';
import type { Sprite } from '../picture.ts';

// node-canvas takes a WOFF file without complaint and then draws in a system font, so this is a TTF.
const FILE = '@expo-google-fonts/lilita-one/400Regular/LilitaOne_400Regular.ttf';
const FAMILY = 'Sokoban Lettering';
const CAP_HEIGHT = 0.7;

fonts.add(new FontFace(FAMILY, readFileSync(createRequire(import.meta.url).resolve(FILE))));

export interface Type {
  /** The font's size, and the width of each character, in pixels. */
  readonly size: number;
  readonly pitch: number;
  readonly ink: string;
  readonly paper: string;
}

/** Capitals or digits, centred on a point. Each is a sprite, so no text adds to those that exist. */
export function lettering(text: string, x: number, y: number, { size, pitch, ink, paper }: Type): Sprite[] {
  const width = Math.round(pitch);
  const height = Math.round(size);
  const baseline = Math.round((height + size * CAP_HEIGHT) / 2);
  return [...text].map((character, index) => ({
    key: `${character} ${size} ${width} ${ink} ${paper}`,
    x: Math.round(x + (index - text.length / 2) * width),
    y: Math.round(y - height / 2),
    width,
    height,
    paper,
    paint(context) {
      context.font = `${size}px "${FAMILY}"`;
      context.fillStyle = ink;
      context.textAlign = 'center';
      // A wide character is squeezed here, since fillText's own limit sets it off centre.
      context.translate(width / 2, baseline);
      context.scale(Math.min(1, width / context.measureText(character).width), 1);
      context.fillText(character, 0, 0);
    },
  }));
}
