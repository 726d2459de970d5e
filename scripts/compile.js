// Usage: node scripts/compile.js FOLDER
// Mirrors src/ as JavaScript that runs on Node alone. Types are left to `npm run typecheck`.
import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const PAGE = join('playground', 'page');
const outdir = resolve(process.argv[2]);

/** Leaves every import an import, with the extension of the compiled file. */
const keepImports = {
  name: 'keep-imports',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'entry-point' ? undefined : { path: path.replace(/\.ts$/, '.js'), external: true },
    ),
};

const modules = readdirSync(SOURCE, { recursive: true }).filter(
  (file) => /\.[jt]s$/.test(file) && !file.startsWith(join(PAGE, '/')) && !/(^|[\\/])\./.test(file),
);
const common = { bundle: true, format: 'esm', charset: 'utf8', absWorkingDir: SOURCE };
await build({
  ...common,
  entryPoints: modules,
  outdir,
  outbase: '.',
  platform: 'node',
  target: 'node20',
  plugins: [keepImports],
});
await build({ ...common, entryPoints: [join(PAGE, 'main.ts')], outdir: join(outdir, PAGE) });
for (const name of ['index.html', 'style.css']) cpSync(join(SOURCE, PAGE, name), join(outdir, PAGE, name));
