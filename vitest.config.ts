import { defineConfig } from 'vitest/config';
import { HAS_SHARED, OUTSIDE_SUITES } from './test/support/shared.ts';

const BROWSER = 'test/browser/**/*.test.ts';

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [BROWSER, ...(HAS_SHARED ? [] : [OUTSIDE_SUITES])],
        },
      },
      { extends: true, test: { name: 'browser', include: [BROWSER] } },
    ],
  },
});
