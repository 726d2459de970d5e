// A thread inherits no loader from the process, so it registers its own before it reads TypeScript.
import { register } from 'tsx/esm/api';

register();
export default (await import('./jobs.ts')).runJob;
