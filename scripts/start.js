import { ensureBuilt } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { asksForText, openWindow, requireDisplay } from './lib/electron.js';
import { runScript } from './lib/process.js';

await runScript(async () => {
  const args = process.argv.slice(2);
  if (asksForText(args)) {
    await import('./cli.js');
    return undefined;
  }
  ensureDependencies();
  await ensureBuilt();
  await requireDisplay('npm run -s cli --');
  process.chdir(process.env.INIT_CWD ?? '.');
  return openWindow(args);
});
