#!/usr/bin/env node
// Loads TypeScript in this process, so that the bot itself gets the signals sent to this id.
import { register } from 'tsx/esm/api';

register();
await import('../src/cli/main.ts');
