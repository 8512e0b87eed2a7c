import { ensureTestAppBuilt } from './lib/bundles.js';
import { isRoot, run, runScript, tool } from './lib/process.js';
import { testUnderWine } from './lib/windows-tests.js';
import { prepareWorkbench, runPlaywright } from './lib/workbench.js';

// `npm test` leaves out the app's tests that are tagged @thorough, and `npm test -- all` does not.
// `npm test -- unit|e2e [ARGS]` runs the whole of one half, and hands ARGS to its runner.
// `npm test -- windows [ARGS]` installs, builds and runs the unit tests on Windows' Node, under Wine.
await runScript(async () => {
  const [half, ...args] = process.argv.slice(2);
  if (half === 'windows') return testUnderWine(args);
  // Recorded runs are also played in a current Chromium, where there is one.
  await prepareWorkbench(isRoot && !process.env.TRIO_CHROMIUM ? ['chromium'] : []);
  if (half !== 'e2e') run(...tool('vitest/vitest.mjs', ['run', ...args]), { stdio: 'inherit' });
  if (half === 'unit') return 0;
  await ensureTestAppBuilt();
  return runPlaywright(half === undefined ? ['--grep-invert', '@thorough'] : args);
});
