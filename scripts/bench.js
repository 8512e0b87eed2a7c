import { join } from 'node:path';
import { copyAll } from './lib/copy.js';
import { root, runScript } from './lib/process.js';
import { prepareWorkbench, runWithDisplay } from './lib/workbench.js';

// The output is as deep as scripts/lib, because the bundled copy of that finds the checkout by a relative path.
const outDir = join(root, 'node_modules/.trio-bench');

await runScript(async () => {
  await prepareWorkbench();
  const { build } = await import('vite');
  /** @type {import('vite').InlineConfig} */
  const shared = { configFile: false, logLevel: 'error', publicDir: false, define: { WITH_TEST_GAME: 'false' } };
  const output = { entryFileNames: 'bench.mjs' };
  await build({ ...shared, root, build: { ssr: 'e2e/bench/main.ts', outDir, rolldownOptions: { output } } });

  const floor = join(root, 'e2e/bench/floor');
  const pages = { outDir: join(outDir, 'floor'), rolldownOptions: { input: join(floor, 'sprite.html') } };
  copyAll(floor, pages.outDir);
  await build({ ...shared, root: floor, base: './', build: pages });
  return runWithDisplay(process.execPath, ['--expose-gc', join(outDir, 'bench.mjs'), ...process.argv.slice(2)]);
});
