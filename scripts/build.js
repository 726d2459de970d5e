// Makes dist/, which mirrors src/ and runs on Node alone. Types are left to `npm run typecheck`.
// Nothing goes to the standard output, where `npm pack` names its tarball.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const TSC = 'node_modules/typescript/bin/tsc';
const PAGE = 'playground/page';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// npm runs `prepare` after every install in a checkout, even one that leaves the compiler out.
if (process.argv.includes('--if-equipped') && !existsSync(TSC)) {
  console.error('dist/ was not built, since the development dependencies are not installed.');
  process.exit(0);
}

rmSync('dist', { recursive: true, force: true });
const { status } = spawnSync(process.execPath, [TSC, '-p', 'tsconfig.build.json'], {
  stdio: ['ignore', 2, 2],
});
if (status !== 0) process.exit(1);

const { build } = await import('esbuild');
await build({ entryPoints: [`src/${PAGE}/main.ts`], bundle: true, format: 'esm', outdir: `dist/${PAGE}` });
for (const name of ['index.html', 'style.css']) cpSync(`src/${PAGE}/${name}`, `dist/${PAGE}/${name}`);
