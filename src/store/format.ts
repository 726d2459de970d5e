import { FORMAT_VERSION } from './records.ts';

/** Why this release cannot read the data in `place`, if it cannot. `stored` is null in an empty Redis. */
export function formatMismatch(stored: string | null, place: string): string | undefined {
  if (stored === null || (Number(stored) >= 1 && Number(stored) <= FORMAT_VERSION)) return undefined;
  return `The data in ${place} has format ${stored}, and this release reads format ${FORMAT_VERSION}. Upgrade the bot`;
}
