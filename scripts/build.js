import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { root, runScript, SetupError } from './lib/process.js';

await runScript(async () => {
  if (!existsSync(join(root, 'node_modules', 'vite'))) {
    // As `prepare` this runs inside an install, which a second one would wreck.
    if (process.env.npm_lifecycle_event === 'prepare') {
      throw new SetupError('the build tools are not installed. Run "npm run build", which installs them.');
    }
    ensureDependencies();
  }
  await buildAll();
});
