import { runScript, tool } from './lib/process.js';
import { prepareWorkbench, runWithDisplay } from './lib/workbench.js';

// `npm run screenshots` redraws docs/images; `npm run screenshots -- screens` pictures every screen, for looking over.
await runScript(async () => {
  const [set = 'readme', ...args] = process.argv.slice(2);
  await prepareWorkbench();
  return runWithDisplay(...tool('@playwright/test/cli.js', ['test', '--config', 'e2e/pictures', `${set}.pictures`, ...args]));
});
