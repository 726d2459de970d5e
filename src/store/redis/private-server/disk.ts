import { statfsSync } from 'node:fs';

/** Room for the largest write, which is an imported pack. A very small disk keeps a share free instead. */
const RESERVE_BYTES = 16 * 2 ** 20;
const RESERVE_SHARE = 0.02;

/** Says so if the disk that holds the folder is full, or nearly. */
export function findDiskProblem(folder: string): string | undefined {
  try {
    const { bavail, blocks, bsize } = statfsSync(folder);
    const isFull = bavail * bsize < Math.min(RESERVE_BYTES, blocks * bsize * RESERVE_SHARE);
    return isFull ? `The disk that holds ${folder} (DATA_DIR) is full.` : undefined;
  } catch {
    // If the folder has gone, Redis reports that by failing to start.
    return undefined;
  }
}
