import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../../../node_modules/.vite',
  test: {
    include: ['*.scenario.ts'],
    reporters: ['verbose'],
    // A scenario that fails may leave something switched off, and the rest would only time out.
    bail: 1,
    testTimeout: 180_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000, interval: 100 } },
  },
});
