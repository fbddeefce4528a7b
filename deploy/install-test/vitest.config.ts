import { defineConfig } from 'vitest/config';

const TEN_MINUTES = 600_000;

// These reach the registry and build everything, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['deploy/install-test/*.install.ts'],
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
  },
});
