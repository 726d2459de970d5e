import { defineConfig } from 'vitest/config';
import { HAS_SHARED } from './test/support/shared.ts';

// A file's suffix gives its tier. See docs/contributors/testing.md.
const E2E = 'test/**/*.e2e.test.ts';
const SLOW = 'test/**/*.slow.test.ts';
const OUTSIDE = 'test/**/*.outside.test.ts';
const BROWSER = 'test/browser/*.test.ts';
const NOT_FEATURES = 'test/{cli/**,store/**,workers/**,released-surface.*}';

const project = (name, options) => ({
  test: { name, testTimeout: 60_000, hookTimeout: 60_000, ...options },
});
const withRedis = (name, options) =>
  project(name, { globalSetup: 'test/support/redis/find-redis.ts', ...options });

export default defineConfig({
  test: {
    globalSetup: 'test/support/report-missing-data.ts',
    maxWorkers: '100%',
    projects: [
      project('unit', { include: ['test/**/*.test.ts'], exclude: [E2E, SLOW, OUTSIDE, BROWSER] }),
      withRedis('e2e', { include: [E2E] }),
      withRedis('slow', { include: HAS_SHARED ? [SLOW, OUTSIDE] : [SLOW] }),
      withRedis('browser', { include: [BROWSER] }),
      withRedis('cluster', { include: [E2E], exclude: [NOT_FEATURES], provide: { isSharded: true } }),
    ],
  },
});
