import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = ['electron', 'games', 'renderer', 'scripts']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith('.test.ts'))
  .map((path) => path.replaceAll('\\', '/'));
const mocking = files.filter((path) => /\bvi\./.test(readFileSync(path, 'utf8')));

/** A project that extended this file would take `maxWorkers` from it too, and ignore the flag of that name. */
const project = (test) => ({
  define: { WITH_TEST_GAME: 'true' },
  test: { setupFiles: ['scripts/test-setup.ts'], testTimeout: 120_000, hookTimeout: 120_000, ...test },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // Loading the games afresh for every file would double the time, so only a file that mocks gets its own modules.
    projects: [
      project({ name: 'plain', include: files, exclude: mocking, isolate: false }),
      project({ name: 'mocking', include: mocking }),
    ],
  },
});
