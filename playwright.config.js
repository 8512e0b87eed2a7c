import { defineConfig } from '@playwright/test';

// Playwright runs the source unbundled, where nothing else would set this.
globalThis.WITH_TEST_GAME = false;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // A real display has one focus to give.
  workers: process.env.TRIO_VIRTUAL_DISPLAY ? 2 : 1,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
