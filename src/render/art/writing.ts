import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { FontFace, fonts } from 'canvas';
import type { Writing } from '../picture.ts';
import type { Canvas2D } from './shapes.ts';

// node-canvas takes a WOFF file without complaint and then draws in a system font, so this is a TTF.
const FILE = '@expo-google-fonts/lilita-one/400Regular/LilitaOne_400Regular.ttf';
const FAMILY = 'Sokoban Lettering';
const CAP_HEIGHT = 0.7;

fonts.add(new FontFace(FAMILY, readFileSync(createRequire(import.meta.url).resolve(FILE))));

/** Centred in an area, unless it is flush left. */
export function drawWriting(
  context: Canvas2D,
  { text, size, ink, isFlushLeft }: Writing,
  width: number,
  height: number,
): void {
  context.font = `${size}px "${FAMILY}"`;
  context.fillStyle = ink;
  context.textAlign = isFlushLeft ? 'left' : 'center';
  // What is too wide is squeezed here, since fillText's own limit sets it off centre.
  context.translate(isFlushLeft ? 0 : width / 2, Math.round((height + size * CAP_HEIGHT) / 2));
  context.scale(Math.min(1, width / context.measureText(text).width), 1);
  context.fillText(text, 0, 0);
}
