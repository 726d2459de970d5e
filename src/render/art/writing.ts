import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { FontFace, fonts } from 'canvas';
import type { Context } from './shapes.ts';

// node-canvas takes a WOFF file without complaint and then draws in a system font, so this is a TTF.
const FILE = '@expo-google-fonts/lilita-one/400Regular/LilitaOne_400Regular.ttf';
const FAMILY = 'Sokoban Lettering';
const CAP_HEIGHT = 0.7;

fonts.add(new FontFace(FAMILY, readFileSync(createRequire(import.meta.url).resolve(FILE))));

/** A capital or a digit, centred in an area. */
export function drawCharacter(
  context: Context,
  { character, size, ink }: { character: string; size: number; ink: string },
  width: number,
  height: number,
): void {
  context.font = `${size}px "${FAMILY}"`;
  context.fillStyle = ink;
  context.textAlign = 'center';
  // A wide character is squeezed here, since fillText's own limit sets it off centre.
  context.translate(width / 2, Math.round((height + size * CAP_HEIGHT) / 2));
  context.scale(Math.min(1, width / context.measureText(character).width), 1);
  context.fillText(character, 0, 0);
}
