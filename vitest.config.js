import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{electron,games,renderer,texts}/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
