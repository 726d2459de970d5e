import { needOutsideLevels, pinToOneCore } from '../report.ts';
import { benchDeadEnds } from './dead-ends.ts';
import { benchHints } from './hints.ts';
import { benchMemory } from './memory.ts';
import { benchAny, benchExact } from './searches.ts';

const SECTIONS = {
  any: benchAny,
  exact: benchExact,
  memory: benchMemory,
  'dead-ends': benchDeadEnds,
  hints: benchHints,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}
needOutsideLevels();
pinToOneCore();
for (const name of names) await SECTIONS[name]();
