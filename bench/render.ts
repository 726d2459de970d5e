// What pictures cost: memory over many frames, a press's PNG beside the usual way of drawing it, and replays.

import { setImmediate } from 'node:timers/promises';
import { createCanvas } from 'canvas';
import { initialPlay, walk } from '../src/engine/play.ts';
import { boardPicture } from '../src/render/board-picture.ts';
import { drawPng } from '../src/render/raster/png.ts';
import { DEFAULT_MAX_BYTES } from '../src/render/replay.ts';
import { createScene } from '../src/render/scene.ts';
import { THEMES } from '../src/render/themes.ts';
import { collectGarbage } from '../src/workers/collect-garbage.ts';
import { hallLevel, level, roomsLevel, seededRandom, steps } from '../test/support/boards.ts';
import { decodePixels, meanDifference, redraw, renderGif } from '../test/support/pictures.ts';
import { publishedSolutions, sharedLevels } from '../test/support/shared.ts';
import {
  duration,
  figure,
  heading,
  mediansByFifth,
  needOutsideLevels,
  pinToOneCore,
  sum,
  timed,
} from './report.ts';
import { sample, size } from './size.ts';

const FRAMES = size(50_000, 10);
const SAMPLE_EVERY = size(250, 1);
/** Memory counts as flat if its last fifth is within this of its second. The first fills the caches. */
const FLAT_MB = 10;
const LONG_GAME = size(100_000, 10);
const MAX_PNG_BYTES = 20_000;

const themes = Object.values(THEMES);
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

function scenesAlong(start, directions) {
  let play = initialPlay(start);
  return sample(directions).map((direction) => {
    const taken = walk(start, play, [direction]);
    play = taken.play;
    return createScene(start, play, taken.lurd);
  });
}

function wander(start, length, random) {
  let [play, lurd] = [initialPlay(start), ''];
  while (lurd.length < length) {
    const taken = walk(start, play, Array(1 + random(20)).fill('lurd'[random(4)]));
    [play, lurd] = [taken.play, lurd + taken.lurd];
  }
  return lurd.slice(0, length);
}

async function benchMemory() {
  heading(`Memory over ${FRAMES.toLocaleString('en')} frames, each of another level, theme and position`);
  const files = ['microban1.txt', 'sasquatch1.txt', 'xsokoban90.xsb'];
  const levels = [
    ...files.flatMap((file) => sharedLevels(`collections/${file}`)),
    roomsLevel(50),
    hallLevel(100, 3),
  ];
  const plays = levels.map(initialPlay);
  const random = seededRandom(1);
  const [samples, liveHeap] = [[], []];
  for (let frame = 1; frame <= FRAMES; frame++) {
    const index = random(levels.length);
    const { play, lurd } = walk(levels[index], plays[index], Array(1 + random(3)).fill('lurd'[random(4)]));
    plays[index] = play;
    const marks = new Map(
      random(4) === 0 ? [[play.boxes[random(play.boxes.length)], ['dead', 'l'][random(2)]]] : [],
    );
    drawPng(boardPicture(createScene(levels[index], play, lurd, marks), themes[random(themes.length)]));
    // As between presses.
    await setImmediate();
    if (frame % SAMPLE_EVERY === 0) samples.push(process.memoryUsage());
    if (frame % (FRAMES / 5) === 0) {
      collectGarbage();
      liveHeap.push(process.memoryUsage().heapUsed / 1e6);
    }
  }
  // V8 resizes its heap by tens of megabytes, so resident memory as a whole says little about a leak.
  const outside = samples.map(({ rss, heapTotal }) => (rss - heapTotal) / 1e6);
  figure('Peak resident memory', `${Math.round(Math.max(...samples.map(({ rss }) => rss)) / 1e6)} MB`);
  for (const [name, fifths] of [
    ['MB outside the heap, median of each fifth', mediansByFifth(outside)],
    ['MB of live heap, after each fifth', liveHeap],
  ])
    figure(name, fifths.map(Math.round).join(' '), {
      target: `growth under ${FLAT_MB} MB`,
      isMet: fifths[4] - fifths[1] < FLAT_MB,
    });
}

/** The two ways take turns, so that the machine's noise falls on both. The usual way keeps its canvas. */
async function benchCost(name, scenes, { hasSizeTarget }) {
  heading(`${name}, every position of its solution (${scenes.length})`);
  for (const theme of themes) {
    const last = boardPicture(scenes.at(-1), theme);
    const canvas = createCanvas(last.width, last.height);
    const frames = scenes.map((scene) => {
      const ours = timed(() => drawPng(boardPicture(scene, theme)));
      const usual = timed(() => redraw(boardPicture(scene, theme), canvas).toBuffer('image/png'));
      return { ours: ours.ms, usual: usual.ms, bytes: ours.result.length, usualBytes: usual.result.length };
    });
    const mean = (key) => sum(frames.map((frame) => frame[key])) / frames.length;
    const largest = Math.max(...frames.map(({ bytes }) => bytes));
    const ratio = mean('usual') / mean('ours');
    const [ours, usual] = await Promise.all(
      [drawPng(last), canvas.toBuffer()].map((png) => decodePixels(png)),
    );
    const difference = meanDifference(ours.data, usual.data);

    figure(`${theme.name}: times faster than the usual way`, ratio.toFixed(1), {
      target: 'at least 10',
      isMet: ratio >= 10,
      beside: `${duration(mean('ours'))} against ${duration(mean('usual'))}`,
    });
    figure(`${theme.name}: largest PNG, ${last.width}×${last.height}`, kilobytes(largest), {
      ...(hasSizeTarget && { target: 'under 20 KB', isMet: largest < MAX_PNG_BYTES }),
      beside: `usual way ${kilobytes(mean('usualBytes'))}`,
    });
    figure(`${theme.name}: the two pictures differ by`, `${difference.toFixed(2)} of 255`, {
      target: 'under 1',
      isMet: difference < 1,
    });
  }
}

function benchReplays(games) {
  heading('Replays');
  for (const [name, start, lurd] of games) {
    const { result, ms } = timed(() =>
      renderGif({ level: start, lurd, theme: undefined, maxBytes: DEFAULT_MAX_BYTES, opensOnEnd: true }),
    );
    figure(`${name}, ${lurd.length.toLocaleString('en')} moves`, kilobytes(result.length), {
      target: 'within 10 MiB',
      isMet: result.length <= DEFAULT_MAX_BYTES,
      beside: duration(ms),
    });
  }
}

needOutsideLevels();
pinToOneCore();
const solved = publishedSolutions().map(({ name, board, solution }) => ({
  name,
  start: level(board),
  directions: steps(solution),
}));
const classic = solved.find(
  ({ name, start }) => name.startsWith('xsokoban') && start.width === 19 && start.height === 11,
);
const microban = solved.filter(({ name }) => name.startsWith('microban01'));
const median = microban.toSorted((a, b) => a.directions.length - b.directions.length)[microban.length >> 1];
const toLurd = ({ start, directions }) => walk(start, initialPlay(start), directions).lurd;
const formatSize = ({ start }) => `${start.width}×${start.height}`;

await benchMemory();
await benchCost(`XSokoban 1 (${formatSize(classic)})`, scenesAlong(classic.start, classic.directions), {
  hasSizeTarget: true,
});
await benchCost(
  `The median Microban level (${formatSize(median)})`,
  scenesAlong(median.start, median.directions),
  { hasSizeTarget: false },
);
benchReplays([
  ['The median Microban level', median.start, toLurd(median)],
  ['XSokoban 1', classic.start, toLurd(classic)],
  ['50×50', roomsLevel(50), wander(roomsLevel(50), LONG_GAME, seededRandom(2))],
  ['100×100', hallLevel(100, 3), wander(hallLevel(100, 3), LONG_GAME, seededRandom(3))],
]);
