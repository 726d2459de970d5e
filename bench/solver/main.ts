import { HAS_SHARED } from '../../test/support/shared.ts';
import { pinToOneCore } from '../report.ts';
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
if (unknown || !HAS_SHARED) {
  console.error(
    unknown
      ? `There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`
      : 'This benchmark reads its levels from ../shared/levels, which is not there.',
  );
  process.exit(1);
}
pinToOneCore();
for (const name of names) await SECTIONS[name]();
