import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.ts';

const THREAD_URL = "new URL('./thread.js', import.meta.url)";

async function writeBundle() {
  const folder = mkdtempSync(join(tmpdir(), 'sokoban-thread-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'thread.mjs');
  await bundle({ entryPoints: ['src/workers/thread.js'], outfile });
  return pathToFileURL(outfile);
}

let bundling;

/**
 * A Vite plugin: worker threads load their code as one bundle. Every restart of the bot starts a
 * thread, which takes several times as long when it loads the source through tsx.
 */
export const bundleThread = {
  name: 'bundle-thread',
  enforce: 'pre',
  async transform(code, id) {
    if (!id.includes('/src/workers/') || !code.includes(THREAD_URL)) return undefined;
    bundling ??= writeBundle();
    return code.replace(THREAD_URL, `new URL('${await bundling}')`);
  },
};
