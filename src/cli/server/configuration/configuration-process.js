// Detecting a file's encoding takes 27 MB that a process never gives back, so a bot has its files read by
// a process that then ends. This inherits no loader, and registers its own if it has TypeScript to read.
import { existsSync } from 'node:fs';

if (existsSync(new URL('configuration.ts', import.meta.url))) (await import('tsx/esm/api')).register();
process.send((await import('./configuration.ts')).readConfiguration(process.env), () => process.exit());
