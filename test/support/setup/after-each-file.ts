// Test files share a process and its modules, so a hook for every file has to be in a setup file.
import { afterAll } from 'vitest';
import { removeScratchFolders } from '../scratch.ts';

afterAll(removeScratchFolders);
