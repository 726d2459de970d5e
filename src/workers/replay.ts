import { loadBitmaps } from '../render/raster/atlas.ts';
import type { Replay } from '../render/replay.ts';
import { getTheme } from '../render/themes.ts';
import type { JobOptions, Pool } from './pool.ts';

/** Makes a GIF on a thread. New sprites are drawn on the main thread, where node-canvas is safe. */
export async function runReplay(pool: Pool, replay: Replay, job: JobOptions): Promise<Buffer | undefined> {
  const bitmaps = loadBitmaps(getTheme(replay.theme), await pool.run('sprites', replay, job));
  const { gif } = await pool.run('replay', { replay, bitmaps }, job);
  return gif && Buffer.from(gif.buffer, gif.byteOffset, gif.length);
}
