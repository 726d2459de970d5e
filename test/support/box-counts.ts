// The fewest box changes and box lines, searched forwards on a walled board. It shares no code with the generator.
import { isWon } from '../../src/engine/rules.ts';

const isFloor = ({ tiles }, square) => tiles[square] === 'floor' || tiles[square] === 'goal';
const listStrides = ({ width }) => [-1, 1, -width, width];

/** The squares from which a lone box could be pushed to a goal. */
function liveSquares(level) {
  const live = new Set([...level.tiles.keys()].filter((square) => level.tiles[square] === 'goal'));
  for (const square of live)
    for (const stride of listStrides(level))
      if (isFloor(level, square + stride) && isFloor(level, square + 2 * stride)) live.add(square + stride);
  return live;
}

/** `toMark` identifies a run of pushes. A push costs one, unless the last push had the same mark. */
function fewest(level, toMark) {
  const [live, strides] = [liveSquares(level), listStrides(level)];
  const made = new Set();
  let layer = [{ ...level.start, mark: 0 }];
  for (let cost = 0; layer.length > 0; cost++) {
    const next = [];
    const offer = ({ player, boxes, mark }, isFree) => {
      const reach = new Set([player]);
      for (const square of reach)
        for (const stride of strides)
          if (isFloor(level, square + stride) && !boxes.includes(square + stride)) reach.add(square + stride);
      for (const [index, box] of boxes.entries()) {
        for (const [way, stride] of strides.entries()) {
          const to = box + stride;
          if (!reach.has(box - stride) || !live.has(to) || boxes.includes(to)) continue;
          if (isFree && toMark(box, way) !== mark) continue;
          const after = { player: box, boxes: boxes.with(index, to), mark: toMark(to, way) };
          const key = String.fromCharCode(box, to, ...after.boxes.toSorted());
          if (!made.has(key) && made.add(key)) next.push(after);
        }
      }
    };
    if (layer.some((position) => isWon(level, position))) return cost;
    for (const position of layer) offer(position, false);
    for (const position of next) offer(position, true);
    layer = next;
  }
  return undefined;
}

export const fewestChanges = (level) => fewest(level, (box) => box + 1);
export const fewestLines = (level) => fewest(level, (box, way) => box * 4 + way + 1);

/** What each difficulty promises: its least and most box changes, and its least box lines. */
const BANDS = { easy: [3, 4, 5], medium: [5, 7, 9], hard: [8, 12, 14], expert: [15, Infinity, 24] };

export function isInBand(difficulty, changes, lines) {
  const [least, most, leastLines] = BANDS[difficulty];
  return changes >= least && changes <= most && lines >= leastLines;
}

/** The same text for a board however it is turned or mirrored. */
export function canonicalForm(rows) {
  const width = Math.max(...rows.map(({ length }) => length));
  let grid = rows.map((row) => [...row.padEnd(width)]);
  const forms = [];
  for (let turn = 0; turn < 4; turn++) {
    const before = grid;
    grid = before[0].map((_, x) => before.map((row) => row[x]).reverse());
    forms.push(grid.join('\n'), grid.toReversed().join('\n'));
  }
  return forms.sort()[0];
}
