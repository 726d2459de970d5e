// A thread inherits no loader from the process, so it registers its own before it reads TypeScript.
// A build has none to read: there, the compiler has rewritten the import below.
import { existsSync } from 'node:fs';

if (existsSync(new URL('jobs.ts', import.meta.url))) (await import('tsx/esm/api')).register();
export default (await import('./jobs.ts')).runJob;
