/** Seeds are integers below this, so that one can be typed as a level's number. */
export const SEED_COUNT = 1_000_000_000;

/** A one-to-one mix of 32 bits. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = mix(hash + text.charCodeAt(at));
  return hash;
}

/** Up to nine digits are the seed itself. Other text is hashed, ignoring case and spacing. */
export function parseSeed(text: string): number {
  const normalised = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  return /^\d{1,9}$/.test(normalised) ? Number(normalised) : hashText(normalised) % SEED_COUNT;
}

/** Uses only integer arithmetic, so that it gives the same numbers on every machine. */
export class Rng {
  private state: number;

  constructor(seed: string) {
    this.state = hashText(seed);
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return mix(this.state) % limit;
  }

  /** Both ends are included. */
  between([min, max]: readonly [number, number]): number {
    return min + this.below(max - min + 1);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }
}
