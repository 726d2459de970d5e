import { loadBitmaps } from '../render/raster/atlas.ts';
import type { Replay } from '../render/replay.ts';
import { getTheme } from '../render/themes.ts';
import type { JobOptions, Pool } from './pool.ts';

/** Makes a GIF on a thread. Only the few sprites that are new get drawn here, where node-canvas is safe. */
export async function runReplay(pool: Pool, replay: Replay, claim: JobOptions): Promise<Buffer | undefined> {
  const stamps = loadBitmaps(getTheme(replay.theme), await pool.run('sprites', replay, claim));
  const { gif } = await pool.run('replay', { replay, stamps }, claim);
  return gif && Buffer.from(gif.buffer, gif.byteOffset, gif.length);
}
