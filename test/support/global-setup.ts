import { readdirSync } from 'node:fs';
import { findRedisProgram } from '../../src/store/private-server/program.ts';
import { HAS_SHARED } from './shared.ts';

export default async function setup() {
  // Fetched once here if need be, and not by every test file at the same moment.
  await findRedisProgram(console.log);
  if (HAS_SHARED) return;
  const suites = readdirSync('test', { recursive: true }).filter((file) => file.endsWith('.outside.test.ts'));
  console.log(
    `There is no ../shared folder, so these are left out: the check of each request against Discord's openapi.json, and the suites ${suites.join(', ')}.`,
  );
}
