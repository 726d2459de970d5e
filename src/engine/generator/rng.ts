/** Seeds are whole numbers below this, so that one can be typed as a level's number. */
export const SEED_COUNT = 1_000_000_000;

/** Mixes the bits of a 32-bit number, one to one. */
function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function hashOf(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = stir(hash + text.charCodeAt(at));
  return hash;
}

/** Up to nine digits are the seed itself. Any other text stands for one, whatever its case and spacing. */
export function parseSeed(text: string): number {
  const tidy = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  return /^\d{1,9}$/.test(tidy) ? Number(tidy) : hashOf(tidy) % SEED_COUNT;
}

/** Chance from whole-number arithmetic alone, so that it falls the same way on every machine. */
export class Rng {
  private state: number;

  constructor(seed: string) {
    this.state = hashOf(seed);
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return stir(this.state) % limit;
  }

  /** Both ends are included. */
  between([least, most]: readonly [number, number]): number {
    return least + this.below(most - least + 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }
}
