import { ensureBuilt } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript } from './lib/process.js';

await runScript(async () => {
  ensureDependencies();
  await ensureBuilt();
  // npm runs scripts from the project's root, but file arguments are relative to where the user stands.
  process.chdir(process.env.INIT_CWD ?? '.');
  await import(new URL('../dist/cli.js', import.meta.url).href);
});
