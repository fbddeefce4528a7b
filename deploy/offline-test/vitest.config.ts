import { defineConfig } from 'vitest/config';

// These build the site and drive Chromium, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['deploy/offline-test/*.offline.ts'],
    testTimeout: 180_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
