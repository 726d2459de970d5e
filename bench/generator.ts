// Makes 100 levels of each difficulty, and 30 of each style and difficulty. It measures each again by a search that
// shares no code with the generator. Arguments limit it to some styles, or to `plain` for none.

import { generate } from '../src/engine/generate.ts';
import { DIFFICULTIES, LEVEL_STYLES } from '../src/engine/types.ts';
import { printBoard } from '../src/engine/xsb.ts';
import { wins } from '../test/support/boards.ts';
import { canonicalForm, fewestChanges, fewestLines, isInBand } from '../test/support/box-counts.ts';
import { duration, figure, heading, pinToOneCore, quantile, timed } from './report.ts';
import { IS_SMOKE, size } from './size.ts';

const PLAIN = { seeds: size(100, 1), side: 10, targetMs: { hard: 500, expert: 5000 } };
const STYLED = { seeds: size(30, 1), side: 12, targetMs: { hard: 2000 } };
const MICROBAN = { changes: 7, lines: 13, moves: 89, movesPerChange: 13 };

function measure(difficulty, seed, style, side) {
  const { result, ms } = timed(() => generate(difficulty, seed, { style }));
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
    fits: level.width <= side && level.height <= side,
    form: canonicalForm(printBoard(level)),
  };
}

function report(difficulty, style) {
  const { seeds, side, targetMs } = style ? STYLED : PLAIN;
  heading(`${style ?? 'plain'} ${difficulty}, seeds 1 to ${seeds}`);
  const levels = Array.from({ length: seeds }, (_, index) => measure(difficulty, index + 1, style, side));
  const at = (key, share) =>
    quantile(
      levels.map((level) => level[key]),
      share,
    );

  for (const [name, key] of [
    ['replayed to a win', 'isWon'],
    ['inside the band', 'isInBand'],
    [`at most ${side}×${side}`, 'fits'],
  ]) {
    const count = levels.filter((level) => level[key]).length;
    figure(name, count, { target: seeds, isMet: count === seeds });
  }
  figure('different, however turned', new Set(levels.map(({ form }) => form)).size);
  const target = targetMs[difficulty];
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
    const spread = [1 / seeds, 0.5, 1].map((share) => Number(at(key, share).toFixed(1))).join(' / ');
    figure(`${name}: least / median / most`, spread, {
      beside: MICROBAN[key] && `Microban's median: ${MICROBAN[key]}`,
    });
  }
}

pinToOneCore();
const wanted = process.argv.slice(2);
for (const style of [undefined, ...LEVEL_STYLES]) {
  if (wanted.length > 0 && !wanted.includes(style ?? 'plain')) continue;
  for (const difficulty of IS_SMOKE && style ? ['easy'] : DIFFICULTIES) report(difficulty, style);
}
