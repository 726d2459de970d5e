// Makes dist/, which mirrors src/ and runs on Node alone. Types are left to `npm run typecheck`.
// Nothing goes to the standard output, where `npm pack` names its tarball.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const TSC = 'node_modules/typescript/bin/tsc';
const PAGE = 'playground/page';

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

// npm runs `prepare` after every install in a checkout, even one that leaves the compiler out.
if (process.argv.includes('--if-equipped') && !existsSync(TSC)) {
  console.error('dist/ was not built, since the development dependencies are not installed.');
  process.exit(0);
}

rmSync('dist', { recursive: true, force: true });
if (!run(TSC, '-p', 'tsconfig.build.json')) process.exit(1);

const { build } = await import('esbuild');
await build({ entryPoints: [`src/${PAGE}/main.ts`], bundle: true, format: 'esm', outdir: `dist/${PAGE}` });
for (const name of ['index.html', 'style.css']) cpSync(`src/${PAGE}/${name}`, `dist/${PAGE}/${name}`);
