import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A file system of its own that can be filled: a tmpfs on `folder`, in a mount namespace that needs no root.
 * It takes Linux with user namespaces, and fails with that reason elsewhere. The caller closes it.
 */
export async function mountSmallDisk(folder, megabytes) {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && read -r _`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder]);
  const [output] = await Promise.race([
    once(holder.stdout, 'data'),
    once(holder.stderr, 'data'),
    once(holder, 'exit'),
  ]);
  if (!String(output).includes('mounted'))
    throw new Error(`A full disk needs Linux with unprivileged user namespaces: ${output}`);
  const path = `/proc/${holder.pid}/root${folder}`;
  const filler = join(path, 'filler');
  return {
    path,
    /** Another writer may take space at the same time, so it goes on until nothing is left. */
    fill() {
      const { bavail, bsize } = statfsSync(path);
      const most = bavail * bsize - 2 ** 20;
      if (most > 0) execFileSync('fallocate', ['--length', String(most), filler]);
      try {
        for (;;) appendFileSync(filler, Buffer.alloc(4096));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
    close: () => holder.stdin.end(),
  };
}
