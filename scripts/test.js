import { ensureTestAppBuilt } from './lib/bundles.js';
import { ensureDebianPackages } from './lib/debian.js';
import { isRoot, run, runScript, tool } from './lib/process.js';
import { ensureNode20Sqlite, nodeNeedsOwnSqlite } from './lib/sqlite.js';
import { prepareWorkbench, runPlaywright } from './lib/workbench.js';

// `npm test` runs everything; `npm test -- unit|e2e [ARGS]` runs one half, and hands ARGS to its runner.
await runScript(async () => {
  const [half, ...args] = process.argv.slice(2);
  await prepareWorkbench();
  if (nodeNeedsOwnSqlite) await ensureNode20Sqlite();
  // Recorded runs are also played in a current Chromium, where there is one.
  if (isRoot && !process.env.TRIO_CHROMIUM) ensureDebianPackages(['chromium']);
  if (half !== 'e2e') run(...tool('vitest/vitest.mjs', ['run', ...args]), { stdio: 'inherit' });
  if (half === 'unit') return 0;
  await ensureTestAppBuilt();
  return runPlaywright(args);
});
