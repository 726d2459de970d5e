// Makes 100 levels of each difficulty, and measures each again by a search that shares no code with the generator.

import { generate } from '../src/engine/generate.ts';
import { DIFFICULTIES } from '../src/engine/types.ts';
import { printBoard } from '../src/engine/xsb.ts';
import { wins } from '../test/support/boards.ts';
import { canonicalForm, fewestChanges, fewestLines, isInBand } from '../test/support/box-counts.ts';
import { duration, figure, heading, pinToOneCore, quantile, timed } from './report.ts';
import { size } from './size.ts';

const SEED_COUNT = size(100, 1);
const TARGET_MS = { hard: 500, expert: 5000 };
const MICROBAN = { changes: 7, lines: 13, moves: 89, movesPerChange: 13 };

function measure(difficulty, seed) {
  const { result, ms } = timed(() => generate(difficulty, seed));
  const { level, solution } = result;
  const [changes, lines] = [fewestChanges(level), fewestLines(level)];
  return {
    ms,
    changes,
    lines,
    moves: solution.length,
    movesPerChange: solution.length / changes,
    boxes: level.start.boxes.length,
    floor: level.tiles.filter((tile) => tile === 'floor' || tile === 'goal').length,
    isWon: wins(level, solution),
    isInBand: isInBand(difficulty, changes, lines),
    fits: level.width <= 10 && level.height <= 10,
    form: canonicalForm(printBoard(level)),
  };
}

pinToOneCore();
for (const difficulty of DIFFICULTIES) {
  heading(`${difficulty}, seeds 1 to ${SEED_COUNT}`);
  const levels = Array.from({ length: SEED_COUNT }, (_, index) => measure(difficulty, index + 1));
  const at = (key, share) =>
    quantile(
      levels.map((level) => level[key]),
      share,
    );

  for (const [name, key] of [
    ['replayed to a win', 'isWon'],
    ['inside the band', 'isInBand'],
    ['at most 10×10', 'fits'],
  ]) {
    const count = levels.filter((level) => level[key]).length;
    figure(name, count, { target: SEED_COUNT, isMet: count === SEED_COUNT });
  }
  figure('different, however turned', new Set(levels.map(({ form }) => form)).size);
  const target = TARGET_MS[difficulty];
  figure('median time', duration(at('ms', 0.5)), {
    ...(target && { target: duration(target), isMet: at('ms', 0.5) <= target }),
    beside: `p90 ${duration(at('ms', 0.9))}, slowest ${duration(at('ms', 1))}`,
  });
  for (const [name, key] of [
    ['box changes', 'changes'],
    ['box lines', 'lines'],
    ['moves', 'moves'],
    ['moves per box change', 'movesPerChange'],
    ['boxes', 'boxes'],
    ['squares of floor', 'floor'],
  ]) {
    const spread = [1 / SEED_COUNT, 0.5, 1].map((share) => Number(at(key, share).toFixed(1))).join(' / ');
    figure(`${name}: least / median / most`, spread, {
      beside: MICROBAN[key] && `Microban's median: ${MICROBAN[key]}`,
    });
  }
}
