import { configDefaults, defineConfig } from 'vitest/config';

const API_TESTS = '**/*.api.test.ts';
const exclude = [...configDefaults.exclude, 'cypress/**', 'dist/**', '.cache/**'];
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Each worker of the API tests holds an embedded database of several hundred megabytes.
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', exclude: [...exclude, API_TESTS], ...timeouts } },
      {
        test: {
          name: 'api',
          include: [API_TESTS],
          exclude,
          globalSetup: 'server/test/template.ts',
          ...timeouts,
        },
      },
    ],
  },
});
