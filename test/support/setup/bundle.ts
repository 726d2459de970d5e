import { build } from 'esbuild';

/** Bundles code with its libraries, since Node spends most of a start on finding and reading modules. */
export const bundle = (options) =>
  build({
    bundle: true,
    platform: 'node',
    format: 'esm',
    // These load native code or files of their own.
    external: ['canvas', 'esbuild', 'pino', 'piscina', 'tsx', 'zlib-sync'],
    // CommonJS libraries expect both names.
    banner: {
      js: "const require = (await import('node:module')).createRequire(import.meta.url), __dirname = '.';",
    },
    ...options,
  });
