import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { WITH_TEST_GAME: 'true' },
  test: {
    include: ['{electron,games,renderer,scripts}/**/*.test.ts'],
    setupFiles: ['scripts/test-setup.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
