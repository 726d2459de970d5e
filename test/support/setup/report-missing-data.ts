import { readdirSync } from 'node:fs';
import { HAS_SHARED } from '../shared.ts';

/** A global setup: says which checks cannot run without the outside data. */
export default function setup() {
  if (HAS_SHARED) return;
  const suites = readdirSync('test', { recursive: true }).filter((file) => file.endsWith('.outside.test.ts'));
  console.log(
    `There is no ../shared folder, so these are left out: the check of each request against Discord's openapi.json, and the suites ${suites.join(', ')}.`,
  );
}
