import { createCanvas } from 'canvas';
import type { Face } from './marks.ts';
import { TILE_ART, UNITS } from './tile-art.ts';

/** Every tile at one size, as rows of indices into one RGBA palette. */
export interface TileSet {
  readonly palette: Uint8ClampedArray;
  readonly tiles: Readonly<Record<Face, readonly Uint8Array[]>>;
}

const PALETTE_SIZE = 128;

function pixelsOf(face: Face, size: number): Uint32Array {
  const context = createCanvas(size, size).getContext('2d');
  context.scale(size / UNITS, size / UNITS);
  TILE_ART[face](context);
  return new Uint32Array(Uint8Array.from(context.getImageData(0, 0, size, size).data).buffer);
}

function distance(one: number, other: number): number {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8)
    sum += (((one >>> shift) & 255) - ((other >>> shift) & 255)) ** 2;
  return sum;
}

/**
 * Takes, again and again, the colour whose pixels are worst served by those taken so far. The flat
 * colours of the art come out exact, and the rest of the palette goes to its edges.
 */
function quantise(pixels: readonly Uint32Array[]): { colours: number[]; indexOf: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const tile of pixels) for (const colour of tile) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const candidates = [...counts].map(([colour, count]) => ({ colour, count, error: 2 ** 20, index: 0 }));

  const colours: number[] = [];
  while (colours.length < Math.min(PALETTE_SIZE, candidates.length)) {
    const { colour } = candidates.reduce((worst, next) =>
      next.error * next.count > worst.error * worst.count ? next : worst,
    );
    for (const candidate of candidates) {
      const error = distance(candidate.colour, colour);
      if (error < candidate.error) Object.assign(candidate, { error, index: colours.length });
    }
    colours.push(colour);
  }
  return { colours, indexOf: new Map(candidates.map(({ colour, index }) => [colour, index])) };
}

export function makeTileSet(size: number): TileSet {
  const drawn = (Object.keys(TILE_ART) as Face[]).map((face) => ({
    face,
    pixels: pixelsOf(face, size),
  }));
  const { colours, indexOf } = quantise(drawn.map(({ pixels }) => pixels));
  const tiles = drawn.map(({ face, pixels }) => {
    const indices = Uint8Array.from(pixels, (colour) => indexOf.get(colour) ?? 0);
    return [face, Array.from({ length: size }, (_, y) => indices.subarray(y * size, (y + 1) * size))];
  });
  return {
    palette: new Uint8ClampedArray(Uint32Array.from(colours).buffer),
    tiles: Object.fromEntries(tiles) as TileSet['tiles'],
  };
}
