// Makes dist/, for the package. Nothing goes to the standard output, where `npm pack` names its tarball.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const run = (...args) => spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] }).status === 0;

// To install from a git URL, npm clones it and runs `npm install` there, which inherits --global. So
// the clone is installed over the folder that the first npm is still filling, and files go missing.
if (process.env.npm_config_global === 'true') {
  if ('_PACOTE_NO_PREPARE_' in process.env) {
    console.error(
      'npm cannot install this globally from a git URL. Run npm pack on the URL, and install that tarball.',
    );
    process.exit(1);
  }
  if (!run('scripts/install-if-missing.js', '--dev')) process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
if (!run('scripts/compile.js', 'dist')) process.exit(1);
