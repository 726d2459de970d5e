import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundleThread } from './test/support/setup/bundle-thread.ts';
import { HAS_SHARED } from './test/support/shared.ts';

// A file's suffix gives its tier. See docs/contributors/testing.md.
const E2E = 'test/**/*.e2e.test.ts';
const SLOW = 'test/**/*.slow.test.ts';
const OUTSIDE = 'test/**/*.outside.test.ts';
const BROWSER = 'test/browser/*.test.ts';
const NOT_FEATURES = 'test/{cli/**,render/**,store/**,workers/**,released-surface.*}';

const SETUP = 'test/support/setup';
const FIND_REDIS = `${SETUP}/find-redis.ts`;
const BUILD_PROGRAM = `${SETUP}/build-program.ts`;

const project = (name, options) => ({
  plugins: [bundleThread],
  test: {
    name,
    // Each worker loads discord.js and compiles Discord's API description once, for all its files.
    isolate: false,
    setupFiles: `${SETUP}/after-each-file.ts`,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    ...options,
  },
});

export default defineConfig({
  test: {
    globalSetup: `${SETUP}/report-missing-data.ts`,
    // End-to-end tests spend part of their time waiting, so one more worker than cores keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project('unit', { include: ['test/**/*.test.ts'], exclude: [E2E, SLOW, OUTSIDE, BROWSER] }),
      project('e2e', { include: [E2E], globalSetup: [FIND_REDIS, BUILD_PROGRAM] }),
      project('slow', {
        include: HAS_SHARED ? [SLOW, OUTSIDE] : [SLOW],
        globalSetup: [FIND_REDIS, BUILD_PROGRAM],
      }),
      project('browser', { include: [BROWSER], globalSetup: FIND_REDIS }),
      project('cluster', {
        include: [E2E],
        exclude: [NOT_FEATURES],
        globalSetup: FIND_REDIS,
        provide: { isSharded: true },
      }),
    ],
  },
});
