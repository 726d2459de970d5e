import { toDirections } from '../engine/moves/lurd.ts';
import { initialPlay, walk } from '../engine/play.ts';
import type { Level } from '../engine/types.ts';
import { boardPicture } from './board-picture.ts';
import { type Bitmaps, type Picture, SHAPES, type Shape, type Sprite } from './picture.ts';
import { drawGif, type GifFrame } from './raster/gif.ts';
import { createScene, type Scene } from './scene.ts';
import { getTheme, type Theme } from './themes.ts';

/** The upload limit that holds in every Discord server. */
export const DEFAULT_MAX_BYTES = 10 * 2 ** 20;

const MAX_FRAMES = 600;
/** The most pixels to draw and to compress, which keeps the largest board to a few seconds. */
const MAX_DRAWN = 300e6;
const MAX_COMPRESSED = 24e6;

// In hundredths of a second. Browsers slow down a GIF that asks for less than two.
const SLOWEST_STEP = 22;
const FASTEST_STEP = 5;
const IDEAL_LENGTH = 1200;
const PAUSE_AT_START = 70;
const PAUSE_AT_END = 180;

export interface Replay {
  readonly level: Level;
  /** Legal steps from the start, with the pushes in capitals. */
  readonly lurd: string;
  readonly theme: string | undefined;
  readonly maxBytes: number;
  /** Whether the first frame shows the last position, for clients that show only that frame. */
  readonly opensOnEnd: boolean;
  /** Unset: no padding. */
  readonly shape?: Shape;
}

/** The start, then the position after each move, or at even intervals if there are too many. */
function buildScenes(level: Level, lurd: string, theme: Theme): Scene[] {
  const start = createScene(level);
  const { width, height } = boardPicture(start, theme);
  const count = Math.min(lurd.length, MAX_FRAMES, Math.floor(MAX_DRAWN / (width * height)));

  const scenes = [start];
  let play = initialPlay(level);
  for (let frame = 1; frame <= count; frame++) {
    const upTo = Math.round((frame * lurd.length) / count);
    play = walk(level, play, toDirections(lurd.slice(play.moves, upTo))).play;
    const last = lurd.charAt(upTo - 1);
    // A push is highlighted only while it lasts, so that a walk changes few pixels.
    scenes.push(createScene(level, play, last === last.toLowerCase() ? last : lurd.slice(0, upTo)));
  }
  return scenes;
}

/** The distinct sprites that `drawReplay` needs bitmaps of. */
export function listReplaySprites({ level, lurd, theme: name }: Replay): Sprite[] {
  const theme = getTheme(name);
  const sprites = new Map<Sprite['key'], Sprite>();
  for (const scene of buildScenes(level, lurd, theme))
    for (const sprite of boardPicture(scene, theme).sprites) sprites.set(sprite.key, sprite);
  return [...sprites.values()];
}

/**
 * Encodes a GIF the size of the board, dropping frames until it fits its limits. Returns undefined if even
 * the start and end do not fit. It needs no canvas, so any thread can run it.
 */
export function drawReplay(
  { level, lurd, theme: name, maxBytes, opensOnEnd, shape }: Replay,
  bitmaps: Bitmaps,
): Buffer | undefined {
  const theme = getTheme(name);
  const scenes = buildScenes(level, lurd, theme);
  const last = scenes.length - 1;
  const pictureAt = (share: number): Picture => {
    const picture = boardPicture(scenes[Math.round(share * last)] as Scene, theme);
    return shape ? SHAPES[shape](picture) : picture;
  };
  const limits = { bytes: Math.min(maxBytes, DEFAULT_MAX_BYTES), pixels: MAX_COMPRESSED };

  function* buildFrames(count: number): Generator<GifFrame> {
    const step = Math.max(FASTEST_STEP, Math.min(SLOWEST_STEP, Math.round(IDEAL_LENGTH / count)));
    const atEnd = opensOnEnd ? PAUSE_AT_END / 2 : PAUSE_AT_END;
    if (opensOnEnd) yield { picture: pictureAt(1), delay: atEnd };
    yield { picture: pictureAt(0), delay: PAUSE_AT_START };
    for (let frame = 1; frame <= count; frame++)
      yield { picture: pictureAt(frame / count), delay: frame === count ? atEnd : step };
  }

  for (let count = last; ; ) {
    const drawn = drawGif(buildFrames(count), pictureAt(0), bitmaps, limits);
    if ('gif' in drawn) return drawn.gif;
    if (count <= 1) return undefined;
    count = Math.max(1, Math.floor(Math.min(count, drawn.fitted) / 2));
  }
}
