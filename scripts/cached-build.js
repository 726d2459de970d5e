// A checkout runs its source through a build that is made whenever the source has changed. tsx would keep
// a compiler in memory for as long as the bot runs, which takes more than the bot does.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CACHE = join(ROOT, 'node_modules/.cache/sokoban-bot');
const COMPILER = join(ROOT, 'scripts/compile.js');
/** A bot that is still running may yet load a file of an older build. */
const BUILDS_KEPT = 10;

function hashSource() {
  const hash = createHash('sha256').update(ROOT);
  const sources = fs
    .readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => /\.\w+$/.test(file));
  for (const file of [
    COMPILER,
    join(ROOT, 'package.json'),
    ...sources.sort().map((each) => join(ROOT, 'src', each)),
  ])
    hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

function removeOldBuilds() {
  const builds = fs.readdirSync(CACHE).map((name) => [fs.statSync(join(CACHE, name)).mtimeMs, name]);
  for (const [, name] of builds.sort(([one], [other]) => other - one).slice(BUILDS_KEPT))
    fs.rmSync(join(CACHE, name), { recursive: true, force: true });
}

/** The folder is laid out like the package, and appears whole, since several bots may start at once. */
function build(folder) {
  fs.mkdirSync(CACHE, { recursive: true });
  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    if (spawnSync(process.execPath, [COMPILER, join(draft, 'dist')], { stdio: 'ignore' }).status !== 0)
      return;
    fs.copyFileSync(join(ROOT, 'package.json'), join(draft, 'package.json'));
    fs.symlinkSync(join(ROOT, 'levels'), join(draft, 'levels'), 'junction');
    fs.chmodSync(draft, 0o755);
    fs.renameSync(draft, folder);
    removeOldBuilds();
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/** The compiled entry point, or nothing if the checkout is read-only or does not compile. */
export function findCachedBuild() {
  let main;
  try {
    const folder = join(CACHE, hashSource());
    main = join(folder, 'dist/cli/main.js');
    if (!fs.existsSync(main)) build(folder);
  } catch {
    // Either another process was first, or the caller falls back to tsx.
  }
  return main && fs.existsSync(main) ? main : undefined;
}
