import { expect, test } from 'vitest';
import { DEFAULT_MAX_BYTES } from '../../src/render/replay.ts';
import { level } from '../support/boards.ts';
import { decodeFrames, decodePixels, meanDifference, renderGif, renderPng } from '../support/pictures.ts';

const ROOM = level('#######|#     #|#@$  .#|#     #|#######');
const replay = (lurd, more) =>
  renderGif({ level: ROOM, lurd, theme: 'night', maxBytes: DEFAULT_MAX_BYTES, opensOnEnd: false, ...more });
const stillAfter = async (lurd, lastAction) =>
  (await decodePixels(renderPng(ROOM, lurd, { theme: 'night', lastAction }))).data;

test('each frame is the picture of the board after one more move', async () => {
  const lurd = 'udRRudR';
  let moves = 0;
  for (const frame of decodeFrames(replay(lurd))) {
    const line = lurd.slice(0, moves++);
    expect(meanDifference(frame, await stillAfter(line, line.endsWith('RR') ? 2 : 1)), line).toBe(0);
  }
  expect(moves).toBe(lurd.length + 1);
});

test('a replay that opens on the end shows the solved board to a client that does not play it', async () => {
  const [first] = decodeFrames(replay('RRR', { opensOnEnd: true }));
  expect(meanDifference(first, await stillAfter('RRR', 3))).toBe(0);
});

test.each([DEFAULT_MAX_BYTES, 60_000])(
  'the longest solution fits in %i bytes, and still ends solved',
  async (maxBytes) => {
    const lurd = `${'urrrrddllllu'.repeat(8333)}RRR`;
    const gif = replay(lurd, { maxBytes });
    const frames = [...decodeFrames(gif)];
    expect(gif.length).toBeLessThanOrEqual(maxBytes);
    expect(frames.length).toBeGreaterThan(10);
    expect(meanDifference(frames.at(-1), await stillAfter('RRR', 3))).toBe(0);
  },
);

test('there is no replay if not even two frames fit', () => {
  expect(replay('RRR', { maxBytes: 1000 })).toBeUndefined();
});
