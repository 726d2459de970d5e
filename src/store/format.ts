// A change to src/model or key-table.ts that stored data would not survive needs a new version and a migration.

export const FORMAT_VERSION = 6;

/** Why this release cannot read the data in `place`, if it cannot. `stored` is null in an empty Redis. */
export function formatMismatch(stored: string | null, place: string): string | undefined {
  if (stored === null || (Number(stored) >= 1 && Number(stored) <= FORMAT_VERSION)) return undefined;
  return `The data in ${place} has format ${stored}, and this release reads format ${FORMAT_VERSION}. Upgrade the bot`;
}
