import fc from 'fast-check';
import { parseLurd } from '../../src/engine/lurd.ts';
import { readLevel } from '../../src/engine/validate.ts';

export const SEEDED = { seed: 20_261_225, numRuns: 300 };

export function unwrap(result) {
  if (!result.ok) throw new Error(result.fault.message);
  return result.value;
}

/** `|` parts rows. */
export const level = (board) => unwrap(readLevel(board.split('|')));
export const steps = (lurd) => unwrap(parseLurd(lurd));
export const xsb = (board) => board.replaceAll('|', '\n');

/** Valid levels, walled or open, with scenery, sealed rooms and spare goals among them. */
export const anyLevel = fc
  .record({
    width: fc.integer({ min: 3, max: 7 }),
    height: fc.integer({ min: 2, max: 6 }),
    walled: fc.boolean(),
  })
  .chain(({ width, height, walled }) =>
    fc
      .record({
        squares: fc.array(fc.constantFrom(...'------##$..*'), {
          minLength: width * height,
          maxLength: width * height,
        }),
        at: fc.nat(width * height - 1),
        player: fc.constantFrom('@', '+'),
      })
      .map(({ squares, at, player }) => {
        const rows = squares
          .with(at, player)
          .join('')
          .match(new RegExp(`.{${width}}`, 'g'));
        const wall = '#'.repeat(width + 2);
        return readLevel(walled ? [wall, ...rows.map((row) => `#${row}#`), wall] : rows);
      }),
  )
  .filter((result) => result.ok)
  .map(unwrap);

export const anySteps = fc.array(fc.constantFrom('l', 'u', 'r', 'd'), { maxLength: 60, size: 'max' });
