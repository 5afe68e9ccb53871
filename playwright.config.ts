import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  // Real Electron windows would take the focus from each other, and losing it pauses a run.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  // Or every test would fetch the whole app, and routes would be passed by.
  use: { serviceWorkers: 'block' },
  reporter: 'list',
});
