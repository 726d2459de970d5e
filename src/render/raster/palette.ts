/** A colour is 0xRRGGBB. */
export const parseColour = (hex: string): number => Number.parseInt(hex.slice(1), 16);

function distance(one: number, other: number): number {
  const red = (one >> 16) - (other >> 16);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = (one & 255) - (other & 255);
  return red * red + green * green + blue * blue;
}

export class Palette {
  private readonly nearest = new Map<number, number>();

  private constructor(readonly colours: readonly number[]) {}

  /**
   * Starts with `exact`, then repeatedly adds the sample colour with the largest total error. That spends the
   * rest of the palette on shadows and edges.
   */
  static of(exact: readonly number[], samples: readonly Uint32Array[], size: number): Palette {
    const counts = new Map<number, number>();
    for (const sample of samples)
      for (const colour of sample) counts.set(colour, (counts.get(colour) ?? 0) + 1);
    const candidates = [...counts].map(([colour, count]) => ({ colour, count, error: Infinity }));

    const colours: number[] = [];
    const take = (colour: number): void => {
      colours.push(colour);
      for (const candidate of candidates)
        candidate.error = Math.min(candidate.error, distance(candidate.colour, colour));
    };
    for (const colour of new Set(exact)) take(colour);
    while (colours.length < size) {
      take(
        candidates.reduce((worst, next) =>
          next.error * next.count > worst.error * worst.count ? next : worst,
        ).colour,
      );
    }
    return new Palette(colours);
  }

  indexOf(colour: number): number {
    let index = this.nearest.get(colour);
    if (index === undefined) {
      const distances = this.colours.map((each) => distance(each, colour));
      index = distances.indexOf(Math.min(...distances));
      this.nearest.set(colour, index);
    }
    return index;
  }
}
