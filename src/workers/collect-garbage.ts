import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// This gives a new context the function, with no flag on the command line.
setFlagsFromString('--expose-gc');

/** A full collection of the calling thread's heap. */
export const collectGarbage: () => void = runInNewContext('gc');
