#!/usr/bin/env node
// A checkout runs its source, so that a stale build never runs by mistake. A package has only the build.
// Both load in this process, so that signals sent to its id reach the bot.
import { existsSync } from 'node:fs';

if (existsSync(new URL('../src/cli/main.ts', import.meta.url))) {
  (await import('tsx/esm/api')).register();
  await import('../src/cli/main.ts');
} else {
  await import('../dist/cli/main.js');
}
