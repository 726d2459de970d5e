import { directionsOf } from '../engine/lurd.ts';
import { freshPlay, walk } from '../engine/play.ts';
import type { Level } from '../engine/types.ts';
import { boardPicture } from './board-picture.ts';
import { drawGif, type Frame } from './gif.ts';
import { type Scene, sceneOf } from './scene.ts';
import { themeNamed } from './themes.ts';

/** What Discord allows anywhere. */
export const DEFAULT_MAX_BYTES = 10 * 2 ** 20;

const MAX_FRAMES = 600;
/** The pixels to draw and to compress, which hold the time to seconds on the largest board. */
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
  /** Whether the first frame is the last position too. A client that plays no GIFs shows only that. */
  readonly opensOnEnd: boolean;
}

/** The start, and then the position after each of `count` even stretches of the steps. */
function scenesOf(level: Level, lurd: string, count: number): Scene[] {
  const scenes = [sceneOf(level)];
  let play = freshPlay(level);
  for (let frame = 1; frame <= count; frame++) {
    const upTo = Math.round((frame * lurd.length) / count);
    play = walk(level, play, directionsOf(lurd.slice(play.moves, upTo))).play;
    const last = lurd.charAt(upTo - 1);
    // A push stays marked only while it goes on, so that a walk changes few pixels.
    scenes.push(sceneOf(level, play, last === last.toLowerCase() ? last : lurd.slice(0, upTo)));
  }
  return scenes;
}

/**
 * An animation the size of the level's board. A frame is one move if the limits allow, and else
 * several. Gives nothing only if not even the start and the end fit in `maxBytes`.
 */
export function drawReplay({ level, lurd, theme: name, maxBytes, opensOnEnd }: Replay): Buffer | undefined {
  const theme = themeNamed(name);
  const start = boardPicture(sceneOf(level), theme);
  const allowance = { bytes: Math.min(maxBytes, DEFAULT_MAX_BYTES), pixels: MAX_COMPRESSED };

  function* framesOf(count: number): Generator<Frame> {
    const scenes = scenesOf(level, lurd, count);
    const step = Math.max(FASTEST_STEP, Math.min(SLOWEST_STEP, Math.round(IDEAL_LENGTH / count)));
    const atEnd = opensOnEnd ? PAUSE_AT_END / 2 : PAUSE_AT_END;
    if (opensOnEnd) yield { picture: boardPicture(scenes[count] as Scene, theme), delay: atEnd };
    for (const [index, scene] of scenes.entries()) {
      const delay = index === count ? atEnd : index === 0 ? PAUSE_AT_START : step;
      yield { picture: boardPicture(scene, theme), delay };
    }
  }

  let count = Math.min(lurd.length, MAX_FRAMES, Math.floor(MAX_DRAWN / (start.width * start.height)));
  for (;;) {
    const drawn = drawGif(framesOf(count), start, allowance);
    if ('gif' in drawn) return drawn.gif;
    if (count <= 1) return undefined;
    count = Math.max(1, Math.floor(Math.min(count, drawn.fitted) / 2));
  }
}
