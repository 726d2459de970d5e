// Lets `npm start` and `npm test` work alone on a fresh clone, and after a pull that changed the
// dependencies. It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

function isInstalled(name, lock) {
  try {
    const path = `node_modules/${name}`;
    return readJson(`${path}/package.json`).version === lock.packages[path].version;
  } catch {
    return false;
  }
}

const withDev = process.argv.includes('--dev');
const { dependencies, devDependencies } = readJson('package.json');
const tools = readJson('scripts/build-tools/package.json').dependencies;
const lock = readJson('package-lock.json');
const needed = Object.keys({ ...dependencies, ...tools, ...(withDev && devDependencies) });

if (!needed.every((name) => isInstalled(name, lock))) {
  console.error('Installing dependencies…');
  // The calling npm command's flags, as in `npm pack --dry-run`, are inherited unless overridden.
  const flags = '--ignore-scripts --no-dry-run --no-global --no-audit --no-fund --loglevel=error';
  const command = `npm ci ${flags}${withDev ? ' --include=dev' : ''}`;
  // npm's output goes to stderr, which keeps the standard output of `--json` commands clean.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error('The dependencies could not be installed; see the message from npm above.');
    process.exit(1);
  }
}
