import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { canvasError, getCanvasModule } from '../canvas.ts';
import type { TextContent } from '../picture.ts';
import type { Canvas2D } from './shapes.ts';

// node-canvas takes a WOFF file without complaint and then draws in a system font, so this is a TTF.
const FILE = '@expo-google-fonts/lilita-one/400Regular/LilitaOne_400Regular.ttf';
const FAMILY = 'Sokoban Lettering';
const CAP_HEIGHT = 0.7;

if (!canvasError) {
  const { FontFace, fonts } = getCanvasModule();
  fonts.add(new FontFace(FAMILY, readFileSync(createRequire(import.meta.url).resolve(FILE))));
}

export function drawText(ctx: Canvas2D, content: TextContent, width: number, height: number): void {
  const { text, size, ink, isLeftAligned } = content;
  ctx.font = `${size}px "${FAMILY}"`;
  ctx.fillStyle = ink;
  ctx.textAlign = isLeftAligned ? 'left' : 'center';
  // Text that is too wide is scaled here, because fillText's `maxWidth` draws it off centre.
  ctx.translate(isLeftAligned ? 0 : width / 2, Math.round((height + size * CAP_HEIGHT) / 2));
  ctx.scale(Math.min(1, width / ctx.measureText(text).width), 1);
  ctx.fillText(text, 0, 0);
}
