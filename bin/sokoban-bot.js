#!/usr/bin/env node
// A checkout runs its source as it is now, so that a stale build never runs by mistake. A package has only
// the build. Both load in this process, so that signals sent to its id reach the bot.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

if (existsSync(new URL('../src/cli/main.ts', import.meta.url))) {
  const built = (await import('../scripts/cached-build.js')).findCachedBuild();
  if (!built) (await import('tsx/esm/api')).register();
  await import(built ? pathToFileURL(built).href : '../src/cli/main.ts');
} else {
  await import('../dist/cli/main.js');
}
