import { configDefaults, defineConfig } from 'vitest/config';

const API_TESTS = '**/*.api.test.ts';
const SAML_TESTS = '**/*.saml.test.ts';
const exclude = [...configDefaults.exclude, 'cypress/**', 'dist/**', '.cache/**'];
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
const withServer = { exclude, globalSetup: 'server/test/template.ts', ...timeouts };

export default defineConfig({
  test: {
    // Each worker of the API tests holds an embedded database of several hundred megabytes.
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', exclude: [...exclude, API_TESTS, SAML_TESTS], ...timeouts } },
      { test: { name: 'api', include: [API_TESTS], ...withServer } },
      // Needs SimpleSAMLphp, so `npm test` leaves it out.
      { test: { name: 'saml', include: [SAML_TESTS], ...withServer } },
    ],
  },
});
