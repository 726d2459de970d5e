// Writes levels/gallery.xsb, and keeps the titles that its levels have.
import { PICKS, pickGallery } from './pick.ts';
import { POOL_PER_PICK, poolFor } from './pool.ts';
import { REJECTED } from './rejected.ts';
import { writeGallery } from './write.ts';

/** `npm run bench:smoke` sets this: pick only one level of each style, and write nothing. */
const IS_SMOKE = process.env.BENCH_SMOKE === '1';

const picked = pickGallery(
  (style, changes, picks) => {
    console.log(`Picking ${picks} of ${picks * POOL_PER_PICK} ${style} levels with ${changes} box changes.`);
    return poolFor(style, changes, IS_SMOKE ? 2 : picks * POOL_PER_PICK);
  },
  REJECTED,
  IS_SMOKE ? { 5: 1 } : PICKS,
);
if (!IS_SMOKE) writeGallery(picked);
