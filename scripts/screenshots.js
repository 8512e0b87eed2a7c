import { runScript } from './lib/process.js';
import { prepareWorkbench, runPlaywright } from './lib/workbench.js';

// `npm run screenshots` redraws docs/images; `npm run screenshots -- screens` pictures every screen, for looking over.
await runScript(async () => {
  const [set = 'readme', ...args] = process.argv.slice(2);
  await prepareWorkbench();
  return runPlaywright(['--config', 'e2e/pictures', `${set}.pictures`, ...args]);
});
