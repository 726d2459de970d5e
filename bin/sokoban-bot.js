#!/usr/bin/env node
// A checkout runs its source, so that an old build is never run by mistake. A package has only the
// build. Either is loaded in this process, so that the bot itself gets the signals sent to this id.
import { existsSync } from 'node:fs';

if (existsSync(new URL('../src/cli/main.ts', import.meta.url))) {
  (await import('tsx/esm/api')).register();
  await import('../src/cli/main.ts');
} else {
  await import('../dist/cli/main.js');
}
