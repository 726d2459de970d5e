import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.ts';

const COPIED = ['bin', 'src', 'scripts/build.js', 'scripts/compile.js', 'package.json', 'tsconfig.json'];
const LINKED = ['levels', 'node_modules'];

/** An esbuild plugin: a bundled module still finds the files that lie beside its original. */
const keepModuleUrls = {
  name: 'keep-module-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /sokoban-build-\w+\/dist\// }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', `'${pathToFileURL(path)}'`),
    })),
};

/**
 * A global setup: builds and bundles the program in a temporary folder, for the tests that run it
 * as a process. It then starts in a quarter of the time that the source takes through tsx.
 */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'sokoban-build-'));
  for (const path of COPIED) cpSync(path, join(folder, path), { recursive: true });
  for (const path of LINKED) symlinkSync(resolve(path), join(folder, path));
  execFileSync(process.execPath, [join(folder, 'scripts/build.js')]);
  rmSync(join(folder, 'src'), { recursive: true });
  const outdir = join(folder, 'dist');
  await bundle({
    entryPoints: ['cli/main.js', 'workers/thread.js'].map((file) => join(outdir, file)),
    outdir,
    allowOverwrite: true,
    splitting: true,
    plugins: [keepModuleUrls],
  });
  project.provide('builtBin', join(folder, 'bin/sokoban-bot.js'));
  return () => rmSync(folder, { recursive: true });
}
