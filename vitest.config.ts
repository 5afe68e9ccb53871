import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
