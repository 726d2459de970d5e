import { defineConfig } from 'vitest/config';
import { HAS_SHARED, OUTSIDE_SUITES } from './test/support/shared.ts';

const BROWSER = 'test/browser/**/*.test.ts';
const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };
const exclude = HAS_SHARED ? [BROWSER] : [BROWSER, OUTSIDE_SUITES];

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: '100%',
    projects: [
      { test: { ...timeouts, name: 'main', include: ['test/**/*.test.ts'], exclude } },
      { test: { ...timeouts, name: 'browser', include: [BROWSER] } },
      {
        test: {
          ...timeouts,
          name: 'cluster',
          include: ['test/commands/*.test.ts'],
          exclude,
          provide: { isSharded: true },
        },
      },
    ],
  },
});
