import { FixedOffsetZone, IANAZone } from 'luxon';

const LISTED = Intl.supportedValuesOf('timeZone');
const REGIONS = [...new Set(LISTED.map((zone) => zone.replace(/\/[^/]+$/, '')))];
const WIDELY_USED = [
  ...['UTC', 'America/Los_Angeles', 'America/Denver', 'America/Chicago', 'America/New_York'],
  ...['America/Sao_Paulo', 'Europe/London', 'Europe/Berlin', 'Europe/Moscow', 'Asia/Kolkata'],
  ...['Asia/Shanghai', 'Asia/Taipei', 'Asia/Tokyo', 'Australia/Sydney'],
];
/** Cities that people give, and that no zone is named after in these words. */
const CITIES = new Map([
  ...['beijing', '北京', '上海'].map((city) => [city, 'Asia/Shanghai'] as const),
  ...['台北', '臺北'].map((city) => [city, 'Asia/Taipei'] as const),
  ['香港', 'Asia/Hong_Kong'],
]);
/** The furthest that any place is from UTC. */
const [MINUTES_AHEAD, MINUTES_BEHIND] = [14 * 60, 12 * 60];

const zoneKey = (text: string): string =>
  text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');

function parseOffset(key: string): string | undefined {
  const [, sign, hours, minutes = '0'] = /^(?:utc|gmt)?_?([-+−])_?(\d\d?)(?::?([0-5]\d))?$/.exec(key) ?? [];
  const offset = Number(hours) * 60 + Number(minutes);
  return offset <= (sign === '+' ? MINUTES_AHEAD : MINUTES_BEHIND)
    ? FixedOffsetZone.instance(sign === '+' ? offset : -offset).name
    : undefined;
}

/** Intl lists some cities under an old name, such as Calcutta. A newer one that it accepts is kept as typed. */
function canonicalZone(key: string): string | undefined {
  if (!IANAZone.isValidZone(key)) return undefined;
  return (
    LISTED.find((zone) => zone.toLowerCase() === key) ??
    key.replace(/(?<![a-z])(?:us(?=\/)|gmt|utc|[a-z])/g, (start) => start.toUpperCase())
  );
}

/**
 * Reads a zone's name, its city, or an offset such as `UTC+8`. An abbreviation is refused: Intl takes
 * BST for Bangladesh, and EST for a zone without summer time.
 */
export function parseZone(text: string): string | undefined {
  const key = zoneKey(text);
  if (key === 'utc' || key === 'gmt') return 'UTC';
  if (key.includes('/')) return canonicalZone(key);
  const listed = LISTED.find((zone) => zone.toLowerCase().endsWith(`/${key}`));
  const alias = (): string | undefined =>
    REGIONS.map((region) => canonicalZone(`${region.toLowerCase()}/${key}`)).find(Boolean);
  return parseOffset(key) ?? CITIES.get(key) ?? listed ?? alias();
}

export function suggestZones(typed: string, limit: number): string[] {
  const key = zoneKey(typed);
  const matches = [...WIDELY_USED, ...LISTED].filter((zone) => zone.toLowerCase().includes(key));
  return [...new Set([parseZone(typed) ?? [], matches].flat())].slice(0, limit);
}
